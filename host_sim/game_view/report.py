"""The board's own account of what it shows: a `screen` line from the console's `follow`."""

from __future__ import annotations

from host_sim.value import Value
from mastermind.engine.rules import Rules

_PREFIX = "screen "
FILLING = ("guess", "hide", "reveal", "score")  # The screens that have an open row.


class Report(Value):
    """docs/console.md lists the names and keys. With no name, the board has not said."""

    def __init__(self, name: str = "", facts: tuple[tuple[str, str], ...] = ()) -> None:
        self.name, self.facts = name, facts

    def text(self, key: str) -> str:
        for name, value in self.facts:
            if name == key:
                return value
        return ""

    def number(self, key: str) -> int:
        text = self.text(key)
        return int(text) if text.isdigit() else 0

    def items(self, key: str) -> list[str]:
        return self.text(key).split(",") if self.text(key) else []

    def rules(self) -> Rules:
        symbols = self.text("colors")
        unique, positional, hard = [bool(self.text(k)) for k in ("unique", "positional", "hard")]
        pegs, limit = self.number("pegs"), self.number("limit")
        return Rules(pegs, len(symbols), symbols, unique, positional, limit, hard)

    def rows_on_board(self) -> int:
        """The scored rows that have not scrolled off."""
        return self.number("rows") - self.number("scrolled")

    def open_row(self) -> int:
        """The y of the row being filled, or -1 if there is none."""
        if self.name in ("hide", "reveal"):
            return 0
        waiting = self.name == "guess" and bool(self.text("guess"))
        return 1 + self.rows_on_board() + waiting if self.name in FILLING else -1

    def is_full(self) -> bool:
        """Does the row being filled have all its pegs?"""
        return len(self.text("draft")) == self.number("pegs")

    def offers_pegs(self) -> bool:
        """Under a full row, the numbered buttons stand for its pegs and not for colours."""
        return self.is_full() and not (self.number("picked") or self.number("filled"))


def parse_report(line: str) -> Report | None:
    """None for any other line."""
    if not line.startswith(_PREFIX):
        return None
    name, *pairs = line[len(_PREFIX) :].split() or [""]
    return Report(name, tuple((pair.partition("=")[0], pair.partition("=")[2]) for pair in pairs))
