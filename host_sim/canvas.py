"""Smooth shapes and text with Pillow, in units that do not depend on the picture's size."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from host_sim.face.lettering import Box, Point, font_file
from host_sim.lights import Rgb

BACKDROP: Rgb = (17, 19, 24)
CASE: Rgb = (52, 58, 69)
HOLE: Rgb = (22, 25, 31)
INK: Rgb = (232, 236, 243)
FAINT_INK: Rgb = (158, 167, 183)
ACCENT: Rgb = (255, 199, 89)
_LINE_HEIGHT = 1.27


@lru_cache(maxsize=64)
def _font(pixels: float, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), max(1, pixels))


def mix(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


class Canvas:
    """Pillow's shapes have jagged edges, so they are drawn `oversize` and then reduced."""

    def __init__(
        self, size: Point, scale: float, fill: Rgb | None = None, oversize: int = 3
    ) -> None:
        self.scale, self._oversize = scale * oversize, oversize
        width, height = (max(1, round(side * scale)) * oversize for side in size)
        self._image = Image.new("RGB" if fill else "RGBA", (width, height), fill or 0)
        self._draw = ImageDraw.Draw(self._image)

    def image(self) -> Image.Image:
        return self._image.reduce(self._oversize)

    def box(
        self, box: Box, radius: float, fill: Rgb | None, edge: Rgb | None = None, width: float = 1
    ) -> None:
        corners = [round(side * self.scale) for side in box]
        self._draw.rounded_rectangle(corners, radius * self.scale, fill, edge, self._pixels(width))

    def disc(self, centre: Point, radius: float, fill: Rgb) -> None:
        x, y = centre
        corners = (x - radius, y - radius, x + radius, y + radius)
        self._draw.ellipse([side * self.scale for side in corners], fill)

    def polygon(self, points: Sequence[Point], fill: Rgb) -> None:
        self._draw.polygon([(x * self.scale, y * self.scale) for x, y in points], fill)

    def line(self, points: Sequence[Point], fill: Rgb, width: float = 1) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        self._draw.line(scaled, fill, self._pixels(width))

    def paste(self, sprite: Image.Image, centre: Point) -> None:
        """`sprite` must have been made at this canvas's own `scale`."""
        paste_centred(self._image, sprite, centre, self.scale)

    def text(
        self, at: Point, text: str, size: float, fill: Rgb, bold: bool = False, anchor: str = "mm"
    ) -> None:
        where = at[0] * self.scale, at[1] * self.scale
        self._draw.text(where, text, fill, _font(size * self.scale, bold), anchor)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return _font(size * self.scale, bold).getlength(text) / self.scale

    def paragraph(self, at: Point, width: float, text: str, size: float) -> float:
        """Wrap text in which `**` marks emphasis, and return where it ends."""
        left, y = at
        x, bold = left, False
        for word in text.split():
            if x > left and x + self.width(word.replace("**", ""), size, True) > left + width:
                x, y = left, y + size * _LINE_HEIGHT
            for piece in re.split(r"(\*\*)", word + " "):
                if piece == "**":
                    bold = not bold
                else:
                    self.text((x, y), piece, size, INK if bold else FAINT_INK, bold, "la")
                    x += self.width(piece, size, bold)
        return y + size * _LINE_HEIGHT

    def _pixels(self, width: float) -> int:
        return max(1, round(width * self.scale))


def paste_centred(image: Image.Image, sprite: Image.Image, centre: Point, scale: float) -> None:
    x, y = centre
    corner = round(x * scale - sprite.width / 2), round(y * scale - sprite.height / 2)
    image.paste(sprite, corner, sprite)
