"""Smooth shapes and text with Pillow, in units that do not depend on the picture's size."""

from __future__ import annotations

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

    def disc(self, centre: Point, radius: float, fill: Rgb, opacity: float = 1) -> None:
        x, y = centre
        corners = (x - radius, y - radius, x + radius, y + radius)
        self._draw.ellipse([side * self.scale for side in corners], (*fill, round(255 * opacity)))

    def polygon(self, points: Sequence[Point], fill: Rgb) -> None:
        self._draw.polygon([(x * self.scale, y * self.scale) for x, y in points], fill)

    def line(self, points: Sequence[Point], fill: Rgb, width: float = 1) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        self._draw.line(scaled, fill, self._pixels(width))

    def text(
        self, at: Point, text: str, size: float, fill: Rgb, bold: bool = False, anchor: str = "mm"
    ) -> None:
        where = at[0] * self.scale, at[1] * self.scale
        self._draw.text(where, text, fill, _font(size * self.scale, bold), anchor)

    def _pixels(self, width: float) -> int:
        return max(1, round(width * self.scale))


def paste_centred(image: Image.Image, sprite: Image.Image, centre: Point, scale: float) -> None:
    x, y = centre
    corner = round(x * scale - sprite.width / 2), round(y * scale - sprite.height / 2)
    image.paste(sprite, corner, sprite)
