"""Where each light of the picture sits along the pixel chain."""

from mastermind.typenames import const

PICO_MILLIAMPS = 50
_WIDEST = const(13)  # Six code pegs, a mark and six key pegs.
_USUAL_WIRING = {(16, 10): "straight", (32, 8): "columns"}


class Layout:
    """`tiles` is how many equal panels it has across and down.

    `words` say how one panel is wired. `chain` says, in the same words, how the panels are joined.
    """

    def __init__(
        self,
        width: int = 11,
        height: int = 12,
        words: str = "",
        tiles: tuple[int, int] = (1, 1),
        chain: str = "",
    ) -> None:
        self.width, self.height = width, height
        self.count = self.width * self.height
        self.dark_milliamps = PICO_MILLIAMPS + self.count  # A dark pixel draws 1 mA.
        panel = width // tiles[0], height // tiles[1]
        self._panel = _path(panel, words + _USUAL_WIRING.get(panel, ""))
        self._tiles = None if tiles == (1, 1) else _path(tiles, chain + "straight")
        # The picture is `columns` wide, and starts `margin` pixels in on a wider panel.
        self.columns = min(self.width, _WIDEST)
        self.margin = (self.width - self.columns) // 2
        # Eight columns give up the mark's own column, to hold the classic four pegs.
        self.has_marks = self.width != 8
        self.slots = (self.columns - self.has_marks) // 2
        self.keys_at = self.slots + self.has_marks

    def index(self, x: int, y: int) -> int:
        """The place in the chain of the pixel x from the left and y from the top."""
        if not self._tiles:
            return _place(self._panel, x, y)
        width, height = self._panel[:2]
        before = _place(self._tiles, x // width, y // height) * width * height
        return before + _place(self._panel, x % width, y % height)


def _path(size: tuple[int, int], words: str) -> tuple[int, ...]:
    """The way that a chain runs through a grid, of pixels or of panels."""
    by_column = "columns" in words and "rows" not in words
    is_serpentine = "serpentine" in words or "straight" not in words
    return size + ("right" in words, "bottom" in words, by_column, is_serpentine)


def _place(path: tuple[int, ...], x: int, y: int) -> int:
    width, height, from_right, from_bottom, by_column, is_serpentine = path
    if from_right:
        x = width - 1 - x
    if from_bottom:
        y = height - 1 - y
    line, along, length = (x, y, height) if by_column else (y, x, width)
    if is_serpentine and line % 2:
        along = length - 1 - along
    return line * length + along
