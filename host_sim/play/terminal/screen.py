"""Lays a guide, or the console, out on a terminal of a given size."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from host_sim.game_view.guide import MENU, Guide
from host_sim.play.terminal import parts
from host_sim.play.terminal.shortcuts import shortcuts
from host_sim.play.terminal.text import (
    ACCENT,
    STRONG,
    Line,
    Span,
    flowed,
    padded,
    width_of,
    wrapped,
)

LEAST_SIZE = (64, 16)
_LEAST_ROWS_WIDTH = 32
_MORE = parts.key_and_label("Space", "more")


@dataclass(frozen=True)
class View:
    """What the terminal itself knows."""

    chosen: str = ""  # The key of the menu's entry that the cursor is on.
    page: int = 0  # How often Space has asked for more.
    shared: str = ""  # Not every terminal takes text for the clipboard, so it is also shown.


def game(guide: Guide, view: View, width: int, height: int) -> list[Line]:
    keys = shortcuts(guide)
    above = _above(guide, width)
    actions = [*guide.actions, guide.reasoning and guide.reasoning.action]
    below = [] if guide.layout == MENU or not guide.rows else _words(guide, width)
    below += wrapped(guide.notice, width, ACCENT) + flowed(parts.palette(guide), width)
    below += flowed([parts.action(action, keys[action]) for action in actions if action], width)
    below += _status(_tips(guide), width)
    room = max(3, height - len(above) - len(below) - 1)
    if guide.layout == MENU:
        body = _menu(guide, view, width, room)
    elif view.shared:
        body = _page(wrapped(view.shared, width), room, view.page)
    elif guide.rows:
        body = _board(guide, view.page, width, room)
    else:
        body = _page([*_words(guide, width), [], *parts.chart(guide, width)], room, view.page)
    return above + body + [[]] * (room + 1 - len(body)) + below


def console(
    guide: Guide, lines: Sequence[str], current: str, width: int, height: int
) -> list[Line]:
    """The rows stay in view beside it."""
    above = _above(guide, width)
    below = _status(["Typing goes to the console. Try help.", "Tab: the game"], width)
    rows, room = [parts.row(guide, row) for row in guide.rows], height - len(above) - len(below)
    left = max([0, *map(width_of, rows)]) + 1
    typed = [
        [Span(part)]
        for line in [*lines[-room:-1], (lines[-1] or "> ") + "_"]
        for part in textwrap.wrap(line, width - left - 2, subsequent_indent="  ")
    ]
    side = [[Span("Console", STRONG), Span(f"  ({current})")], *typed[1 - room :]]
    side += [[]] * (room - len(side))
    return above + _beside(rows[:1] + rows[1:][1 - room :], side, left) + below


def _status(tips: list[str], width: int) -> list[Line]:
    lines = flowed([[Span(tip)] for tip in tips], width)
    return [[Span(span.text, "reverse") for span in padded(line, width)] for line in lines]


def _tips(guide: Guide) -> list[str]:
    """The keys that no action shows."""
    if guide.layout == MENU:
        tips = ["Up, Down, Enter: choose", "Left, Right: page or value"]
    else:
        tips = ["Left, Right: hole"] * bool(guide.palette)
        tips += ["K: keep" for action in guide.actions if action.command == "notes"]
        tips += ["Esc: menu" if guide.rows else "Esc: back", "T: today's game"]
    return [*tips, "Tab: console", "Q: quit"]


def _above(guide: Guide, width: int) -> list[Line]:
    if guide.tabs:
        names = [[Span(f" {tab.label} ", "bold_reverse" * tab.is_on)] for tab in guide.tabs]
    else:
        names = [[Span(guide.title or "Mastermind", STRONG)], [Span(guide.standing)]]
    header = flowed([*names, [Span(guide.rules, ACCENT)]], width, 3)
    return [*wrapped(guide.warning, width, "bold_bright_white_on_red"), *header, []]


def _words(guide: Guide, width: int) -> list[Line]:
    heading = [] if guide.is_routine else wrapped(guide.heading, width, STRONG)
    return heading + [part for line in guide.lines for part in wrapped(line, width)]


def _board(guide: Guide, page: int, width: int, room: int) -> list[Line]:
    secret, *rows = (parts.row(guide, row) for row in guide.rows)
    left = max(map(width_of, [secret, *rows])) + 2
    if any(row.note for row in guide.rows):
        noted: list[Line] = []
        for line, row in zip(rows, guide.rows[1:], strict=True):
            noted += _beside([line], wrapped(row.note, width - left), left, "")
        return [secret, *_page(noted, room - 1, page)]
    left = max(left, _LEAST_ROWS_WIDTH)
    shown = [secret, *_page(rows, room - 1, page, from_end=True)]
    legend = [[], *parts.legend(guide, left - 1)]
    shown += legend * (guide.legend != [] and len(shown) + len(legend) <= room)
    chart, reasoning = (part(guide, width - left - 2) for part in (parts.chart, parts.reasoning))
    side = chart + [[]] * bool(chart and reasoning) + reasoning
    return _beside(shown, _page(side, room, page), left)


def _menu(guide: Guide, view: View, width: int, room: int) -> list[Line]:
    """It scrolls to keep the cursor in view."""
    keys, lines, end = shortcuts(guide), list[Line](), 0
    for entry in guide.entries + guide.ready_made:
        if entry in guide.ready_made[:1]:
            lines.append([Span(" Ready-made games", STRONG)])
        lines += parts.entry(entry, keys[entry], entry.key == view.chosen, width)
        end = len(lines) if entry.key == view.chosen else end
    if len(lines) <= room or not end:
        return _page(lines, room, view.page)
    return lines[max(0, end - room) :][:room]


def _page(lines: list[Line], room: int, page: int, from_end: bool = False) -> list[Line]:
    """What does not fit is shown a page at a time, round and round."""
    if len(lines) <= room:
        return lines
    size = room - 1
    start = page % -(-len(lines) // size) * size
    if from_end:
        return [_MORE, *lines[: len(lines) - start][-size:]]
    return [*lines[start:][:size], _MORE]


def _beside(left: list[Line], right: list[Line], width: int, rule: str = "| ") -> list[Line]:
    pairs = zip_longest(left, right, fillvalue=list[Span]())
    return [[*padded(one, width), Span(rule * bool(right)), *other] for one, other in pairs]
