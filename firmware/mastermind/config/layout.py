"""Where each light of the picture sits along the pixel chain."""

from mastermind.typenames import const

PICO_MILLIAMPS = 50
_WIDEST = const(13)  # Six code pegs, a mark and six key pegs.
_WORDS = const(("top", "bottom", "left", "right", "rows", "columns", "serpentine", "straight"))
_USUAL_WIRING = {"16x10": "straight", "32x8": "columns"}


class Layout:
    """Reads `WIDTHxHEIGHT [CORNER] [rows|columns] [serpentine|straight]`."""

    def __init__(self, text: str = "11x12") -> None:
        words = text.lower().replace("-", " ").replace(",", " ").split() or [""]
        across, _, down = words[0].partition("x")
        if not (
            across.isdigit()
            and down.isdigit()
            and 5 <= int(across) <= 32
            and 4 <= int(down) <= 32
            and all(word in _WORDS for word in words[1:])
            and not any(_WORDS[n] in words and _WORDS[n + 1] in words for n in (0, 2, 4, 6))
        ):
            raise ValueError(
                "WIDTHxHEIGHT from 5x4 to 32x32, then a corner such as top-left, "
                "rows or columns, serpentine or straight"
            )
        self.width, self.height = int(across), int(down)
        self.count = self.width * self.height
        self.dark_milliamps = PICO_MILLIAMPS + self.count  # A dark pixel draws 1 mA.
        words.append(_USUAL_WIRING.get(words[0], ""))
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
        if self._from_right:
            x = self.width - 1 - x
        if self._from_bottom:
            y = self.height - 1 - y
        line, along, length = (x, y, self.height) if self._by_column else (y, x, self.width)
        return line * length + (length - 1 - along if self._serpentine and line % 2 else along)
