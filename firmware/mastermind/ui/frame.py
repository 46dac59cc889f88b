"""A picture of the board. Each cell is an ink: a hue plus a style."""

from mastermind.config.layout import Layout
from mastermind.engine.rules import LETTERS, Rules

# Hues, in the order of the default colour letters. 0 is dark.
RED, GREEN, BLUE, YELLOW, MAGENTA, WHITE, CYAN, ORANGE, PINK, VIOLET = range(1, 11)
# Styles. With none, a hue is steady at full strength. SWAY is PULSE at half strength.
HALF, DIM, PULSE, SWAY, BLINK = range(16, 96, 16)
HUE = 15  # The bits of an ink that hold its hue.

# What the lights mean. Each hue has one meaning, and red and white are only ever pegs.
EMPTY = VIOLET | DIM  # A hole to fill, or a peg that is covered.
READY = GREEN | PULSE  # Press Enter now.
GOOD = GREEN | HALF  # This row has been checked, and is right.
WRONG = ORANGE | PULSE  # This row is contradicted, or was refused.
THINKING = BLUE | PULSE
COUNT = CYAN | HALF  # Count these lights, or press the button below.


class Frame:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.width, self.height = layout.columns, layout.height
        self.last_row = self.height - 2  # Rows count from 1, below the secret.
        self.cells = bytearray(self.width * self.height)
        self._dark = bytes(self.cells)
        self.holes = bytes([x for x in range(self.width) if not layout.slots <= x < layout.keys_at])

    def clear(self) -> None:
        self.cells[:] = self._dark

    def put(self, x: int, y: int, ink: int) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.cells[y * self.width + x] = ink

    def row(self, x: int, y: int, inks: list[int]) -> None:
        if 0 <= y < self.height:
            inks = inks[: self.width - x]
            at = y * self.width + x
            self.cells[at : at + len(inks)] = bytes(inks)

    def palette(self, inks: list[int]) -> None:
        """Show what the colour buttons do, in the row above them."""
        self.row(0, self.height - 1, inks)

    def count(self, y: int, inks: list[int]) -> None:
        """Lights to be counted, from the left. They skip the mark, which is a narrow slit."""
        for x, ink in zip(self.holes, inks):
            self.put(x, y, ink)


def hues_of(rules: Rules) -> list[int]:
    """The ten default letters keep their own light; other symbols take the rest in order."""
    spare = [n + 1 for n, letter in enumerate(LETTERS) if letter not in rules.symbols]
    return [LETTERS.find(symbol) + 1 or spare.pop(0) for symbol in rules.symbols]
