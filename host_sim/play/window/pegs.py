"""Pegs, holes and marks. Each differs from the others in shape or letter, as well as in colour."""

from __future__ import annotations

import math
from itertools import product

from host_sim.canvas import ACCENT, BACKDROP, CASE, FAINT_INK, INK, Canvas, mix
from host_sim.face.lettering import Point
from host_sim.game_view.guide import Guide
from host_sim.lights import Rgb
from host_sim.play.window.painter import Painter

_RIGHT_PLACE: Rgb = (255, 74, 64)
_DASHES = 12


def peg(painter: Painter, guide: Guide, centre: Point, size: float, symbol: str) -> None:
    """`symbol` is as in a row's code."""
    colour = next((colour for colour in guide.colours if colour.symbol == symbol), None)
    paint, ink = (tuple(colour.paint), tuple(colour.ink)) if colour else (CASE, INK)
    painter.picture(centre, _square(size), _peg, symbol, paint, ink)


def mark(painter: Painter, centre: Point, size: float, which: str) -> None:
    painter.picture(centre, _square(size), _mark, which)


def next_hole(painter: Painter, centre: Point, size: float, is_picked: bool) -> None:
    """A dashed ring, or a whole one round a hole that has been selected."""
    painter.picture(centre, _square(size), _next_hole, is_picked)


def lock(painter: Painter, centre: Point, size: float) -> None:
    """On the shoulder of a peg of that size, which is kept for the next row."""
    painter.picture((centre[0] + size * 0.38, centre[1] - size * 0.3), (21, 21), _lock)


def cross(painter: Painter, centre: Point, size: float, symbol: str) -> None:
    painter.picture(centre, _square(size + 2), _cross, symbol)


def _square(size: float) -> Point:
    return round(size), round(size)


def _peg(canvas: Canvas, size: Point, symbol: str, paint: Rgb, ink: Rgb) -> None:
    radius = size[0] / 2
    canvas.disc((radius, radius), radius - 0.3, paint if symbol else mix(CASE, INK, 0.12))
    if symbol:
        canvas.text((radius, radius * 1.39), symbol, radius * 1.1, ink, True, "ms")
    else:
        canvas.disc((radius, radius), radius - 2.3, BACKDROP)


def _mark(canvas: Canvas, size: Point, which: str) -> None:
    side, half = size[0], size[0] / 2
    if which == "B":
        canvas.polygon([(half, 0), (side, half), (half, side), (0, half)], _RIGHT_PLACE)
    elif which == "w":
        canvas.box((side * 0.08, side * 0.08, side * 0.9, side * 0.9), half, None, INK, side * 0.17)
    elif which:
        canvas.disc((half, half), side * 0.16, mix(CASE, FAINT_INK, 0.6))
    else:
        canvas.box((0.5, 0.5, side - 1, side - 1), side * 0.25, BACKDROP, mix(CASE, INK, 0.2), 1.3)


def _next_hole(canvas: Canvas, size: Point, is_picked: bool) -> None:
    half, steps = size[0] / 2, 6 * _DASHES
    turns = [2 * math.pi * step / steps for step in range(steps + 1)]
    points = [(half + (half - 2) * math.cos(t), half + (half - 2) * math.sin(t)) for t in turns]
    for start in range(0, steps, 6):
        canvas.line(points[start : start + (7 if is_picked else 5)], ACCENT, 3 if is_picked else 2)


def _lock(canvas: Canvas, size: Point) -> None:
    canvas.disc((10.5, 10.5), 10.3, BACKDROP)
    canvas.disc((10.5, 10.5), 8.8, INK)
    canvas.box((7.4, 4.4, 13.4, 13), 3, None, BACKDROP, 1.5)
    canvas.box((6, 9.3, 14.8, 15.4), 1, BACKDROP)


def _cross(canvas: Canvas, size: Point, symbol: str) -> None:
    """It veils a peg and strikes it through, and the letter can still be read."""
    half = size[0] / 2
    canvas.disc((half, half), half, BACKDROP, opacity=0.7)
    for across, down in product((-1, 1), repeat=2):
        ends = [(half + across * half * far, half + down * half * far) for far in (0.36, 0.85)]
        canvas.line(ends, INK, 3)
    canvas.text((half, half * 1.28), symbol, half * 0.8, INK, True, "ms")
