"""Sets the face's words in a frame, so that none is taken for the caption of a row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from host_sim.errors import UserError
from host_sim.face.labels import Section
from host_sim.face.lettering import Box, Lettering, Text, width

# Each of these is a multiple of the type's size.
_TIGHTEST, _LOOSEST = 1.08, 1.4  # From one line to the next.
_SIDE = 0.3  # From the frame to the words beside it.
_THIN_RULE, _BOLD_RULE = 0.06, 0.13
_AFTER_KEY = 0.35

_SIDE_SHARE = 0.04  # Of a wide frame's width, in place of _SIDE.
_GAP = 0.2  # Above and below each section, and above a key that is a word, in lines.


class Frame(NamedTuple):
    lettering: Lettering
    # The room of each menu line, by page and number. A page's heading has the number 0.
    menu_boxes: dict[tuple[int, int], Box]


class _Line(NamedTuple):
    texts: list[Text]  # Measured from the start of the line.
    number: int = 0  # Of the entry that it belongs to.
    height: float = 1  # In lines.


def frame(
    sections: Sequence[Section],
    room: Box,
    size: float,
    *,
    all_bold: bool = False,
    is_tight: bool = False,
) -> Frame:
    """The frame starts at the top of `room`. Words that do not fit are refused, never shrunk."""
    left, top, right, bottom = room
    side = max(_SIDE * size, _SIDE_SHARE * (right - left))
    start, across = left + side, right - left - 2 * side
    blocks = [list(_lines(section, across, size, all_bold)) for section in sections]
    count = sum(sum(line.height for line in lines) + 2 * _GAP for lines in blocks)
    step = min((_TIGHTEST if is_tight else _LOOSEST) * size, (bottom - top) / count)
    if step < _TIGHTEST * size:
        raise _too_long(f"the frame {sections[0].heading!r} has too many lines")

    thick = size * (_BOLD_RULE if all_bold else _THIN_RULE)
    lettering, boxes, y = Lettering(), dict[tuple[int, int], Box](), top
    for section, lines in zip(sections, blocks, strict=True):
        y += _GAP * step
        for texts, number, height in lines:
            lettering += Lettering.of(texts).moved(start, y + step / 2)
            if section.page:
                first = boxes.get((section.page, number), (left, y))[1]
                boxes[section.page, number] = left, first, right, y + step
            y += height * step
        y += _GAP * step
        if section.lines:  # A heading alone belongs to what follows it.
            lettering += Lettering(rules=((left, y - thick, right, y),))
    sides = (left, top, left + thick, y), (right - thick, top, right, y)
    return Frame(lettering + Lettering(rules=(*sides, (left, top, right, top + thick))), boxes)


def _lines(section: Section, across: float, size: float, all_bold: bool) -> Iterator[_Line]:
    for words in _wrapped(section.heading, across, size, True):
        yield _Line([Text(across / 2, 0, words, size)])
    for key, words in section.lines:
        number = int(key) if key.isdigit() else 0
        texts = [Text(0, 0, key, size, "left")] if key else []
        indent = width(key, size) + _AFTER_KEY * size if key else 0
        if key and not number:
            yield _Line([], height=_GAP)
        # A number's words hang beside it. Other words go under their key, unless all fit beside it.
        if key and not number and indent + width(words, size, all_bold) > across:
            yield _Line(texts)
            texts, indent = [], 0
        for part in _wrapped(words, across - indent, size, all_bold):
            yield _Line([*texts, Text(indent, 0, part, size, "left", all_bold)], number)
            texts = []


def _wrapped(words: str, across: float, size: float, bold: bool) -> list[str]:
    """A line that must break does so at its comma first."""
    first, comma, rest = words.partition(", ")
    if comma and width(words, size, bold) > across:
        return _wrapped(first + ",", across, size, bold) + _wrapped(rest, across, size, bold)
    lines: list[str] = []
    for word in words.split():
        if width(word, size, bold) > across:
            raise _too_long(f"{word!r} is wider than its frame")
        if lines and width(f"{lines[-1]} {word}", size, bold) <= across:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _too_long(fault: str) -> UserError:
    return UserError(f"{fault}. Use fewer or shorter words in host_sim/face/labels.py")
