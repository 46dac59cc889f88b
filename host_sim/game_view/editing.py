"""What an edit of the open row means on the screen that `follow` has reported.

Each function gives the console's lines for it, or "" if there is nothing to do.
"""

from __future__ import annotations

from host_sim.game_view.report import Report

MARKS = "Bw."  # In the order of their numbers.
_MARK_KEYS = {"B": 1, "R": 1, "W": 2, "N": 3, "-": 3, ".": 3}


def number_of(report: Report, key: str) -> int:
    """The colour or mark that a key stands for, from 1, or 0. So M is magenta in an open row."""
    filling, symbols = report.text("filling"), report.text("colors")
    if not filling or len(key) != 1:
        return 0
    if filling != "score" and key in symbols:
        return symbols.index(key) + 1
    number = "1234567890".find(key) + 1 or _MARK_KEYS.get(key, 0) * (filling == "score")
    return number if number <= len(_choices(report)) else 0


def place(report: Report, number: int, hole: int = 0) -> str:
    if not report.text("filling"):
        return ""
    return f"pick {hole}\r" * (hole > 0) + f"do place {number}"


def pick(report: Report, hole: int) -> str:
    """A second tap on the selected hole selects none."""
    return f"pick {hole * (hole != report.number('picked'))}" if report.text("filling") else ""


def step(report: Report, by: int) -> str:
    """The selection moves along the row, from where the next peg would go."""
    holes = report.holes()
    hole = (report.number("picked") or (holes + [""]).index("") + 1) + by
    return f"pick {hole * (hole <= len(holes))}" if hole and report.text("filling") else ""


def take(report: Report, hole: int) -> str:
    return f"do take {hole}" if report.text("filling") else ""


def delete(report: Report, kept: list[int]) -> str:
    """The selected peg, or else the last one. Pegs that are kept go last of all."""
    filled = [hole for hole, peg in enumerate(report.holes(), 1) if peg]
    loose = [hole for hole in filled if hole not in kept] or filled
    return take(report, report.number("picked") or loose[-1]) if filled else ""


def swap(report: Report, one: int, other: int) -> str:
    """A peg is dragged to another hole. A covered one cannot be, since its colour is not told."""
    holes, lines = report.holes(), []
    for hole, peg in ((one, holes[other - 1]), (other, holes[one - 1])):
        number = _choices(report).find(peg) + 1
        lines.append(place(report, number, hole) if peg else take(report, hole))
    return "\r".join(lines) if report.text("filling") and "*" not in holes else ""


def copy_last_row(report: Report) -> str:
    played = report.played()
    return "draft " + played[-1][0] if played and report.text("filling") == "guess" else ""


def _choices(report: Report) -> str:
    return MARKS if report.text("filling") == "score" else report.text("colors")
