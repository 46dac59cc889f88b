"""The panel with the serial console and the estimated current."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image

from host_sim.board_view.geometry import SIZE as FACE_SIZE
from host_sim.canvas import ACCENT, BACKDROP, CASE, FAINT_INK, HOLE, INK, Canvas, mix
from host_sim.lights import Rgb

SIZE = (440, FACE_SIZE[1])
ROWS = 24
_LEFT, _RIGHT, _TOP = 26, 410, 54
_TEXT_SIZE, _ROW_HEIGHT = 14.5, 19
_COLUMN_WIDTH = 7.2  # The font is proportional, so a run of spaces is taken as a tab.
_METER_SIZE = (210, 28)
_METER_AT = (_RIGHT - _METER_SIZE[0], 18)
_TROUBLE: Rgb = (255, 128, 118)
_TYPED: Rgb = (126, 203, 255)


def console(
    lines: Sequence[str], focused: bool, milliamps: int, limit: int, scale: float
) -> Image.Image:
    image = _with_text(tuple(lines[-ROWS:]), focused, scale).copy()
    corner = round(_METER_AT[0] * scale), round(_METER_AT[1] * scale)
    image.paste(_meter(milliamps, limit, scale), corner)
    return image


@lru_cache(maxsize=1)
def _with_text(lines: tuple[str, ...], focused: bool, scale: float) -> Image.Image:
    image = _panel(focused, scale).copy()
    if focused:
        lines = (*lines[:-1], (lines[-1] or "> ") + "|")
    rows = [row for line in lines for row in _rows(line, scale)][-ROWS:]
    for n, row in enumerate(rows):
        image.paste(row, (round(_LEFT * scale), round((_TOP + n * _ROW_HEIGHT) * scale)))
    return image


@lru_cache(maxsize=2)
def _panel(focused: bool, scale: float) -> Image.Image:
    canvas = Canvas(SIZE, scale, BACKDROP, oversize=2)
    canvas.box(
        (10, 8, 426, SIZE[1] - 10), 14, HOLE, ACCENT if focused else CASE, 2 if focused else 1
    )
    canvas.text((_LEFT, 32), "USB CONSOLE", 12, ACCENT, True, "lm")
    canvas.line([(_LEFT, 48), (_RIGHT, 48)], CASE)
    canvas.box(
        (20, SIZE[1] - 56, 416, SIZE[1] - 20), 8, ACCENT if focused else mix(HOLE, CASE, 0.6)
    )
    if focused:
        text, ink = "Type here. Try help. Tab: the buttons. Esc: close.", HOLE
    else:
        text, ink = "Keys press the buttons. Tab, or click here, to type.", INK
    canvas.text((218, SIZE[1] - 38), text, 15, ink, bold=focused)
    return canvas.image()


@lru_cache(maxsize=64)
def _meter(milliamps: int, limit: int, scale: float) -> Image.Image:
    canvas = Canvas(_METER_SIZE, scale, HOLE)
    canvas.text((132, 14), f"about {milliamps} of {limit} mA", 13, FAINT_INK, anchor="rm")
    canvas.box((140, 11, 208, 17), 3, CASE)
    share = min(1, milliamps / max(1, limit))
    canvas.box((140, 11, 146 + 62 * share, 17), 3, _TROUBLE if milliamps > limit else _TYPED)
    return canvas.image()


@lru_cache(maxsize=256)
def _rows(line: str, scale: float) -> list[Image.Image]:
    """One line of the console, wrapped."""

    def blank() -> Canvas:
        return Canvas((_RIGHT - _LEFT, _ROW_HEIGHT), scale, HOLE, oversize=2)

    rows, x, indent = [blank()], 0.0, 14.0
    for column, word, ink in _words(line):
        if column * _COLUMN_WIDTH > x:
            x = column * _COLUMN_WIDTH
            indent = max(14, x)
        elif column:
            x += _COLUMN_WIDTH
        width = rows[-1].width(word, _TEXT_SIZE)
        if x + width > _RIGHT - _LEFT:
            rows.append(blank())
            x = indent if indent + width < _RIGHT - _LEFT else 0
        rows[-1].text((x, _ROW_HEIGHT / 2), word, _TEXT_SIZE, ink, anchor="lm")
        x += width
    return [row.image() for row in rows]


def _words(line: str) -> Iterator[tuple[int, str, Rgb]]:
    """Each word with its ink, and its column if it follows a run of spaces."""
    ink = _TYPED if line.startswith(">") else FAINT_INK if line.startswith(" ") else INK
    if line.startswith(("error", " warning")):
        ink = _TROUBLE
    for found in re.finditer(r"( *)(\S{1,26} ?(?! )|\S{1,26})", line):
        if found[2] == "# " and not line.startswith(">"):
            ink = FAINT_INK
        tabbed = len(found[1]) > 1
        yield found.start(2) if tabbed else 0, found[2], ink
