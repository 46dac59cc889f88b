"""The game that an address names with `?game=` and `?rules=`."""

from __future__ import annotations

from host_sim.game_view.report import Report
from mastermind.engine.rules import Refusal, Rules, parse_rules

_MOST_DIGITS = 9
_LONGEST_RULES = 80


class Link:
    """Raises Refusal. Only what was understood is typed, so an address can give no command."""

    def __init__(self, game: str | None = None, rules: str | None = None) -> None:
        if game is not None and not (_is_digits(game) and int(game)):
            raise Refusal("games are numbered from 1 to " + "9" * _MOST_DIGITS)
        if rules is not None and len(rules) > _LONGEST_RULES:
            raise Refusal("those rules are too long")
        self.number = int(game or 0)
        self.rules = str(Rules() if rules is None else parse_rules(rules))

    def line(self, is_replay: bool) -> str:
        """The console's line that starts it, and leaves the player's own rules as they were."""
        start = ("replay" if is_replay else "break") + f" #{self.number}" * bool(self.number)
        return f"{start} with {self.rules}"

    def query(self) -> str:
        """Empty unless it is a numbered game, which someone else could play too."""
        unusual = "" if self.rules == str(Rules()) else "&rules=" + self.rules.replace(" ", "+")
        return f"?game={self.number}{unusual}" if self.number else ""

    def is_on_board(self, report: Report) -> bool:
        if report.text("mode") != "break" or report.number("number") != self.number:
            return False
        return str(report.rules()) == self.rules


def link_of(report: Report) -> Link | None:
    """The game on show, if it is a numbered one."""
    if report.text("mode") != "break" or not report.number("number"):
        return None
    return Link(report.text("number"), str(report.rules()))


def _is_digits(text: str) -> bool:
    return 0 < len(text) <= _MOST_DIGITS and all(digit in "0123456789" for digit in text)
