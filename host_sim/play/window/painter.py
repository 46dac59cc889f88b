"""Boxes, text and small pictures on the window, in units that do not depend on its size."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame
from PIL import Image
from pygame import FRect, Surface

from host_sim.canvas import INK, Canvas
from host_sim.face.lettering import Point, font_file
from host_sim.lights import Rgb

LINE_HEIGHT = 1.3
LEFT, CENTRE, RIGHT = 0, 0.5, 1  # How much of a text lies before the point that it is put at.
_OVERSIZE = 3  # At its own size, small type is spaced in whole pixels, and so unevenly.
_IN_THE_FONT = str.maketrans("\u25cf\u25cb\0", "#o?")


class Painter:
    """It keeps the fonts, texts and pictures of one scale, so a frame is mostly copying."""

    def __init__(self, surface: Surface, scale: float) -> None:
        pygame.font.init()
        self.surface, self.scale = surface, scale
        self._font = lru_cache(64)(self._load_font)
        self._lettered = lru_cache(2048)(self._letter)
        self._pictured = lru_cache(512)(self._picture)

    def pixels(self, box: FRect) -> pygame.Rect:
        left, top, right, bottom = (
            _nearest(side * self.scale) for side in (*box.topleft, *box.bottomright)
        )
        return pygame.Rect(left, top, right - left, bottom - top)

    def box(self, box: FRect, fill: Rgb, radius: float = 10) -> None:
        area = self.pixels(box)
        corner = min(round(radius * self.scale), min(area.size) // 2)
        if corner > 1:  # pygame's own rounded corners are jagged.
            disc = self._pictured(_disc, (2 * corner / self.scale,) * 2, fill)
            for x in (area.left, area.right - 2 * corner):
                for y in (area.top, area.bottom - 2 * corner):
                    self.surface.blit(disc, (x, y))
            pygame.draw.rect(self.surface, fill, area.inflate(-2 * corner, 0))
            area = area.inflate(0, -2 * corner)
        pygame.draw.rect(self.surface, fill, area)

    def picture(self, centre: Point, size: Point, draw: Callable[..., None], *what: object) -> None:
        """`draw` takes a clear canvas, its size, and `what`."""
        self.centred(self._pictured(draw, size, *what), centre)

    def centred(self, picture: Surface, centre: Point) -> None:
        x, y = (_nearest(centre[n] * self.scale - picture.size[n] / 2) for n in (0, 1))
        self.surface.blit(picture, (x, y))

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        ink: Rgb = INK,
        bold: bool = False,
        align: float = LEFT,
    ) -> float:
        """`at` is halfway up the line. Returns where the text ends."""
        picture = self._lettered(text, size, ink, bold)
        left = at[0] * self.scale - align * picture.width
        top = at[1] * self.scale - picture.height / 2
        self.surface.blit(picture, (_nearest(left), _nearest(top)))
        return (left + picture.width) / self.scale

    def width(self, text: str, size: float, bold: bool = False) -> float:
        pixels = self._font(size, bold).size(text.translate(_IN_THE_FONT))[0]
        return pixels / self.scale / _OVERSIZE

    def fitting(self, text: str, width: float, size: float, bold: bool = False) -> float:
        """That size, or a smaller one if the text must be smaller to stay on one line."""
        while size > 1 and self.width(text, size, bold) > width:
            size -= 1
        return size

    def wrap(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """A word that is wider than a line, such as a file's path, is broken."""
        lines = []
        for rest in text.splitlines():
            while rest:
                end = len(rest)
                while end > 1 and self.width(rest[:end], size, bold) > width:
                    end = space if (space := rest.rfind(" ", 0, end)) > 0 else end - 1
                lines.append(rest[:end])
                rest = rest[end:].lstrip()
        return lines

    def paragraph(
        self,
        box: FRect,
        text: str,
        size: float,
        ink: Rgb = INK,
        bold: bool = False,
        align: float = LEFT,
    ) -> float:
        """From the top of the box, and as wide. Returns where it ends."""
        x, y = box.left + align * box.width, box.top
        for line in self.wrap(text, box.width, size, bold):
            self.text((x, y + size * LINE_HEIGHT / 2), line, size, ink, bold, align)
            y += size * LINE_HEIGHT
        return y

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(box).clip(before))
        yield
        self.surface.set_clip(before)

    def _load_font(self, size: float, bold: bool) -> pygame.Font:
        return pygame.Font(font_file(bold), max(1, round(size * self.scale * _OVERSIZE)))

    def _letter(self, text: str, size: float, ink: Rgb, bold: bool) -> Surface:
        large = self._font(size, bold).render(text.translate(_IN_THE_FONT), True, ink)
        return pygame.transform.smoothscale_by(large, 1 / _OVERSIZE)

    def _picture(self, draw: Callable[..., None], size: Point, *what: object) -> Surface:
        canvas = Canvas(size, self.scale)
        draw(canvas, size, *what)
        return surface_of(canvas.image())


def surface_of(image: Image.Image) -> Surface:
    """In the window's own order of bytes, which is much quicker to copy to it."""
    return pygame.image.frombytes(image.convert("RGBA").tobytes("raw", "BGRA"), image.size, "BGRA")


def _nearest(pixels: float) -> int:
    """`round` sends halves up and down by turns, which would space a row of pegs unevenly."""
    return math.floor(pixels + 0.5)


def _disc(canvas: Canvas, size: Point, fill: Rgb) -> None:
    canvas.disc((size[0] / 2, size[1] / 2), size[0] / 2, fill)
