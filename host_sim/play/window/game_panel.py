"""The game's column: its name, the rows, the words, the palette and the actions."""

from __future__ import annotations

from pygame import FRect

from host_sim.canvas import ACCENT, CASE, FAINT_INK, INK
from host_sim.game_view.editing import MARKS
from host_sim.game_view.guide import Action, Guide
from host_sim.lights import Rgb
from host_sim.play.window import pegs, rows_panel
from host_sim.play.window.painter import CENTRE, LINE_HEIGHT, RIGHT
from host_sim.play.window.sheet import GAP, Sheet
from host_sim.play.window.view import ROW, Control

WIDTH, ACTIONS_HEIGHT = 440, 44
MARK_NAMES = {"B": "Right place", "w": "Wrong place", ".": "Nothing"}
_MENU, _TODAY = Action("Menu", "type menu"), Action("Today's game", "today")
_HEADER_HEIGHT, _PALETTE_HEIGHT = 42, 56
_BAR_HEIGHT = 19
_LEAST_WORDS_HEIGHT = 66  # So that the rows do not change size whenever a notice comes or goes.
_LEAST_ROWS_HEIGHT = 150

_Line = tuple[str, float, Rgb, bool]  # Its words, size and ink, and whether it is bold.


def draw(sheet: Sheet, guide: Guide, box: FRect) -> None:
    top = _header(sheet, guide, box) + GAP
    lines = _lines(sheet, guide, box.width - 16)
    needed = sum(size * LINE_HEIGHT for _, size, _, _ in lines) + _BAR_HEIGHT * len(guide.bars) + 8
    actions = FRect(box.left, box.bottom - ACTIONS_HEIGHT, box.width, ACTIONS_HEIGHT)
    if not guide.rows:  # A question stands in the middle, with its answers just below it.
        top = max(top, box.centery - needed / 2 - 100)
        actions.top = min(actions.top, top + needed + 60)
    palette = FRect(box.left, actions.top - GAP - _PALETTE_HEIGHT, box.width, _PALETTE_HEIGHT)
    bottom = (palette if guide.palette else actions).top - 4
    if guide.rows:
        room = bottom - top - max(needed, _LEAST_WORDS_HEIGHT) - _BAR_HEIGHT * len(guide.legend)
        rows = FRect(box.left, top, box.width, max(_LEAST_ROWS_HEIGHT, room))
        top = _legend(sheet, guide, box.centerx - 100, rows_panel.draw(sheet, guide, rows))
    room_for_words = FRect(box.left, top, box.width, bottom - top)
    with sheet.scrolling("words", room_for_words, needed, guide.heading) as y:
        y += max(0, room_for_words.height - needed) / 2 + 4
        for words, size, ink, bold in lines:
            sheet.text((box.centerx, y + size * LINE_HEIGHT / 2), words, size, ink, bold, CENTRE)
            y += size * LINE_HEIGHT
        _chart(sheet, guide, box.left + 110, y + 2)
    if guide.palette:
        (_colours if guide.palette == "colours" else _marks)(sheet, guide, palette)
    sheet.buttons(guide.actions, actions)
    main = [action.key for action in guide.actions if action.is_main]
    if not (guide.palette or main):  # The board is busy, and Enter does nothing.
        sheet.add(Control(ROW, room_for_words.inflate(0, -8)))
    sheet.view.usual_focus = main[0] if main and not guide.palette else ROW


def dragged_peg(sheet: Sheet, guide: Guide) -> None:
    if sheet.view.dragged and guide.palette:
        control, at = sheet.view.dragged
        if guide.palette == "marks":
            pegs.mark(sheet, at, 26, control.peg)
        else:
            pegs.peg(sheet, guide, at, 48, control.peg)


