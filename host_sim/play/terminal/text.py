"""Lines of styled text, which can be measured, cut and wrapped before they become escape codes."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import east_asian_width

from blessed import Terminal


class Span(NamedTuple):
    text: str
    style: str = ""  # One of blessed's, such as "bold_yellow".
    colours: tuple[Sequence[int], Sequence[int]] | None = None  # The ink and the paper.


Line = list[Span]
STRONG, ACCENT, KEY = "bold", "bold_yellow", "cyan"


def width_of(line: Line) -> int:
    return sum(_cells(character) for span in line for character in span.text)


def wrapped(text: str, width: int, style: str = "") -> list[Line]:
    parts = [part for line in text.splitlines() for part in textwrap.wrap(line, width)]
    return [[Span(part, style)] for part in parts]


def flowed(items: Iterable[Line], width: int, gap: int = 2) -> list[Line]:
    """As many items on each line as fit."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1]) + gap + width_of(item) <= width:
            lines[-1] += [Span(" " * gap), *item]
        else:
            lines.append(list(item))
    return lines


def padded(line: Line, width: int) -> Line:
    return [*line, Span(" " * (width - width_of(line)))]


def rendered(terminal: Terminal, line: Line, width: int) -> str:
    """Cut to the width. No character of the text itself can act on the terminal."""
    out = ""
    for span in line:
        text = ""
        for character in span.text:
            width -= _cells(character)
            text += (character if character.isprintable() else "?") * (width >= 0)
        if span.colours:
            ink, paper = span.colours
            out += terminal.color_rgb(*ink) + terminal.on_color_rgb(*paper)
        out += getattr(terminal, span.style) if span.style else ""
        out += text + terminal.normal * bool(span.style or span.colours)
    return out.rstrip()


def _cells(character: str) -> int:
    return 2 if character > "~" and east_asian_width(character) in ("W", "F") else 1
