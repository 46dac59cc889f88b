"""The panel with the serial console and the estimated current."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pygame import FRect

from host_sim.canvas import ACCENT, CASE, FAINT_INK, HOLE, INK
from host_sim.lights import Rgb
from host_sim.play.window.painter import CENTRE, RIGHT
from host_sim.play.window.sheet import Sheet

WIDTH = 440
_TEXT_SIZE, _ROW_HEIGHT = 15, 19
_COLUMN_WIDTH = 7.2  # The font is proportional, so a run of spaces is taken as a tab.
_TROUBLE: Rgb = (255, 128, 118)
_TYPED: Rgb = (126, 203, 255)

_Row = list[tuple[float, str, Rgb]]  # Each word, with its distance from the left and its ink.


class ConsolePanel:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._wrapped: dict[str, list[_Row]] = {}

    def draw(self, lines: Sequence[str], milliamps: int, limit: int, box: FRect) -> None:
        sheet, is_typing = self._sheet, self._sheet.view.is_typing
        sheet.box(box, ACCENT if is_typing else CASE, 14)
        sheet.box(box.inflate(-4, -4), HOLE, 12)
        left, right, y = box.left + 16, box.right - 16, box.top + 24
        sheet.text((left, y), "USB CONSOLE", 13, ACCENT, True)
        sheet.text((right - 76, y), f"about {milliamps} of {limit} mA", 13, FAINT_INK, align=RIGHT)
        sheet.box(FRect(right - 68, y - 3, 68, 6), CASE, 3)
        used = 6 + 62 * min(1, milliamps / max(1, limit))
        sheet.box(FRect(right - 68, y - 3, used, 6), _TROUBLE if milliamps > limit else _TYPED, 3)
        footer = FRect(box.left + 10, box.bottom - 46, box.width - 20, 36)
        sheet.box(footer, ACCENT if is_typing else CASE, 8)
        if is_typing:
            words, ink = "Type here. Try help. Tab: the game. Esc: close.", HOLE
            lines = [*lines[:-1], (lines[-1] or "> ") + "|"]
        else:
            words, ink = "Keys play the game. Tab, or click here, to type.", INK
        sheet.text(footer.center, words, 15, ink, is_typing, CENTRE)
        self._lines(lines, FRect(left, y + 16, right - left + 10, footer.top - y - 22))

    def _lines(self, lines: Sequence[str], box: FRect) -> None:
        known, width = self._wrapped, box.width - 10
        self._wrapped = {line: known.get(line) or self._wrap(line, width) for line in lines}
        rows = [row for line in lines for row in self._wrapped[line]]
        height = len(rows) * _ROW_HEIGHT
        with self._sheet.scrolling("console", box, height, list(lines), height) as y:
            for row in rows:
                for x, word, ink in row if box.top - _ROW_HEIGHT < y < box.bottom else ():
                    self._sheet.text((box.left + x, y + _ROW_HEIGHT / 2), word, _TEXT_SIZE, ink)
                y += _ROW_HEIGHT

    def _wrap(self, line: str, room: float) -> list[_Row]:
        rows: list[_Row] = [[]]
        x, indent = 0.0, 14.0
        for column, word, ink in _words(line):
            if column * _COLUMN_WIDTH > x and len(rows) == 1:
                x = column * _COLUMN_WIDTH
                indent = max(14, x)
            elif column:
                x += _COLUMN_WIDTH
            width = self._sheet.width(word, _TEXT_SIZE)
            if x + width > room:
                rows.append([])
                x = indent if indent + width < room else 0
            rows[-1].append((x, word, ink))
            x += width
        return rows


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