def _header(sheet: Sheet, guide: Guide, box: FRect) -> float:
    sheet.button(_MENU, FRect(box.left, box.top, 72, _HEADER_HEIGHT), 15)
    sheet.button(_TODAY, FRect(box.right - 104, box.top, 104, _HEADER_HEIGHT), 15)
    y = box.top + (11 if guide.standing else _HEADER_HEIGHT / 2)
    below = FRect(box.left + 108, box.top + 23, box.width - 216, 0)
    size = sheet.fitting(guide.title, below.width, 19, True)
    sheet.text((box.centerx, y), guide.title or "Mastermind", size, INK, True, CENTRE)
    end = sheet.paragraph(below, guide.standing, 15, FAINT_INK, align=CENTRE)
    below = FRect(box.left, max(end, box.top + _HEADER_HEIGHT), box.width, 0)
    return sheet.paragraph(below, guide.rules, 15, ACCENT, align=CENTRE)


def _lines(sheet: Sheet, guide: Guide, width: float) -> list[_Line]:
    size = 16 if guide.rows else 18
    space: list[_Line] = [(" ", 3 if guide.rows else 9, INK, False)]
    texts: list[_Line] = [("" if guide.is_routine else guide.heading, size * 1.3, INK, True)]
    texts += [(line, size, INK, False) for line in guide.lines]
    texts += [(guide.notice, size, ACCENT, False), (guide.chart_title, 15, INK, True)]
    lines: list[_Line] = []
    for text, points, ink, bold in texts:
        wrapped = [(line, points, ink, bold) for line in sheet.wrap(text, width, points, bold)]
        lines += space * bool(lines and wrapped) + wrapped
    return lines


def _legend(sheet: Sheet, guide: Guide, left: float, y: float) -> float:
    for mark, meaning in guide.legend:
        middle = y + _BAR_HEIGHT / 2 + 4
        if mark:
            pegs.mark(sheet, (left + 7, middle), 15, mark)
        sheet.text((left + 21 * bool(mark), middle), meaning, 14, FAINT_INK)
        y += _BAR_HEIGHT
    return y + 4 * bool(guide.legend)


def _chart(sheet: Sheet, guide: Guide, left: float, top: float) -> None:
    most = max([1, *(bar.count for bar in guide.bars)])
    for n, bar in enumerate(guide.bars):
        y, ink = top + (n + 0.5) * _BAR_HEIGHT, ACCENT if bar.is_marked else FAINT_INK
        shape = FRect(left + 28, y - 6, max(1, 170 * bar.count / most), 12)
        sheet.text((left + 20, y), bar.label, 14, ink, align=RIGHT)
        sheet.box(shape, ink, 2)
        sheet.text((shape.right + 8, y), f"{bar.count}" + " (this game)" * bar.is_marked, 14, ink)


def _colours(sheet: Sheet, guide: Guide, box: FRect) -> None:
    step = min(68, box.width / len(guide.colours))
    left, size = box.centerx - step * len(guide.colours) / 2, min(48, step - 4)
    for number, colour in enumerate(guide.colours, 1):
        place = FRect(left + (number - 1) * step, box.top, step, box.height)
        sheet.add(_from_palette(number, colour.symbol, place))
        pegs.peg(sheet, guide, place.center, size, colour.symbol)
        if colour.is_crossed:
            pegs.cross(sheet, place.center, size, colour.symbol)


def _marks(sheet: Sheet, guide: Guide, box: FRect) -> None:
    step = (box.width + GAP) / len(MARKS)
    for number, mark in enumerate(MARKS, 1):
        place = FRect(box.left + (number - 1) * step, box.top + 8, step - GAP, box.height - 8)
        sheet.add(_from_palette(number, mark, place), CASE)
        name = MARK_NAMES[mark]
        left = place.centerx - (sheet.width(name, 16) + 26) / 2
        pegs.mark(sheet, (left + 9, place.centery), 18, mark)
        sheet.text((left + 26, place.centery), name, 16)


def _from_palette(number: int, peg: str, box: FRect) -> Control:
    command = f"colour {number}"
    return Control(command, box, command, note=f"cross {number}", colour=number, peg=peg)
