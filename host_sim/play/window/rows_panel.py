"""The rows of pegs. Those already played shrink as the board fills, and then scroll."""

from __future__ import annotations

from pygame import FRect

from host_sim.canvas import ACCENT, BACKDROP, FAINT_INK, mix
from host_sim.game_view.guide import Guide, Row
from host_sim.lights import Rgb
from host_sim.play.window import pegs
from host_sim.play.window.painter import CENTRE, LINE_HEIGHT, RIGHT
from host_sim.play.window.sheet import PANEL, Sheet
from host_sim.play.window.view import ROW, Control

_TALLEST, _SHORTEST, _REVIEWED = 54, 26, 38
_NUMBER_WIDTH = 50
_NOTE_SIZE, _NOTE_MARGIN = 14, 20
_MARKED: Rgb = (83, 52, 15)
_WON: Rgb = mix(BACKDROP, (40, 200, 90), 0.2)


def draw(sheet: Sheet, guide: Guide, box: FRect) -> float:
    """The secret's row stays in view. Returns where the rows end."""
    secret, *rows = guide.rows
    is_review = any(row.note for row in rows)
    open_rows = sum(bool(row.open) for row in guide.rows)
    share = (box.height - _TALLEST * open_rows - 8) / max(1, len(guide.rows) - open_rows)
    usual = _REVIEWED if is_review else int(max(_SHORTEST, min(_TALLEST, share)))

    def height(row: Row) -> float:
        return _TALLEST if row.open else usual

    def note_height(row: Row) -> float:
        lines = sheet.wrap(row.note, box.width - 2 * _NOTE_MARGIN, _NOTE_SIZE)
        return len(lines) * _NOTE_SIZE * LINE_HEIGHT + 6 * bool(lines)

    _row(sheet, guide, secret, FRect(box.left, box.top, box.width, height(secret)))
    total = sum(height(row) + note_height(row) for row in rows) + 8
    top = box.top + height(secret)
    room = FRect(box.left - 6, top, box.width + 20, min(total, box.bottom - top))
    # A change to the open row brings it back into view.
    subject = is_review, [(row.code, row.marks, row.picked) for row in rows], room.height
    with sheet.scrolling("rows", room, total, subject, total * (not is_review)) as y:
        y += 4
        for row in rows:
            if row.open or room.top - 2 * _TALLEST < y < room.bottom:
                _row(sheet, guide, row, FRect(box.left, y, box.width, height(row)))
                note = FRect(box.left, y + height(row), box.width, 0).inflate(-2 * _NOTE_MARGIN, 0)
                sheet.paragraph(note, row.note, _NOTE_SIZE, FAINT_INK, align=CENTRE)
            y += height(row) + note_height(row)
    if total > room.height + 1:  # Rows pass under the secret, which must not look like one of them.
        sheet.box(FRect(box.left, top, box.width, 2), FAINT_INK, 0)
    return room.bottom


def _row(sheet: Sheet, guide: Guide, row: Row, box: FRect) -> None:
    count, y = len(row.code), box.centery
    room = box.width - _NUMBER_WIDTH - 16
    is_scoring = guide.palette == "marks"  # Its holes must be wide enough to aim at.
    mark_step = min(36 if is_scoring else 28, room * (0.42 if is_scoring else 0.33) / count)
    peg_step = min(_TALLEST, room / count - mark_step)
    left = box.left + _NUMBER_WIDTH + (room - count * (peg_step + mark_step)) / 2
    marks_left = left + count * peg_step + 8
    if row.open:
        sheet.add(Control(ROW, box.inflate(0, -2)), PANEL)
    elif row.is_marked or row.is_winner:
        sheet.box(box.inflate(0, -2), _MARKED if row.is_marked else _WON)
    if row.number:
        label = "! " * row.is_marked + ("clue " * row.is_clue) + str(row.number)
        sheet.text((left - 6, y), label, 14, ACCENT if row.is_marked else FAINT_INK, align=RIGHT)
    else:
        sheet.text((marks_left + 6, y), "Secret", 15, FAINT_INK)
    peg_size = min(peg_step - 10, box.height * (0.8 if row.open else 0.86))
    mark_size = min(18, box.height * 0.6, mark_step - 4)
    for half, symbols, start, step, size in (
        ("code", row.code, left, peg_step, peg_size),
        ("marks", row.marks, marks_left, mark_step, mark_size),
    ):
        for hole, symbol in enumerate(symbols, 1):
            place = FRect(start + (hole - 1) * step, box.top + 1, step, box.height - 2)
            if row.open == half:
                symbol = _open_hole(sheet, row, hole, symbol, place, size)
            if half == "code":
                pegs.peg(sheet, guide, place.center, size, symbol)
            else:
                pegs.mark(sheet, place.center, size, symbol)
    for hole in row.kept:
        pegs.lock(sheet, (left + (hole - 0.5) * peg_step, y), peg_size)


def _open_hole(sheet: Sheet, row: Row, hole: int, symbol: str, box: FRect, size: float) -> str:
    """Returns what to draw in it, which is nothing while its peg is being dragged."""
    control = Control(f"hole {hole}", box, f"hole {hole}", hole=hole, peg=symbol)
    control.note, control.takes_focus = f"keep {hole}", False  # Left and Right reach it.
    sheet.add(control)
    if hole == row.next:
        pegs.next_hole(
            sheet, box.center, size + (10 if row.open == "code" else 16), bool(row.picked)
        )
    dragged = sheet.view.dragged
    return "" if dragged and dragged[0].hole == hole else symbol
