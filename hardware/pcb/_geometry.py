"""Where things are on the face, in millimetres from the board's top left corner, with y down."""

import math

from host_sim.face.lettering import Point
from host_sim.face.panel import NUMBERED_BUTTONS, Panel
from mastermind.config.layout import Layout

WIDTH, HEIGHT, CORNER_RADIUS = 225.0, 189.0, 3.0

COLUMNS, ROWS, PITCH = 11, 12, 11.0
PANEL = Panel(Layout(COLUMNS, ROWS), PITCH, PITCH)
MARK_COLUMN = PANEL.layout.slots
PALETTE_ROW = ROWS - 1
COLOURS = NUMBERED_BUTTONS
# From the middle of an outer light to the outside of the printed front.
RIM = 7.6

COLOUR_BUTTON_Y, CONTROL_Y = 156.0, 174.0


def light(column: float, row: float) -> Point:
    return 46 + PITCH * column, 20 + PITCH * row


LEFT, TOP = light(0, 0)
RIGHT, BOTTOM = light(COLUMNS - 1, ROWS - 1)

# These hold the front.
SCREWS = ((LEFT, TOP - 11), (RIGHT, TOP - 11), (LEFT - 11, BOTTOM), (RIGHT + 11, BOTTOM))


def colour_button(index: int) -> Point:
    return light(index, PALETTE_ROW)[0], COLOUR_BUTTON_Y


def control_button(index: int) -> Point:
    return light(MARK_COLUMN + 1.5 * index, 0)[0], CONTROL_Y


def chain() -> list[tuple[int, int]]:
    """Each light's column and row, in the order of the data. It starts nearest the Pico."""
    return [
        (column, row)
        for row in reversed(range(ROWS))
        for column in range(COLUMNS)[:: -1 if runs_left(row) else 1]
    ]


def runs_left(row: int) -> bool:
    return (PALETTE_ROW - row) % 2 == 0


def moved(origin: Point, offset: Point, degrees: float = 0) -> Point:
    """The point at an offset that is first turned anticlockwise, as KiCad turns a part."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y = offset
    return round(origin[0] + x * cos + y * sin, 4), round(origin[1] - x * sin + y * cos, 4)
