"""Lines of type in the face's font. Any unit will do, and y runs down."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Literal

from PIL import ImageFont

Box = tuple[float, float, float, float]  # Left, top, right, bottom.
Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

CAPITAL = 0.7  # A capital's height, as a share of the type's size.
# In millimetres, for all that is printed. Its capitals are 3 mm tall, as in 12-point type.
LEAST_SIZE = 4.3
_MEASURING_SIZE = 1000


def font_file(bold: bool) -> Path:
    name = f"PT_Sans-Web-{'Bold' if bold else 'Regular'}.ttf"
    return Path(str(resources.files("fontpkg_pt_sans") / "files" / name))


@cache
def _letter_width(letter: str, bold: bool) -> float:
    return ImageFont.truetype(font_file(bold), _MEASURING_SIZE).getlength(letter) / _MEASURING_SIZE


def width(words: str, size: float, bold: bool = True) -> float:
    """Letter by letter, because nothing that is printed is kerned."""
    return size * sum(_letter_width(letter, bold) for letter in words)


@dataclass(frozen=True)
class Text:
    """One line of type. `y` is halfway up its capitals."""

    x: float
    y: float
    words: str
    size: float
    align: Align = "centre"
    bold: bool = True

    @property
    def width(self) -> float:
        return width(self.words, self.size, self.bold)

    @property
    def left(self) -> float:
        return self.x - self.width * {"left": 0, "centre": 0.5, "right": 1}[self.align]

    @property
    def height(self) -> float:
        return CAPITAL * self.size


@dataclass(frozen=True)
class Lettering:
    """Type, and the thin filled boxes that are the lines of its frames."""

    texts: tuple[Text, ...] = ()
    rules: tuple[Box, ...] = ()

    @classmethod
    def of(cls, texts: Iterable[Text]) -> Lettering:
        return cls(tuple(texts))

    def __add__(self, other: Lettering) -> Lettering:
        return Lettering(self.texts + other.texts, self.rules + other.rules)

    def moved(self, right: float, down: float) -> Lettering:
        return Lettering(
            tuple(replace(text, x=text.x + right, y=text.y + down) for text in self.texts),
            tuple((a + right, b + down, c + right, d + down) for a, b, c, d in self.rules),
        )
