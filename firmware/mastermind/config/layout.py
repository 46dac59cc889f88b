"""Where each light of the picture sits along the pixel chain."""

from mastermind.typenames import const

PICO_MILLIAMPS = 50
_WIDEST = const(13)  # Six code pegs, a mark and six key pegs.
_WORDS = const(("top", "bottom", "left", "right", "rows", "columns", "serpentine", "straight"))
_USUAL_WIRING = {(16, 10): "straight", (32, 8): "columns"}


class Layout:
    """Reads `WIDTHxHEIGHT [CORNER] [rows|columns] [serpentine|straight] [tiles=AxB]`."""

    def __init__(self, text: str = "11x12") -> None:
        text = text.lower().replace("zigzag", "serpentine").replace("=", " ")
        words = text.replace("-", " ").replace(",", " ").split() or [""]
        self.width, self.height = _size(words[0])
        across = down = 1
        if "tiles" in words[:-1]:
            across, down = _size(words.pop(words.index("tiles") + 1))
            words.remove("tiles")
        if not (
            5 <= self.width <= 32
            and 4 <= self.height <= 32
            and across * down
            and self.width % across == self.height % down == 0
            and all(word in _WORDS for word in words[1:])
            and not any(_WORDS[n] in words and _WORDS[n + 1] in words for n in (0, 2, 4, 6))
        ):
            raise ValueError(
                "WIDTHxHEIGHT from 5x4 to 32x32, then a corner such as top-left, rows or columns, "
                "serpentine or straight, and tiles=AxB for equal panels that make up that size"
            )
        self._panel = self.width // across, self.height // down
        self.count = self.width * self.height
        self.dark_milliamps = PICO_MILLIAMPS + self.count  # A dark pixel draws 1 mA.
        words.append(_USUAL_WIRING.get(self._panel, ""))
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


def _size(text: str) -> tuple[int, int]:
    across, _, down = text.partition("x")
    return (int(across), int(down)) if across.isdigit() and down.isdigit() else (0, 0)
