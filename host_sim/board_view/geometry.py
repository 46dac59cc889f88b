"""Where every light, button and word is on the drawn face, for any layout. Data, not drawing."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum

from host_sim.face import labels
from host_sim.face.frames import Frame, frame
from host_sim.face.lettering import Box, Lettering, Point, Text
from host_sim.face.panel import Panel
from mastermind.config.settings import Settings
from mastermind.ui.keys import CONTROL_NAMES

# What lies under a point: ("button", name), ("hole", x, y), or ("label", page, number).
Target = tuple[str, str] | tuple[str, int, int]

SIZE = (790, 572)
CASE_BOX: Box = (6, 4, 784, 562)
_GRID: Box = (166, 38, 582, 458)
_GUIDE_ROOM: Box = (18, 12, 134, 554)
_MENU_ROOM: Box = (590, 12, 772, 554)
_WIDEST_PITCH = 37
_TYPE_SIZE = 14
_COLOUR_RADIUS, _LEAST_COLOUR_RADIUS, _CONTROL_RADIUS = 15, 10, 17
_CONTROL_STEP = 90
_KEY_STEP = (66, 34)
_KEY_GAP = 5
_NUMBERS_HEIGHT = 30  # Between the lights and a keypad.


class Opening(Enum):
    """The holes in the case: half width, half height and corner radius, in pitches."""

    CODE = (0.40, 0.40, 0.40)
    MARK = (0.11, 0.30, 0.11)
    KEY = (0.25, 0.25, 0.25)
    PALETTE = (0.38, 0.26, 0.10)


@dataclass(frozen=True)
class Button:
    centre: Point
    radius: float


@dataclass(frozen=True)
class Key:
    """A keypad's key. It has no `button` if the game does not use it."""

    box: Box
    legend: str
    button: str


class Geometry:
    """A board has either round `buttons` or the `keys` of a keypad."""

    def __init__(self, settings: Settings) -> None:
        self.layout = layout = settings.layout
        left, top, right, bottom = _GRID
        key_rows = len(settings.keypad_rows)
        if key_rows:
            bottom = _MENU_ROOM[3] - _KEY_GAP - key_rows * _KEY_STEP[1] - _NUMBERS_HEIGHT
        self.pitch = min(
            _WIDEST_PITCH, (right - left) / layout.columns, (bottom - top) / layout.height
        )
        self._panel = panel = Panel(layout, self.pitch, self.pitch)
        self._left = (left + right - panel.width) / 2
        self._colours = settings.colour_buttons
        self.keys = _place_keys(settings, top + panel.height + _NUMBERS_HEIGHT)
        self.buttons = {} if self.keys else self._place_buttons(settings)
        menu = _menu_frame()
        self.label_boxes = menu.menu_boxes
        by_lights = panel.headings(-12, _TYPE_SIZE) + panel.row_numbers(-4, _TYPE_SIZE)
        if self.keys:  # No key stands under its light, so the lights are numbered.
            by_lights += panel.button_numbers(panel.height + 8, _TYPE_SIZE)
        controls = [name for name in labels.CONTROLS if name in self.buttons]
        self.lettering = (
            frame(labels.GUIDE, _GUIDE_ROOM, _TYPE_SIZE).lettering
            + menu.lettering
            + by_lights.moved(self._left, top)
            + Lettering.of(map(self._control_label, controls))
        )

    def centre(self, x: float, y: float) -> Point:
        return self._left + self._panel.x(x), _GRID[1] + self._panel.y(y)

    def opening(self, x: int, y: int) -> Opening:
        layout = self.layout
        if y == layout.height - 1:
            return Opening.PALETTE
        if x < layout.slots:
            return Opening.CODE
        return Opening.MARK if x < layout.keys_at else Opening.KEY

    def target_at(self, point: Point) -> Target | None:
        """A palette light counts as its button, and so does the word under a button."""
        across, down = point
        for name, button in self.buttons.items():
            x, y = button.centre
            reach = 2 * button.radius if name in labels.CONTROLS else button.radius + 2
            if abs(across - x) <= reach and -button.radius - 2 <= down - y <= reach + 4:
                return "button", name
        for key in self.keys:
            left, top, right, bottom = key.box
            if key.button and left <= across < right and top <= down < bottom:
                return "button", key.button
        for (page, number), (left, top, right, bottom) in self.label_boxes.items():
            if left <= across < right and top <= down < bottom:
                return "label", page, number
        x = math.floor((across - self._left) / self.pitch)
        y = math.floor((down - _GRID[1]) / self.pitch)
        if not (0 <= x < self.layout.columns and 0 <= y < self.layout.height):
            return None
        if y < self.layout.height - 1:
            return "hole", x, y
        return ("button", str(x + 1)) if x < self._colours else None

    def _place_buttons(self, settings: Settings) -> dict[str, Button]:
        # Under their lights, unless the lights are too close together for that.
        radius = max(_LEAST_COLOUR_RADIUS, min(_COLOUR_RADIUS, self.pitch / 2 - 2))
        step, colours = max(self.pitch, 2 * radius + 4), settings.colour_buttons
        first, y = self.centre(0, self.layout.height - 0.5)
        first = min(first, _GRID[2] - radius - step * (colours - 1))
        buttons = {str(n + 1): Button((first + n * step, y + 18), radius) for n in range(colours)}
        controls = [name for name in labels.CONTROLS if _control_pins(settings)[name]]
        first = (_GRID[0] + _GRID[2] - _CONTROL_STEP * (len(controls) - 1)) / 2
        for n, name in enumerate(controls):
            buttons[name] = Button((first + n * _CONTROL_STEP, y + 62), _CONTROL_RADIUS)
        return buttons

    def _control_label(self, name: str) -> Text:
        x, y = self.buttons[name].centre
        return Text(x, y + _CONTROL_RADIUS + 11, labels.CONTROLS[name], _TYPE_SIZE)


def _control_pins(settings: Settings) -> dict[str, str]:
    return dict(zip(map(str.lower, CONTROL_NAMES), settings.control_pins, strict=True))


def _place_keys(settings: Settings, top: float) -> list[Key]:
    names = {pins: str(number) for number, pins in enumerate(settings.colour_pins, 1)}
    names |= {pins: name for name, pins in _control_pins(settings).items()}
    columns, (across, down) = len(settings.keypad_columns), _KEY_STEP
    left, keys = (_GRID[0] + _GRID[2] - columns * across + _KEY_GAP) / 2, []
    for n, (legend, pins) in enumerate(
        zip(settings.keypad_keys, settings.keypad_joins, strict=True)
    ):
        x, y = left + n % columns * across, top + n // columns * down
        box = x, y, x + across - _KEY_GAP, y + down - _KEY_GAP
        keys.append(Key(box, legend.strip(".-"), names.get(pins, "")))
    return keys


def _menu_frame() -> Frame:
    """Unlike print, a window can be enlarged, so here a maker's longer menu gets smaller type."""
    sections = labels.whole_menu()
    line = (_MENU_ROOM[3] - _MENU_ROOM[1]) / sum(1 + len(each.lines) for each in sections)
    return frame(sections, _MENU_ROOM, min(_TYPE_SIZE, 0.83 * line))
