"""A page of the menu: its tabs, its entries, and the way out."""

from __future__ import annotations

import math

from pygame import FRect

from host_sim.canvas import ACCENT, BACKDROP, CASE, FAINT_INK, INK
from host_sim.game_view.guide import Action, Entry, Guide
from host_sim.play.window.game_panel import ACTIONS_HEIGHT, WIDTH
from host_sim.play.window.painter import CENTRE, RIGHT
from host_sim.play.window.sheet import GAP, PANEL, Sheet
from host_sim.play.window.view import Control

_TABS_HEIGHT, _HEADING_HEIGHT = 42, 30
_ENTRY_HEIGHT, _ENTRY_GAP = 50, 5
_ONE_COLUMN = 560
_STEP_WIDTH, _VALUE_WIDTH = 38, 66


def draw(sheet: Sheet, guide: Guide, box: FRect) -> None:
    """The games take two columns, so that all are in view."""
    middle = FRect(box.centerx - _ONE_COLUMN / 2, box.top, _ONE_COLUMN, _TABS_HEIGHT)
    _tabs(sheet, guide, middle)
    words = FRect(box.left, middle.bottom + GAP, box.width, 0)
    words.top = sheet.paragraph(words, guide.rules, 15, FAINT_INK, align=CENTRE)
    top = words.top + 2
    actions = FRect(box.centerx - WIDTH / 2, box.bottom - ACTIONS_HEIGHT, WIDTH, ACTIONS_HEIGHT)
    words.top = actions.top - 6 - 21 * len(sheet.wrap(guide.notice, box.width, 16))
    sheet.paragraph(words, guide.notice, 16, ACCENT, align=CENTRE)
    room = FRect(box.left - 6, top, box.width + 20, words.top - top)
    step, lines = _ENTRY_HEIGHT + _ENTRY_GAP, guide.entries + guide.ready_made
    down, column = len(lines), middle
    if guide.ready_made:
        down = min(len(guide.entries), math.ceil(len(lines) / 2))
        column = FRect(box.left, 0, box.width / 2 - GAP, 0)
    heading = _HEADING_HEIGHT * bool(guide.ready_made)
    height = max(step * down, step * (len(lines) - down) + heading) + 4
    with sheet.scrolling("menu", room, height, guide.heading) as first:
        left, y = column.left, first + 4
        for n, entry in enumerate(lines):
            if n == down:
                left, y = box.right - column.width, first + 4
            if n == len(guide.entries):
                sheet.text((left + 32, y + 14), "Ready-made games", 16, FAINT_INK, True)
                y += heading
            _entry(sheet, entry, FRect(left, y, column.width, _ENTRY_HEIGHT))
            y += step
    sheet.buttons(guide.actions, actions)
    usual = [action for action in guide.actions if action.is_main]
    sheet.view.usual_focus = (usual + [tab for tab in guide.tabs if tab.is_on] + guide.tabs)[0].key


def _tabs(sheet: Sheet, guide: Guide, box: FRect) -> None:
    step = (box.width + GAP) / len(guide.tabs)
    for n, tab in enumerate(guide.tabs):
        place = FRect(box.left + n * step, box.top, step - GAP, box.height)
        # Left and Right reach the other tabs, so Down goes straight to the entries.
        sheet.add(Control(tab.key, place, tab.command, takes_focus=tab.is_on))
        sheet.text(place.center, tab.label, 17, INK if tab.is_on else FAINT_INK, tab.is_on, CENTRE)
        line = FRect(place.left + 6, place.bottom - 4, place.width - 12, 3)
        sheet.box(line, ACCENT if tab.is_on else CASE, 0)


def _entry(sheet: Sheet, entry: Entry, box: FRect) -> None:
    control = Control("entry " + entry.key, box, "" if entry.is_range else entry.command)
    control.is_range, control.less, control.more = entry.is_range, entry.less, entry.more
    sheet.add(control, PANEL)
    left, right, y = box.left + 32, box.right - GAP, box.centery
    if 0 < entry.number <= 10:
        sheet.text((left - 12, y), str(entry.number % 10), 14, FAINT_INK, align=RIGHT)
    line = entry.line if entry.command else "It does not fit this board."
    sheet.text(
        (left, y - 9 * bool(line)), entry.label, 17, INK if entry.command else FAINT_INK, True
    )
    room = right - left - (2 * _STEP_WIDTH + _VALUE_WIDTH) * bool(entry.value)
    sheet.text((left, y + 11), line, sheet.fitting(line, room, 14), FAINT_INK)
    if entry.is_range:
        middle = right - _STEP_WIDTH - _VALUE_WIDTH / 2
        sheet.text((middle, y), entry.value, 17, INK, True, CENTRE)
        for sign, command, side in (("\u2212", entry.less, -1), ("+", entry.more, 1)):
            place = FRect(0, 0, _STEP_WIDTH, _STEP_WIDTH)
            place.center = middle + side * (_VALUE_WIDTH + _STEP_WIDTH) / 2, y
            action = Action(sign, command, key=f"{entry.key} {sign}")
            sheet.button(action, place, 22, takes_focus=False)
    elif entry.value:
        is_on, switch = entry.value == "on", FRect(right - 68, y - 14, 68, 28)
        knob = FRect(switch.right - 25 if is_on else switch.left + 3, y - 11, 22, 22)
        fill, ink = (ACCENT, BACKDROP) if is_on else (CASE, INK)
        sheet.box(switch, fill, 14)
        sheet.box(knob, ink, 11)
        sheet.text(
            (switch.centerx + (-11 if is_on else 11), y - 1), entry.value, 15, ink, True, CENTRE
        )
