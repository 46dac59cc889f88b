"""The face's words as pieces of paper, to cut out and lay around any panel."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from fpdf import FPDF

from hardware.drawings.pdf import EDGE, GREY, PORTRAIT, Page
from host_sim.face import labels
from host_sim.face.frames import frame
from host_sim.face.lettering import LEAST_SIZE, Lettering, Text, width
from host_sim.face.panel import Panel

# The part of a page between its title and its ruler.
_LEFT, _RIGHT, _TOP, _BOTTOM = EDGE + 1, PORTRAIT[0] - EDGE - 1, 245, 17
_BETWEEN = 4
_CAPTION = 5
_TALLEST = _TOP - _BOTTOM - _CAPTION
_BORDER = 0.5  # From a frame to the line that is cut.
# The frames are no wider than the circuit board's margins, which are the narrowest of any build.
_GUIDE_WIDTH, _MENU_WIDTH = 28.4, 54


@dataclass(frozen=True)
class Strip:
    """A piece to cut out. Its lettering is measured from its top left corner."""

    caption: str
    width: float
    height: float
    lettering: Lettering


def margins(panel: Panel) -> list[Strip]:
    """What goes to the left and right of the lights."""
    return [
        *_row_numbers(panel, LEAST_SIZE),
        _framed("Left of the numbers", labels.GUIDE, _GUIDE_WIDTH),
        _framed("Right of the lights", [*labels.menu(), labels.READY_MADE], _MENU_WIDTH),
        _framed("Near the Menu button", [labels.MENU_HELP], _MENU_WIDTH - 4),
    ]


def for_panel(panel: Panel) -> list[Strip]:
    size = LEAST_SIZE
    return [
        *margins(panel),
        *_across("Above the pegs", panel.secret_heading(size, size)),
        *_across("Above the small lights", panel.meter_heading(size, size)),
        *_across("Below the lights", panel.button_numbers(size, size)),
        *(
            strip
            for name in labels.CONTROLS.values()
            for strip in _across("Button", Lettering.of([Text(0, size, name, size)]))
        ),
    ]


def place(pdf: FPDF, strips: Iterable[Strip], title: str, *advice: str) -> None:
    """Lay the strips out like words in a paragraph, on as many pages as they need."""
    page = None
    x, top, lowest = float(_LEFT), float(_TOP), float(_TOP)
    for strip in strips:
        room = max(strip.width, width(strip.caption, 3, bold=False))
        if x + room > _RIGHT:
            x, top = _LEFT, lowest - _BETWEEN
        if page is None or top - _CAPTION - strip.height < _BOTTOM:
            page = Page(pdf)
            page.title(title, *advice)
            x, top, lowest = _LEFT, _TOP, _TOP
        page.write([Text(x, top - _CAPTION / 2, strip.caption, 3, "left", bold=False)], GREY)
        y = top - _CAPTION
        page.box(x + strip.width / 2, y - strip.height / 2, strip.width, strip.height, edge=GREY)
        page.letter(strip.lettering, x, y)
        x, lowest = x + room + _BETWEEN, min(lowest, y - strip.height)


def _caption(name: str, number: int) -> str:
    return name if number == 1 else f"{name}, part {number}"


def _framed(caption: str, sections: Sequence[labels.Section], across: float) -> Strip:
    room = _BORDER, _BORDER, across + _BORDER, _TALLEST - _BORDER
    lettering = frame(sections, room, LEAST_SIZE, is_tight=True).lettering
    bottom = max(rule[3] for rule in lettering.rules)
    return Strip(caption, across + 2 * _BORDER, bottom + _BORDER, lettering)


def _row_numbers(panel: Panel, size: float) -> Iterator[Strip]:
    """As tall as the lights, and cut between rows where that is longer than a page."""
    across, step = width("00", size) + 2, _TALLEST // panel.row_pitch * panel.row_pitch
    texts = panel.row_numbers(across - 1, size).texts
    for piece in range(math.ceil(round(panel.height / step, 6))):
        start = piece * step
        if inside := [text for text in texts if start < text.y < start + step]:
            length, lettering = min(step, panel.height - start), Lettering.of(inside)
            yield Strip(_caption("Left", piece + 1), across, length, lettering.moved(0, -start))


def _across(name: str, line: Lettering) -> Iterator[Strip]:
    """A line of words, in as many pieces as the page's width makes it."""
    texts, number, border = list(line.texts), 1, LEAST_SIZE / 2
    while texts:
        start = texts[0].left - border
        fit = [text for text in texts if text.left + text.width + border - start < _RIGHT - _LEFT]
        length = fit[-1].left + fit[-1].width + border - start
        lettering = Lettering.of(fit).moved(-start, 0)
        yield Strip(_caption(name, number), length, 2 * LEAST_SIZE, lettering)
        texts, number = texts[len(fit) :], number + 1
