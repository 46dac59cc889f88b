"""Every word that is printed on the board's face.

The window, the card, the paper parts, the case and the circuit board all take their words from
here. Pages and numbers come from the firmware's menu.
"""

from __future__ import annotations

from collections import namedtuple

from mastermind.game import choices

# A part of a frame. Each line is a key, such as a button's number, and the words that follow it.
# A menu page has the page's number, and anything else has 0.
Section = namedtuple("Section", ("heading", "lines", "page"))

# Only where the firmware's own name for a menu entry would need a legend.
_LABELS = {
    "break": "You guess",
    "keep": "Board guesses",
    "two": "Two players",
    "devious": "Shifting secret",
    "watch": "Watch it play",
    "resign": "Give up",
    "undo": "Undo a row",
    "unique": "No repeats",
    "positional": "Score in order",
    "hard": "Guess must fit",
    "preset": "Ready-made game",
    "strategy": "Board's skill",
    "palette": "Colour-blind",
    "hold": "Long-press time",
    "wins": "My wins",
    "spotlight": "Find a colour",
}
PAGES = {choices.GAMES: "Games", choices.RULES: "Rules", choices.OPTIONS: "Options"}
_PRESSES = {choices.GAMES: "once", choices.RULES: "twice", choices.OPTIONS: "three times"}

SECRET = "SECRET"  # Above the top row's pegs.
CODES_LEFT = ("one", "CODES LEFT", "all")  # Above its small lights, from left to right.
# From left to right, by the names that scripts use.
CONTROLS = {"menu": "Menu", "hint": "Hint", "back": "Back", "enter": "Enter"}
# What buttons 1, 2, 3... show after a game.
VIEWS = ("Result", "Board's try", "Wins", "Your skill")
# The firmware's PRESETS, in their order.
READY_MADE_GAMES = (
    "classic, 4 pegs and 6 colours",
    "the board guesses 3 pegs, in other colours",
    "4 pegs in other colours, score in order",
    "5 pegs and 8 colours",
    "Bulls and Cows, with ten buttons",
    "for children, 3 pegs and 4 colours, score in order",
)

# The frame to the left of the lights.
GUIDE = (
    Section(
        "Small lights usually score in no order",
        (("Red:", "right colour, right place"), ("White:", "right colour, wrong place")),
        0,
    ),
    Section("Thin light", (("Green:", "press Enter"), ("Orange:", "clashes with this row")), 0),
    Section("Faint purple", (("", "hidden, or empty"),), 0),
    Section("On a full row", (("", "press 2 to change peg 2"),), 0),
    Section(
        "To score the board's guess",
        (("1", "adds red"), ("2", "adds white"), ("3", "none right")),
        0,
    ),
    Section(
        "After a game",
        (
            ("Enter:", "play again"),
            ("1", VIEWS[0]),
            ("2", VIEWS[1]),
            ("3", VIEWS[2]),
            ("4", VIEWS[3]),
        ),
        0,
    ),
)
# These two follow the menu's pages, or stand apart if those leave them no room.
# The circuit board has two lines for the first, so only the card names every ready-made game.
READY_MADE = Section("Children's game: rule 6", (("", "Press 6 until 6 lights show."),), 0)
MENU_HELP = Section(
    "In the menu",
    (
        ("", "Row 2 shows setting 2."),
        ("", "Press 2 to change it."),
        ("", "Enter: yes. Back: leave."),
    ),
    0,
)


def label(name: str) -> str:
    """The printed words for the firmware's name of a menu entry."""
    return _LABELS.get(name, name[0].upper() + name[1:].replace("_", " "))


def names_on(page: int) -> dict[int, str]:
    """The firmware's name for each number of a menu page."""
    return {number: name for on, number, name, _, _ in choices.MENU if on == page}


def menu() -> list[Section]:
    """The frame to the right of the lights: a heading, and then a section for each page."""
    sections = [Section("Menu, then a number", (), 0)]
    for page in sorted(PAGES):
        lines = [(str(number), label(name)) for number, name in sorted(names_on(page).items())]
        sections.append(Section(f"Menu {_PRESSES[page]}: {PAGES[page].lower()}", lines, page))
    return sections


def whole_menu() -> list[Section]:
    """The same frame, where there is room for all that is said about the menu."""
    return menu() + [READY_MADE, MENU_HELP]  # noqa: RUF005  (MicroPython has no [*list].)
