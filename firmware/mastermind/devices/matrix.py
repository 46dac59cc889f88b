"""A key matrix with no diodes, read as if each key were a button with a pin of its own."""

import board
import keypad

from mastermind.config.settings import Settings
from mastermind.devices.buttons import SCAN_S, Buttons
from mastermind.ui.keys import SPARE_KEY, numbered_pins


class Matrix(Buttons):
    def __init__(self, settings: Settings) -> None:
        rows, columns = settings.keypad_rows, settings.keypad_columns
        # The scanner drives one row at a time, so two keys in one column cannot make rows fight.
        pins = [[getattr(board, name) for name in names] for names in (rows, columns)]
        scanner = keypad.KeyMatrix(pins[0], pins[1], interval=SCAN_S)
        numbers = {join: number for number, join in numbered_pins(settings)}
        joins = settings.keypad_joins
        super().__init__(
            scanner, [numbers.get(join, SPARE_KEY + n) for n, join in enumerate(joins)]
        )
        self.width, self._real = len(columns), self.closed

    def without_ghosts(self, closed: int) -> int:
        """Three keys at the corners of a rectangle make the fourth look down too.

        There is no telling which is the ghost, so no new key counts while that can be happening:
        when a row has several keys down, and shares a column with another row.
        """
        rest, seen, shared, crowded = closed, 0, 0, 0
        while rest:
            row = rest & (1 << self.width) - 1
            rest >>= self.width
            shared |= seen & row
            seen |= row
            if row & (row - 1):  # More than one bit is set.
                crowded |= row
        self._real = closed & self._real if shared & crowded else closed
        return self._real
