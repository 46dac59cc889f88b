"""The face as HTML. Each element carries its place in the window, and its row and column.

style.css uses the first on a wide screen, and the second on a phone.
"""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

from host_sim.face import canvas, labels
from host_sim.face.geometry import SIZE, Geometry
from host_sim.face.lettering import Box
from mastermind.config.settings import Settings

_COLOURS = {
    "backdrop": canvas.BACKDROP,
    "case": canvas.CASE,
    "hole": canvas.HOLE,
    "ink": canvas.INK,
    "faint-ink": canvas.FAINT_INK,
    "accent": canvas.ACCENT,
}
_KEYS = {"menu": "M", "hint": "H", "back": "Backspace", "enter": "Enter"}


def face_markup() -> str:
    geometry = _geometry()
    parts = (_print, _row_numbers, _lamps, _labels, _buttons)
    return "\n".join(element for part in parts for element in part(geometry))


def face_style() -> str:
    """The variables that style.css reads."""
    geometry = _geometry()
    layout = geometry.layout
    colours = {name: "rgb({} {} {})".format(*rgb) for name, rgb in _COLOURS.items()}
    numbers = _variables(
        width=SIZE[0],
        height=SIZE[1],
        pitch=geometry.pitch,
        slots=layout.slots,
        rows=layout.height - 1,
    )
    return ":root{" + "".join(f"--{n}:{value};" for n, value in colours.items()) + numbers + "}\n"


def _geometry() -> Geometry:
    settings = Settings()
    return Geometry(settings.layout, settings.colour_buttons)


def _variables(**values: float) -> str:
    return ";".join(f"--{name}:{value:g}" for name, value in values.items())


def _print(geometry: Geometry) -> Iterator[str]:
    for text in geometry.lettering.texts:
        style = _variables(x=text.x, y=text.y, size=text.size)
        yield (
            f'<span class="print {text.align}{" bold" * text.bold}" style="{style}"'
            f' aria-hidden="true">{escape(text.words)}</span>'
        )
    for rule in geometry.lettering.rules:
        yield f'<span class="print rule" style="{_box(rule)}"></span>'


def _box(box: Box) -> str:
    left, top, right, bottom = box
    return _variables(x=(left + right) / 2, y=(top + bottom) / 2, w=right - left, h=bottom - top)


def _row_numbers(geometry: Geometry) -> Iterator[str]:
    for row in range(geometry.layout.height - 1):
        yield (f'<span class="number" style="--row:{row}" aria-hidden="true">{row or "?"}</span>')


def _lamps(geometry: Geometry) -> Iterator[str]:
    layout = geometry.layout
    for row in range(layout.height):
        for column in range(layout.columns):
            (x, y), opening = geometry.centre(column, row), geometry.opening(column, row)
            across, down, corner = opening.value
            style = _variables(
                x=x, y=y, column=column, row=row, across=across, down=down, corner=corner
            )
            action = f'data-target="hole {column} {row}"'
            if row == layout.height - 1:  # A palette light counts as its button.
                name = str(column + 1)
                action = f'data-button="{name}"' if name in geometry.buttons else ""
            yield (
                f'<span class="lamp {opening.name.lower()}" style="{style}" {action}'
                ' aria-hidden="true"><b></b></span>'
            )


def _labels(geometry: Geometry) -> Iterator[str]:
    for (page, number), box in geometry.label_boxes.items():
        words = labels.label(labels.names_on(page)[number]) if number else labels.PAGES[page]
        # Tab passes these by, because Menu and a number do the same.
        yield (
            f'<button type="button" class="label{"" if number else " faint"}"'
            f' style="{_box(box)};--row:{number}" tabindex="-1" data-page="{page}"'
            f' data-target="label {page} {number}">{escape(words)}</button>'
        )


def _buttons(geometry: Geometry) -> Iterator[str]:
    for group, is_control in (("colours", False), ("controls", True)):
        yield f'<div class="{group}">'
        for name, button in geometry.buttons.items():
            if (name in labels.CONTROLS) == is_control:
                style = _variables(x=button.centre[0], y=button.centre[1], radius=button.radius)
                yield (
                    f'<button type="button" style="{style}" data-button="{name}"'
                    f' aria-keyshortcuts="{_KEYS.get(name, name)}">'
                    f"<b><span>{escape(labels.CONTROLS.get(name, name))}</span></b>"
                    "<small></small></button>"
                )
        yield "</div>"
