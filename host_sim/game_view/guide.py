"""All that a screen shows of the game. The page, the window and the terminal each draw it.

A command is a string for `FrontEnd.do`, and an empty one cannot be chosen now. A control's `key`
stays the same from one guide to the next, so the keyboard's focus can stay with it.
"""

from __future__ import annotations

# What fills the screen, besides the words: the rows, a page of the menu, or nothing.
BOARD, MENU, WORDS = "board", "menu", "words"


class Action:
    """A button. If it has a `release` command, it acts for only as long as it is held."""

    def __init__(self, label: str, command: str, is_main: bool = False, key: str = "") -> None:
        self.label, self.command, self.is_main, self.key = label, command, is_main, key or label
        self.release = ""
        self.is_on = False  # For a tab that is open, or a tool that is in use.


class Entry:
    """A line of the menu. A switch or a game has a command; a range has `less` and `more`."""

    def __init__(self, key: str, number: int, label: str, line: str = "") -> None:
        self.key, self.label, self.line = key, label, line
        self.number = number  # The key that chooses it, or 0.
        self.value = self.command = self.less = self.more = ""
        self.is_range = False


class Bar:
    def __init__(self, label: str, count: int, is_marked: bool = False) -> None:
        self.label, self.count, self.is_marked = label, count, is_marked


class Colour:
    def __init__(self, symbol: str, name: str, paint: list[int], ink: list[int]) -> None:
        self.symbol, self.name = symbol, name
        self.paint, self.ink = paint, ink  # The red, green and blue of the peg, and of its symbol.
        self.is_crossed = False


class Row:
    """Number 0 is the secret's row, which has no marks."""

    def __init__(self, number: int, code: list[str], marks: list[str]) -> None:
        self.number = number
        self.code = code  # A colour's symbol, "?" for a covered peg, or "" for an empty hole.
        self.marks = marks  # "B" for a right place, "w" for a wrong one, "." for none, or "".
        self.open = ""  # The half that is being filled, if either: "code" or "marks".
        # These are holes of that half, from 1: where the next peg goes, the selected one if any,
        # and those whose pegs are kept for the next row.
        self.next = self.picked = 0
        self.kept: list[int] = []
        self.is_clue = self.is_marked = self.is_winner = False
        self.said = ""  # The row as a sentence, for a screen reader.
        self.note = ""  # What a review says of it.


class Reasoning:
    """What is still possible, and why the board's guess or hint is a good one."""

    def __init__(self) -> None:
        self.title = "What is still possible"
        self.steps: list[Bar] = []  # The codes at the start, and after each row.
        self.action: Action | None = None  # It lists the codes.
        self.codes: list[str] = []
        self.codes_line = ""
        self.guess = ""  # The code that `lines` and `parts` are about. It leads the first line.
        self.lines: list[str] = []
        self.parts: list[Bar] = []  # Each is labelled with a score's marks, as in a row.


class Guide:
    def __init__(self, heading: str, *lines: str) -> None:
        self.heading, self.lines = heading, [line for line in lines if line]
        self.is_routine = False  # The heading says no more than the title does.
        self.layout = BOARD
        self.title = self.standing = ""  # The game's name, and how far it has got.
        self.rules = ""  # Those that a player must know, and cannot see.
        self.notice = ""  # About the last thing that was done.
        self.warning = ""  # About the board itself, such as that it is not saving.
        self.rows: list[Row] = []
        self.colours: list[Colour] = []
        self.palette = ""  # What can be placed: "colours", "marks" or nothing.
        self.legend: list[tuple[str, str]] = []  # A mark, or "", and what it means.
        self.reasoning: Reasoning | None = None
        self.chart_title = ""
        self.bars: list[Bar] = []
        self.tabs: list[Action] = []
        self.entries: list[Entry] = []
        self.ready_made: list[Entry] = []  # They follow the entries, under their own heading.
        self.actions: list[Action] = []
        self.buttons = ""  # How to go on with a real board's buttons, for its captions.

    def offer(self, label: str, command: str, is_main: bool = False, key: str = "") -> Action:
        self.actions.append(Action(label, command, is_main, key))
        return self.actions[-1]
