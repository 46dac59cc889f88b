"""Today's game, and a result that can be shared without giving the secret away."""

from __future__ import annotations

from host_sim.game_view.report import Report
from host_sim.game_view.words import game_title

_KEY_PEGS = {"B": "\u25cf", "w": "\u25cb", ".": "\u00b7"}  # A disc, a ring and a dot.


def todays_number(year: int, month: int, day: int) -> int:
    """The date's own digits, so that anyone can type the same game into a real board."""
    return year * 10_000 + month * 100 + day


def result_to_share(report: Report, is_replay: bool = False) -> str:
    """The key pegs of each guess, and no colours. Empty unless a person has finished a game."""
    if not report.text("outcome") or report.number("board_guesses"):
        return ""
    pegs = report.number("pegs")
    rules = [f"{pegs}x{len(report.text('colors'))}"]
    rules += [rule for rule in ("unique", "positional", "hard") if report.number(rule)]
    guesses = report.text("guesses") if report.text("outcome") == "won" else "X"
    title = (
        "" if report.text("mode") == "break" and not report.text("number") else game_title(report)
    )
    heading = ["Mastermind", title, " ".join(rules), f"{guesses}/{report.number('limit')}"]
    if report.number("helped"):
        heading.append("with help")
    if is_replay or report.number("replay"):
        heading.append("replay")
    rows = [
        "".join(_KEY_PEGS[key] for key in (answer.strip("-") + "." * pegs)[:pegs])
        for answer in report.items("answers")
    ]
    return "\n".join([" \u00b7 ".join(part for part in heading if part)] + rows)
