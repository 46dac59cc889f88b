"""The board's own account of what it shows: a `screen` line from the console's `follow`."""

from __future__ import annotations

from mastermind.engine.rules import Rules

_PREFIX = "screen "


class Report:
    """docs/programs.md lists the names and keys. With no name, the board has not said."""

    def __init__(self, line: str = _PREFIX) -> None:
        self.name, *pairs = line[len(_PREFIX) :].split() or [""]
        self._facts = {pair.partition("=")[0]: pair.partition("=")[2] for pair in pairs}

    def text(self, key: str) -> str:
        return self._facts.get(key, "")

    def number(self, key: str) -> int:
        text = self.text(key)
        return int(text) if text.isdigit() else 0

    def items(self, key: str) -> list[str]:
        return self.text(key).split(",") if self.text(key) else []

    def rules(self) -> Rules:
        symbols = self.text("colors")
        unique, positional, hard = [bool(self.text(k)) for k in ("unique", "positional", "hard")]
        pegs, limit = self.number("pegs"), min(max(self.number("limit"), 1), 99)
        return Rules(pegs, len(symbols), symbols, unique, positional, limit, hard)

    def played(self) -> list[tuple[str, str]]:
        """The code and the answer of each scored row."""
        return [(row.partition(":")[0], row.partition(":")[2]) for row in self.items("played")]

    def holes(self) -> list[str]:
        """The row being filled: "" for each empty hole, and "*" for a peg that is covered."""
        draft = self.text("draft")
        draft = self.text("top") or draft if "*" in draft else draft
        return [peg.strip("_") for peg in (draft + "_" * self.number("pegs"))][
            : self.number("pegs")
        ]

    def is_full(self) -> bool:
        return "" not in self.holes()


def parse_report(line: str) -> Report | None:
    """None for any other line."""
    return Report(line) if line.startswith(_PREFIX) else None
