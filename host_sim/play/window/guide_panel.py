"""The panel beside the board: what its lights mean in words, and what can be clicked."""

from __future__ import annotations

from PIL import Image

from host_sim.board_view import geometry
from host_sim.canvas import ACCENT, BACKDROP, CASE, FAINT_INK, INK, Canvas
from host_sim.face.lettering import Box
from host_sim.game_view.guide import Action, Entry, Guide

SIZE = (280, geometry.SIZE[1])
Chip = tuple[str, str, Box]  # Its words, its command, and its place.
_LEFT, _RIGHT = 8, SIZE[0] - 12
_WIDTH = _RIGHT - _LEFT
_CHIP_HEIGHT, _GAP = 30, 6
_TOOLS = (Action("Today's game", "today"), Action("Console", "console"))
_SIZES = (15, 13.5, 12, 10.5, 9)  # A long review takes the first that fits.


def draw(guide: Guide, scale: float) -> tuple[Image.Image, list[Chip]]:
    for size in _SIZES:
        panel = _Panel(scale, size)
        if panel.draw(guide):
            break
    return panel.canvas.image(), panel.chips


class _Panel:
    def __init__(self, scale: float, size: float) -> None:
        self.canvas, self._size = Canvas(SIZE, scale, BACKDROP, oversize=1), size
        self.chips: list[Chip] = []
        self._y = 12.0

    def draw(self, guide: Guide) -> bool:
        """False if it does not fit."""
        self._text("  \u00b7  ".join(part for part in (guide.title, guide.standing) if part))
        self._text(f"**{guide.heading}**", 1.35)
        for line in guide.lines:
            for part in line.replace("\u25cf", "#").replace("\u25cb", "o").splitlines():
                self._text(part)  # The font has no discs or rings.
        self._text(guide.notice and f"**{guide.notice}**")
        for row, note in guide.notes:
            self._text(f"**Row {row}.** {note}")
        self._chart(guide)
        for entry in guide.entries:
            self._entry(entry)
        self._text(guide.buttons)
        # The board has its own buttons for the rest.
        actions = [
            a for a in guide.actions if not a.command.startswith(("press", "hold", "delete"))
        ]
        self._chip_row([action for action in actions if action.command])
        fits, self._y = self._y <= SIZE[1] - 46, SIZE[1] - 42
        self._chip_row(list(_TOOLS))
        return fits

    def _text(self, text: str, larger: float = 1) -> None:
        if text:
            self._y = self.canvas.paragraph((_LEFT, self._y), _WIDTH, text, self._size * larger)
            self._y += self._size / 2

    def _chart(self, guide: Guide) -> None:
        self._text(guide.chart_title and f"**{guide.chart_title}**")
        most = max((bar.count for bar in guide.bars), default=1)
        for bar in guide.bars:
            y, end = self._y + self._size / 2, 84 + 86 * bar.count / most
            ink = ACCENT if bar.is_this_game else FAINT_INK
            self.canvas.text((_LEFT, y), bar.label, self._size, FAINT_INK, anchor="lm")
            self.canvas.box((82, y - 5, end, y + 5), 1, ink)
            words = str(bar.count) + "  this game" * bar.is_this_game
            self.canvas.text((end + 6, y), words, self._size, ink, anchor="lm")
            self._y += self._size * 1.3
        self._y += _GAP * bool(guide.bars)

    def _entry(self, entry: Entry) -> None:
        top, size = self._y, self._size
        label = f"{entry.number}  {entry.label}"
        self.canvas.text((_LEFT, top + 11), label, size, INK, True, "lm")
        self._y += 23
        if entry.is_range and entry.name != "preset":
            self._chip("\u2212", entry.less, (_RIGHT - 104, top, _RIGHT - 80, top + 22))
            self._chip("+", entry.more, (_RIGHT - 24, top, _RIGHT, top + 22))
            self.canvas.text((_RIGHT - 52, top + 11), entry.value, size, ACCENT)
        elif entry.value:
            words = "next" if entry.is_range else entry.value
            self._chip(words, entry.command, (_RIGHT - 104, top, _RIGHT, top + 22))
        self._text(entry.value if entry.name == "preset" else entry.line, 0.87)
        if not entry.value:
            self.chips.append((entry.label, entry.command, (_LEFT, top, _RIGHT, self._y)))
        self._y += 3

    def _chip_row(self, actions: list[Action]) -> None:
        widths = [self.canvas.width(action.label, 14, True) for action in actions]
        spare = (_WIDTH + _GAP - sum(widths)) / max(1, len(actions))
        left = float(_LEFT)
        for action, width in zip(actions, widths, strict=True):
            box = left, self._y, left + width + spare - _GAP, self._y + _CHIP_HEIGHT
            self._chip(action.label, action.command, box, action.is_main)
            left += width + spare
        self._y += _CHIP_HEIGHT * bool(actions)

    def _chip(self, words: str, command: str, box: Box, is_main: bool = False) -> None:
        self.canvas.box(box, 5, ACCENT if is_main else CASE if command else BACKDROP, CASE)
        ink = BACKDROP if is_main else INK if command else CASE
        self.canvas.text(((box[0] + box[2]) / 2, (box[1] + box[3]) / 2), words, 14, ink, True)
        self.chips.append((words, command, box))
