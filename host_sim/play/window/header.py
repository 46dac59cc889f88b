"""The strip above the board: one line of advice, and the window's own three buttons."""

from __future__ import annotations

from functools import lru_cache

from PIL import Image

from host_sim.face import geometry
from host_sim.face.canvas import BACKDROP, CASE, FAINT_INK, INK, Canvas
from host_sim.face.lettering import Box, Point
from host_sim.face.words import Advice

SIZE = (geometry.SIZE[0], 64)
_LEFT, _RIGHT = 16, SIZE[0] - 12
_HEADING_SIZE, _LINE_SIZE = 21, 16
# Each button's words, its key, and its place.
CHIPS: dict[str, tuple[str, str, Box]] = {
    "today": ("Today's game", "T", (474, 7, 590, 31)),
    "share": ("Share", "S", (596, 7, 670, 31)),
    "console": ("Console", "Tab", (676, 7, _RIGHT, 31)),
}


def chip_at(point: Point) -> str | None:
    for name, (_, _, (left, top, right, bottom)) in CHIPS.items():
        if left <= point[0] <= right and top <= point[1] <= bottom:
            return name
    return None


@lru_cache(maxsize=32)
def header(advice: Advice, can_share: bool, scale: float) -> Image.Image:
    canvas = Canvas(SIZE, scale, BACKDROP, oversize=2)
    heading, line = advice
    room = CHIPS["today"][2][0] - _LEFT - 8
    size = _HEADING_SIZE * min(1, room / canvas.width(heading, _HEADING_SIZE, bold=True))
    canvas.text((_LEFT, 19), heading, size, INK, True, "lm")
    # A long warning takes two lines of small type.
    fit = (_RIGHT - _LEFT) / max(1, canvas.width(line.replace("**", ""), _LINE_SIZE) * 1.05)
    top, size = (38, _LINE_SIZE * min(1, fit)) if fit > 0.75 else (33, 11.5)
    canvas.paragraph((_LEFT, top), (_RIGHT - _LEFT) * (1.1 if fit > 0.75 else 1), line, size)
    for name, (words, key, box) in CHIPS.items():
        is_live = can_share or name != "share"
        canvas.box(box, 6, CASE if is_live else BACKDROP, CASE)
        canvas.text((box[0] + 9, 19), words, 14, INK if is_live else FAINT_INK, anchor="lm")
        canvas.text((box[2] - 8, 19), key, 12, FAINT_INK, True, "rm")
    return canvas.image()
