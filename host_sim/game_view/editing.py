"""What a key or a click means on the screen that `follow` has reported.

Each function gives one command, `press BUTTON` or `type LINE`, or "" if there is nothing to do.
"""

from __future__ import annotations

from host_sim.face import labels
from host_sim.game_view.report import FILLING, Report

_KEY_LETTERS = {"B": 1, "R": 1, "W": 2, "N": 3, "-": 3, ".": 3}
_GAME_SCREENS = ("guess", "hide", "score", "watch", "asked", "ending", "console_only", "asleep", "")


def button_of(report: Report, symbol: str) -> int:
    """The button that a letter names, or 0. So M is magenta while a row is being filled."""
    if report.name == "score":
        return _KEY_LETTERS.get(symbol, 0)
    has_colours = symbol and (report.name in FILLING or report.name == "spotlight")
    return report.text("colors").find(symbol) + 1 if has_colours else 0


def place(report: Report, button: int) -> str:
    """In a full row the button would pick a peg, which is not what a colour means."""
    count = 3 if report.name == "score" else len(report.text("colors"))
    has_room = report.name in FILLING and not report.offers_pegs()
    return f"press {button}" if 0 < button <= count and has_room else ""


def delete(report: Report) -> str:
    if report.number("picked"):
        return "type pick 0"
    return "press back" if report.text("draft") or report.number("thinking") else ""


def copy_last_row(report: Report) -> str:
    code = report.text("last").partition(":")[0]
    return "type draft " + code if report.name == "guess" and code else ""


def pick(report: Report, peg: int) -> str:
    """A second click on the selected peg, or one on an empty hole, selects none."""
    picked = report.number("picked")
    wanted = peg if peg != picked and peg <= len(report.text("draft")) else 0
    return f"type pick {wanted}" if wanted != picked else ""


def arrow(report: Report, direction: str) -> str:
    step = -1 if direction in ("left", "up") else 1
    if report.name == "menu" and direction in ("left", "right"):
        page = (report.number("page") - 1 + step) % len(labels.PAGES) + 1
        return f"type menu {page}"
    if report.name not in FILLING:
        return ""
    if direction in ("up", "down"):
        return copy_last_row(report) if direction == "up" else "type draft"
    peg = (report.number("picked") or len(report.text("draft")) + 1) + step
    return pick(report, peg) if peg else ""


def escape(report: Report) -> str:
    """Esc leaves whatever was opened. From the game itself, it opens the menu."""
    if report.number("thinking"):
        return "press back"
    return "type menu" if report.name in _GAME_SCREENS else "type menu off"


def label(page: int, number: int) -> str:
    """A line of the printed menu, or with number 0 its page's heading."""
    return "type menu " + (labels.names_on(page)[number] if number else str(page))


def hole(report: Report, x: int, y: int, keys_at: int) -> str:
    if report.name == "menu":
        return label(report.number("page"), y) if str(y) in report.items("offered") else ""
    peg = 1 + x - (keys_at if report.name == "score" else 0)
    is_open = y == report.open_row() and 0 < peg <= report.number("pegs")
    return pick(report, peg) if is_open else ""
