"""The lights of a panel, and the only words that stand right beside them."""

from __future__ import annotations

import math
from dataclasses import dataclass

from host_sim.face import labels
from host_sim.face.lettering import Lettering, Text, width
from mastermind.config.layout import Layout

NUMBERED_BUTTONS = 10


@dataclass(frozen=True)
class Panel:
    """The part of a panel that the game uses. The origin is its top left corner; y runs down."""

    layout: Layout
    pitch: float
    row_pitch: float

    @property
    def width(self) -> float:
        return self.layout.columns * self.pitch

    @property
    def height(self) -> float:
        return self.layout.height * self.row_pitch

    def x(self, column: float) -> float:
        return (column + 0.5) * self.pitch

    def y(self, row: float) -> float:
        return (row + 0.5) * self.row_pitch

    def row_numbers(self, right: float, size: float) -> Lettering:
        """The top row is the secret's and the bottom row is the buttons', so they have none."""
        rows = range(1, self.layout.height - 1, math.ceil(size / self.row_pitch))
        return Lettering.of(Text(right, self.y(row), str(row), size, "right") for row in rows)

    def button_numbers(self, y: float, size: float) -> Lettering:
        """Like the rows, only some are numbered if the lights are too close for them all."""
        step = math.ceil(width("00", size) / self.pitch)
        columns = range(0, min(NUMBERED_BUTTONS, self.layout.columns), step)
        return Lettering.of(Text(self.x(column), y, str(column + 1), size) for column in columns)

    def secret_heading(self, y: float, size: float) -> Lettering:
        return Lettering.of([Text(self.x((self.layout.slots - 1) / 2), y, labels.SECRET, size)])

    def meter_heading(self, y: float, size: float, lights: int = 0) -> Lettering:
        """The ends of the scale stand over the outer lights, or as near them as the title lets.

        `lights` keeps the heading to that many of them, from the left.
        """
        few, title, many = labels.CODES_LEFT
        half = ((lights or self.layout.slots) - 1) / 2
        middle = self.x(self.layout.keys_at + half)
        reach = max(half * self.pitch, (width(title, size) + width(few, size) + size) / 2)
        return Lettering.of(
            Text(middle + side * reach, y, words, size, bold=not side)
            for side, words in ((-1, few), (0, title), (1, many))
        )

    def headings(self, y: float, size: float) -> Lettering:
        """Over few or close lights, the meter's heading gives way to the right."""
        secret, meter = self.secret_heading(y, size), self.meter_heading(y, size)
        overlap = secret.texts[0].left + secret.texts[0].width + size - meter.texts[0].left
        return secret + meter.moved(max(0, overlap), 0)
