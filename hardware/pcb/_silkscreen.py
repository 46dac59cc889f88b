"""The face's words on the board, as filled outlines of the font that the other builds use."""

from collections.abc import Iterator

import numpy as np

from hardware.drawings import engraving
from hardware.pcb import _geometry as face
from hardware.pcb._geometry import PANEL
from host_sim.face import labels
from host_sim.face.frames import frame
from host_sim.face.lettering import LEAST_SIZE, Box, Lettering, Point, Text

# The front stands 7 mm tall. It would hide closer lettering from a player who sits to one side.
_CLEAR = face.RIM + 3
# The lights show 6 mm above the board, so a seated player sees them shifted away from the board's
# near edge. The row numbers shift by as much as that is from 27 degrees off the vertical.
_SHIFT = 3
_BELOW_BUTTON = 6.5  # There the button does not hide its name from the player.

# The bare parts of the board: between the front, the parts and the marks for the assembly machine.
_GUIDE_ROOM: Box = (1.2, 1.5, 29.6, 171)
_MENU_ROOM: Box = (169, 1.5, 223, 135)
_READY_MADE_ROOM: Box = (165.5, 148, 223.5, 160)
_HELP_ROOM: Box = (40, 166, 91, 187.5)

# Rings on the back, for stick-on feet. Those near the buttons keep the board from flexing.
FEET: tuple[Point, ...] = (
    *((x, 12.0) for x in (14.0, face.WIDTH - 14)),
    (14, 168),
    (face.WIDTH - 14, 152),
    *((x, 168.0) for x in (55.0, 88.0, 162.0)),
    (face.light(7.25, 0)[0], 165),
)


def lettering() -> Lettering:
    size, (left, top) = LEAST_SIZE, face.light(-0.5, -0.5)
    words = PANEL.row_numbers(face.PITCH / 2 - _CLEAR, size).moved(left, top - _SHIFT)
    # A screw's boss stands where the meter's heading would end.
    headings = PANEL.secret_heading(3.5, size) + PANEL.meter_heading(3.5, size, lights=4)
    words += headings.moved(left, 0)
    words += PANEL.button_numbers(face.COLOUR_BUTTON_Y + _BELOW_BUTTON, size).moved(left, 0)
    for index, name in enumerate(labels.CONTROLS.values()):
        x, y = face.control_button(index)
        words += Lettering.of([Text(x, y + _BELOW_BUTTON, name, size)])
    for sections, room in (
        (labels.GUIDE, _GUIDE_ROOM),
        (labels.menu(), _MENU_ROOM),
        ([labels.READY_MADE], _READY_MADE_ROOM),
        ([labels.MENU_HELP], _HELP_ROOM),
    ):
        words += frame(sections, room, size).lettering
    return words


def polygons() -> Iterator[tuple[Point, ...]]:
    """KiCad's polygons have no holes, so a slit of no width joins each hole to its outline."""
    for shape in engraving.outlines(lettering()).decompose():
        outline, *holes = sorted(shape.to_polygons(), key=lambda ring: ring[:, 0].min())
        for hole in holes:
            distances = np.linalg.norm(outline[:, None] - hole[None], axis=2)
            here, there = np.unravel_index(distances.argmin(), distances.shape)
            around = np.roll(hole, -there, axis=0)
            outline = np.vstack([outline[: here + 1], around, around[:1], outline[here:]])
        yield tuple((float(x), float(-y)) for x, y in outline)
