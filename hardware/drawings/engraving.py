"""Turns lettering into shapes and solids, from the outlines in the face's font."""

from functools import cache

import numpy as np
from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from manifold3d import CrossSection, Manifold

from host_sim.face.lettering import Lettering, Point, Text, font_file

# A curve of a letter is a millimetre or two long, so a printer cannot show more steps than these.
_STEPS = (0.5, 1)


class _PolygonPen(BasePen):  # type: ignore[misc]
    """fontTools calls these methods, by these names, as it walks around a letter."""

    def __init__(self, glyphs: object) -> None:
        super().__init__(glyphs)
        self.polygons: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.polygons.append([point])

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.polygons[-1].append(point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        start = self.polygons[-1][-1]
        self.polygons[-1] += [cubicPointAtT(start, first, second, end, t) for t in _STEPS]


@cache
def _font(bold: bool) -> TTFont:
    return TTFont(font_file(bold))


def _polygons(text: Text) -> list[np.ndarray]:
    font = _font(text.bold)
    glyphs, scale = font.getGlyphSet(), text.size / font["head"].unitsPerEm
    polygons, x, baseline = [], text.left, -text.y - text.height / 2
    for letter in text.words:
        glyph, pen = glyphs[font.getBestCmap()[ord(letter)]], _PolygonPen(glyphs)
        glyph.draw(pen)
        # TrueType draws an outline clockwise, and manifold3d would take that for a hole.
        polygons += [np.array(path[::-1]) * scale + (x, baseline) for path in pen.polygons]
        x += glyph.width * scale
    return polygons


def outlines(lettering: Lettering) -> CrossSection:
    """The lettering's y runs down and a shape's runs up, so each y changes its sign."""
    polygons = [polygon for text in lettering.texts for polygon in _polygons(text)]
    for left, top, right, bottom in lettering.rules:
        polygons.append(np.array([(left, -top), (left, -bottom), (right, -bottom), (right, -top)]))
    return CrossSection(polygons).simplify(0.02)


def solid(lettering: Lettering, bottom: float, top: float) -> Manifold:
    return outlines(lettering).extrude(top - bottom).translate((0, 0, bottom))
