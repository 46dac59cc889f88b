"""Beside the game: how each row narrowed the codes, which are left, and why a guess is good."""

from __future__ import annotations

import math

from pygame import FRect

from host_sim.canvas import ACCENT, FAINT_INK, INK
from host_sim.game_view.guide import Action, Bar, Guide, Reasoning
from host_sim.game_view.words import count
from host_sim.play.window import pegs
from host_sim.play.window.painter import LINE_HEIGHT, RIGHT
from host_sim.play.window.sheet import PANEL, Sheet
from host_sim.play.window.view import REASONING

WIDTH = 384
_MARGIN = 18
_STEP_HEIGHT, _PART_HEIGHT, _CODE_HEIGHT = 23, 19, 25
_CODE_PEG = 19
_TEXT_SIZE = 15
_WHY = "Each score rules out codes that cannot be the secret."
_NOTHING_YET = "While the coach is on and rows are being played, the codes are counted here."


def draw(sheet: Sheet, guide: Guide, box: FRect) -> None:
    shown = guide.reasoning or Reasoning()
    sheet.box(box, PANEL, 14)
    sheet.text((box.left + _MARGIN, box.top + 27), shown.title, 19, INK, True)
    sheet.button(Action("Hide", "", key=REASONING), FRect(box.right - 72, box.top + 12, 60, 30), 14)
    inner = FRect(box.left + _MARGIN, box.top + 54, box.width - 2 * _MARGIN, box.height - 66)
    if not guide.reasoning:
        sheet.paragraph(inner, _NOTHING_YET, _TEXT_SIZE, FAINT_INK)
        return
    if shown.action:
        inner.height -= 44
    sections = (_steps, _explanation, _codes)
    # The sections tell their heights by being drawn out of sight.
    with sheet.clipped(FRect()):
        heights = [section(sheet, guide, shown, inner) - inner.top for section in sections]
    room = FRect(inner.left, inner.top, inner.width + 14, inner.height)
    subject = len(shown.steps), shown.guess, len(shown.codes)
    start = heights[0] - 6 * _STEP_HEIGHT  # A long pane opens at the latest rows.
    with sheet.scrolling("reasoning", room, sum(heights), subject, start) as y:
        for section in sections:
            y = section(sheet, guide, shown, FRect(inner.left, y, inner.width, 0))
    if shown.action:
        sheet.button(shown.action, FRect(inner.left, inner.bottom + 6, inner.width, 36), 15)


def _steps(sheet: Sheet, guide: Guide, shown: Reasoning, box: FRect) -> float:
    y, most = sheet.paragraph(box, _WHY, _TEXT_SIZE, FAINT_INK) + 8, shown.steps[0].count
    for bar in shown.steps:
        middle, ink = y + _STEP_HEIGHT / 2, ACCENT if bar.is_marked else FAINT_INK
        sheet.text((box.left, middle), bar.label, _TEXT_SIZE, ink)
        codes = count(bar.count, "code")
        sheet.text((box.left + 186, middle), codes, _TEXT_SIZE, ink, True, RIGHT)
        length = max(2, (box.width - 196) * bar.count / most)
        sheet.box(FRect(box.left + 196, middle - 7, length, 14), ink, 2)
        y += _STEP_HEIGHT
    return y + 14


def _explanation(sheet: Sheet, guide: Guide, shown: Reasoning, box: FRect) -> float:
    if not shown.lines:
        return box.top
    left = _code(sheet, guide, shown.guess, box.left, box.top + 10) + 4
    first = FRect(left, box.top, box.right - left, 0)
    y = sheet.paragraph(first, shown.lines[0], _TEXT_SIZE, INK, True) + 6
    for line in shown.lines[1:]:
        y = sheet.paragraph(FRect(box.left, y, box.width, 0), line, _TEXT_SIZE) + 4
    down, most = math.ceil(len(shown.parts) / 2), max(part.count for part in shown.parts)
    for n, part in enumerate(shown.parts):
        top = y + 2 + n % down * _PART_HEIGHT
        _part(sheet, part, most, FRect(box.left + n // down * box.width / 2, top, box.width / 2, 0))
    return y + down * _PART_HEIGHT + 16


def _part(sheet: Sheet, part: Bar, most: int, box: FRect) -> None:
    y, ink = box.top + _PART_HEIGHT / 2, ACCENT if part.is_marked else FAINT_INK
    for n, mark in enumerate(part.label):
        pegs.mark(sheet, (box.left + 6 + 13 * n, y), 12, mark)
    left = box.left + 13 * len(part.label) + 6
    longest = box.right - left - sheet.width(f"{most:,}", 14) - 18
    bar = FRect(left, y - 5, max(2, longest * part.count / most), 10)
    sheet.box(bar, ink, 2)
    sheet.text((bar.right + 5, y), f"{part.count:,}", 14, ink)


def _codes(sheet: Sheet, guide: Guide, shown: Reasoning, box: FRect) -> float:
    if not shown.codes:
        return box.top
    heading = "The codes that fit" if shown.codes[1:] else "The only code that fits"
    y = sheet.paragraph(box, heading, _TEXT_SIZE, INK, True) + 4
    across = int((box.width + 12) // (len(shown.codes[0]) * _CODE_PEG + 12))
    for n, code in enumerate(shown.codes):
        left = box.left + n % across * (box.width + 12) / across
        _code(sheet, guide, code, left, y + (n // across + 0.5) * _CODE_HEIGHT)
    y += math.ceil(len(shown.codes) / across) * _CODE_HEIGHT
    sheet.text((box.left, y + 10), shown.codes_line, _TEXT_SIZE, FAINT_INK)
    return y + _TEXT_SIZE * LINE_HEIGHT * bool(shown.codes_line)


def _code(sheet: Sheet, guide: Guide, code: str, left: float, y: float) -> float:
    for n, symbol in enumerate(code):
        pegs.peg(sheet, guide, (left + (n + 0.5) * _CODE_PEG, y), _CODE_PEG - 1, symbol)
    return left + len(code) * _CODE_PEG
