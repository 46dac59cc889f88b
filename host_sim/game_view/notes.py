"""The player's notes on a game: pegs kept for the next row, and colours crossed out.

They change no rule, so the firmware knows nothing of them.
"""

from __future__ import annotations

import json

from host_sim.game_view.report import Report

_SAME_POSITION = ("mode", "pegs", "colors", "number", "played", "guess", "filling")


class Notes:
    def __init__(self) -> None:
        self.kept: list[int] = []  # Holes, from 1.
        self.crossed: list[int] = []  # Colours, from 1.

    def keep(self, report: Report, hole: int) -> None:
        if report.text("filling") == "guess" and report.holes()[hole - 1]:
            self.kept = _toggled(self.kept, hole)

    def cross(self, colour: int) -> None:
        self.crossed = _toggled(self.crossed, colour)

    def drop_empty_holes(self, report: Report) -> None:
        """A peg that has been taken out is no longer kept."""
        if report.text("filling") == "guess":
            self.kept = [hole for hole in self.kept if report.holes()[hole - 1]]

    def next_draft(self, report: Report) -> str:
        holes = enumerate(report.holes(), 1)
        return "".join([peg if hole in self.kept else "_" for hole, peg in holes]).rstrip("_")

    def as_text(self, report: Report) -> str:
        """With the half-filled row, unless that is a secret."""
        draft = report.text("draft") if report.text("filling") != "secret" else ""
        return json.dumps([_position(report), draft, self.kept, self.crossed])

    def restore(self, text: str, report: Report) -> str:
        """Takes up saved notes if they are on this very position, and returns their draft."""
        try:
            position, draft, kept, crossed = json.loads(text)
            if position != _position(report) or not all("!" < peg < "~" for peg in draft):
                return ""
            self.kept = [hole for hole in range(1, report.number("pegs") + 1) if hole in kept]
            self.crossed = [colour for colour in range(1, 11) if colour in crossed]
            return "".join(draft)
        except (ValueError, TypeError):
            return ""


def _position(report: Report) -> list[str]:
    return [report.text(key) for key in _SAME_POSITION]


def _toggled(numbers: list[int], number: int) -> list[int]:
    return [each for each in numbers if each != number] + [number] * (number not in numbers)
