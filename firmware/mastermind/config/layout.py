"""Where each light of the picture sits along the pixel chain."""

from mastermind.typenames import const

PICO_MILLIAMPS = 50
_WIDEST = const(13)  # Six code pegs, a mark and six key pegs.
_USUAL_WIRING = {(16, 10): "straight", (32, 8): "columns"}


class Layout:
    """`words` say how it is wired, and `tiles` how many equal panels it has across and down."""

    def __init__(
        self, width: int = 11, height: int = 12, words: str = "", tiles: tuple[int, int] = (1, 1)
    ) -> None:
        self.width, self.height = width, height
        self._panel = width // tiles[0], height // tiles[1]
        self.count = self.width * self.height
        self.dark_milliamps = PICO_MILLIAMPS + self.count  # A dark pixel draws 1 mA.
        words += _USUAL_WIRING.get(self._panel, "")
        self._from_bottom = "bottom" in words
        self._from_right = "right" in words
        self._by_column = "columns" in words and "rows" not in words
        self._serpentine = "serpentine" in words or "straight" not in words
        # The picture is `columns` wide, and starts `margin` pixels in on a wider panel.
        self.columns = min(self.width, _WIDEST)
        self.margin = (self.width - self.columns) // 2
        # Eight columns give up the mark's own column, to hold the classic four pegs.
        self.has_marks = self.width != 8
        self.slots = (self.columns - self.has_marks) // 2
        self.keys_at = self.slots + self.has_marks

    def index(self, x: int, y: int) -> int:
        """The place in the chain of the pixel x from the left and y from the top."""
        width, height = self._panel
        # Panels are chained from left to right, and then downward.
        before = (y // height * (self.width // width) + x // width) * width * height
        x, y = x % width, y % height
        if self._from_right:
            x = width - 1 - x
        if self._from_bottom:
            y = height - 1 - y
        line, along, length = (x, y, height) if self._by_column else (y, x, width)
        if self._serpentine and line % 2:
            along = length - 1 - along
        return before + line * length + along
