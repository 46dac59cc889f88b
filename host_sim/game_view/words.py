"""Names and phrases for the things in a game, as every screen says them."""

from __future__ import annotations

from host_sim.face import labels
from host_sim.game_view.report import Report
from mastermind.engine.rules import LETTERS, STRATEGIES, Rules
from mastermind.ui.frame import hues_of

# For the games that are not printed on the face.
TITLES = {"assist": "Help with another board"}
GAMES = {
    "break": "Find the board's secret before your guesses run out.",
    "keep": "You keep a secret. The board guesses, and you score it.",
    "two": "Take turns to hide a secret for the other to find.",
    "devious": "The board keeps changing its secret, but never lies.",
    "puzzle": "Exactly one code fits the clue rows. Find it.",
    "watch": "The board plays itself.",
    "assist": "Enter each row of your own board, and then its score.",
}
# What a setting does, where its label does not say.
SETTINGS = {
    "unique": "No colour appears twice in a code.",
    "positional": "The marks show which pegs are right. Easier.",
    "hard": "A guess must agree with every score so far.",
    "strategy": "For its guesses and its hints.",
    "coach": "Hints, warnings and the codes left.",
    "palette": "Colours that are easier to tell apart.",
}
_SKILLS = {"first": "weak", "knuth": "good", "parts": "strong"}
# For the settings whose lights are not a plain number: what 0, 1, 2 ... lights stand for.
VALUES = {
    "preset": ("none",) + labels.READY_MADE_GAMES,
    "strategy": ("",) + tuple([_SKILLS.get(name, name) for name in STRATEGIES]),
}
_HUES = (
    "red", "green", "blue", "yellow", "magenta", "white", "cyan", "orange", "pink", "violet",
)  # fmt: skip
MARKS = {"B": "right place", "w": "wrong place", ".": "none"}
# By the code that `follow` gives. One that is not here is no news to somebody at a screen.
REFUSALS = {
    "gaps": "Fill the row first.",
    "full": "The row is full. Choose a peg to change it.",
    "no_score": "Add a mark first. If nothing is right, choose Nothing.",
    "repeats": "No colour may repeat in this game.",
    "clash": "In this game a guess must fit every score so far. The marked rows rule it out.",
    "copy": "That is your last guess. Change a peg first.",
    "no_fit": "No secret fits all the scores. Change this one, or check the others.",
    "score": "That is not what your secret scores. Hint shows the true score.",
    "secret": "That is not the secret that you entered.",
    "unlit": "That is not on offer now.",
    "over": "This game is over.",
    "watching": "The board is playing this one.",
    "no_rows": "There is no row to undo.",
    "no_hints": "There are no hints in this game.",
    "coach_off": "The coach is off. Turn it on in the menu.",
}


def label(name: str) -> str:
    return TITLES.get(name) or labels.label(name)


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} " + (one if number == 1 else many or one + "s")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def rows_named(rows: list[str]) -> str:
    return (
        "row " + rows[0] if len(rows) == 1 else "rows " + ", ".join(rows[:-1]) + " and " + rows[-1]
    )


def game_title(report: Report) -> str:
    mode, number = report.text("mode"), report.number("number")
    if report.number("players"):
        return "Round " + report.text("round")
    if number:
        return f"Game #{number}" if mode == "break" else f"{label(mode)} {number}"
    return label(mode) if mode else ""


def colour_names(symbols: str) -> list[str]:
    """A symbol of a person's own choosing is said too, since the pegs wear it."""
    hues = hues_of(Rules(2, len(symbols), symbols))
    return [
        _HUES[hue - 1] if symbols[n] in LETTERS else symbols[n] + " " + _HUES[hue - 1]
        for n, hue in enumerate(hues)
    ]


def code_in_words(report: Report, code: str) -> str:
    symbols = report.text("colors")
    names = colour_names(symbols)
    return ", ".join([names[symbols.index(peg)] if peg in symbols else "empty" for peg in code])


def score_in_words(answer: str) -> str:
    parts = [f"{answer.count(key)} in the {MARKS[key]}" for key in "Bw" if key in answer]
    return ", ".join(parts) or "none of those colours is in the secret"


def answer_in_words(report: Report, answer: str) -> str:
    if report.number("positional"):
        return ", ".join([MARKS.get(key, "none") for key in answer])
    return score_in_words(answer)


def row_in_words(report: Report, number: int, code: str, answer: str) -> str:
    return f"Row {number} is {code_in_words(report, code)}: {answer_in_words(report, answer)}."


def legend(report: Report) -> list[tuple[str, str]]:
    order = "The marks do not say which peg."
    if report.number("positional"):
        order = "The marks are in the order of the pegs."
    return [("B", "right colour, right place"), ("w", "right colour, wrong place"), ("", order)]


def switches(rules: Rules) -> list[str]:
    return [labels.label(n).lower() for n in ("unique", "positional", "hard") if getattr(rules, n)]


def rules_in_words(rules: Rules) -> str:
    return ", ".join([f"{rules.pegs} pegs", f"{rules.colours} colours"] + switches(rules))
