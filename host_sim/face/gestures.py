"""Turns what a person does on a laptop into presses of the board's buttons.

A click on a hole, an arrow key or a colour's letter has no button of its own. Each function here
gives the presses that have its effect on the screen that `follow` has reported.
"""

from __future__ import annotations

from host_sim.face import labels
from host_sim.face.report import Report
from mastermind.config.layout import Layout

HOLD_BACK = "hold back"  # Among the presses, this one is a hold.
_FILLING = ("guess", "hide", "reveal", "score")
_KEY_SYMBOLS = "Bw."  # As `follow` writes the key pegs of buttons 1, 2 and 3.
_KEY_LETTERS = {"B": "1", "R": "1", "W": "2", "N": "3", "-": "3", ".": "3"}


def letter(report: Report, symbol: str) -> list[str]:
    """A colour's letter. No presses if it names no colour now."""
    if not names_a_colour(report, symbol):
        return []
    if report.name == "score":
        return [_KEY_LETTERS[symbol]]
    # In a full row the button would pick a peg, which is not what a letter means.
    return [] if report.offers_pegs() else [str(report.text("colors").index(symbol) + 1)]


def names_a_colour(report: Report, symbol: str) -> bool:
    """If so, it is not a shortcut: M is magenta while a row is being filled."""
    if report.name == "score":
        return symbol in _KEY_LETTERS
    return report.name in (*_FILLING, "spotlight") and symbol in report.text("colors")


def arrow(report: Report, direction: str) -> list[str]:
    if report.name == "menu":
        rows = len(report.items("offered"))
        steps = {"right": ["menu"], "left": ["menu"] * 2, "down": ["hint"], "up": ["hint"] * rows}
        return steps[direction]
    if report.items("offered"):  # The views of a finished game.
        views = report.items("offered")
        now = views.index(report.text("view"))
        return [views[(now + (-1 if direction in ("left", "up") else 1)) % len(views)]]
    draft, picked = report.text("draft"), report.number("picked")
    if direction == "up" and report.name == "guess" and report.text("last"):
        return _retype(report, report.text("last").partition(":")[0])
    if direction == "down" and report.name in _FILLING:
        return _retype(report, "")
    if direction == "left" and draft:
        return ["back"] if picked else [str(len(draft))] if _can_pick(report) else [HOLD_BACK]
    if direction == "right" and picked:
        # Back only moves left, so go off that end and come in again from the right.
        leave = ["back"] * picked
        if picked == len(draft):
            return leave
        if report.is_full():
            return [*leave, str(picked + 1)]
        return [*leave, HOLD_BACK] + ["back"] * (len(draft) - picked - 1)
    return []


def escape(report: Report) -> list[str]:
    """Esc leaves whatever was opened. From the game itself, it opens the menu."""
    if report.number("thinking") or report.name in (
        "menu",
        "sure",
        "spotlight",
        "versus",
        "wins",
        "review",
    ):
        return ["back"]
    if report.name == "reveal":
        return [*_retype(report, ""), "back"]
    return [HOLD_BACK] if report.name == "selftest" else ["menu"]


def label(report: Report, page: int, row: int, buttons: int) -> list[str]:
    """A line of the printed menu, or with row 0 its page's heading."""
    if report.name == "selftest":
        return []
    turns = (page - report.number("page")) % len(labels.PAGES) if report.name == "menu" else page
    presses = ["back"] * (report.name == "sure") + ["menu"] * turns
    if row <= buttons:
        return presses + [str(row)] * (row > 0)
    # It has no button, so Hint steps down to it. A round of the pages puts Hint back at the top.
    presses += ["menu"] * len(labels.PAGES) * (not turns)
    skipped = labels.names_on(page)[row] == "undo" and not report.number("can_resign")
    return presses + ["hint"] * (row - skipped) + ["enter"]


def hole(
    report: Report, layout: Layout, x: int, y: int, codes: list[str], buttons: int
) -> list[str]:
    """A hole in the row being filled is picked or steps its colour. An earlier row is copied.

    `codes` has the letters that each row of lights shows.
    """
    if report.name == "menu":
        page = report.number("page")
        return label(report, page, y, buttons) if y in labels.names_on(page) else []
    open_row = 0 if report.name in ("hide", "reveal") else 1 + report.rows_on_board()
    if report.name == "guess" and 0 < y < open_row:
        return _retype(report, codes[y][: report.number("pegs")])
    place = x - layout.keys_at if report.name == "score" else x
    if report.name not in _FILLING or y != open_row or not 0 <= place < report.number("pegs"):
        return []
    draft, symbols = report.text("draft"), _symbols(report)
    if report.name == "hide":  # Its pegs are not told, so a click can only pick one.
        return ["back"] * report.number("picked") + [str(place + 1)] if report.is_full() else []
    if place >= len(draft):
        return _retype(report, draft + symbols[0] * (place + 1 - len(draft)))
    following = symbols[(symbols.index(draft[place]) + 1) % len(symbols)]
    if _can_pick(report):
        # A full row shows no colours to choose from until a peg is picked, so that comes first.
        picked = report.number("picked")
        before = [str(symbols.index(following) + 1)] if picked == place + 1 else ["back"] * picked
        return [*before, str(place + 1)]
    return _retype(report, draft[:place] + following + draft[place + 1 :])


def _retype(report: Report, wanted: str) -> list[str]:
    """Take pegs off the draft until it agrees with the wanted one, and then add the rest."""
    draft, symbols = report.text("draft"), _symbols(report)
    same = len(draft)
    while not wanted.startswith(draft[:same]):
        same -= 1
    backs = report.number("picked") + len(draft) - same
    return ["back"] * backs + [
        str(symbols.index(peg) + 1) for peg in wanted[same:] if peg in symbols
    ]


def _symbols(report: Report) -> str:
    return _KEY_SYMBOLS if report.name == "score" else report.text("colors")


def _can_pick(report: Report) -> bool:
    return report.is_full() and not report.number("filled")
