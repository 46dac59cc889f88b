"""The board's lights as the eye sees them, from the bytes on the pixel wire alone."""

from __future__ import annotations

from typing import NamedTuple

from host_sim.board import SimulatedBoard
from host_sim.lights import Rgb, pixels_on_wire
from host_sim.screen_colours import seen_colour
from mastermind.ui.palette import full_level

_EYE = 0.6  # Half the light looks more than half as bright.


class Glow(NamedTuple):
    rgb: Rgb = (0, 0, 0)  # The hue, as a screen shows it at full strength.
    strength: float = 0  # From 0 to 1.


class Scene(NamedTuple):
    rows: tuple[tuple[Glow, ...], ...]  # Without the dark margins of a wide panel.
    pressed: tuple[str, ...] = ()


def scene_of(board: SimulatedBoard) -> Scene:
    layout = board.settings.layout
    grid = [
        row[layout.margin :][: layout.columns]
        for row in pixels_on_wire(board.settings, board.pico.wire)
    ]
    lit = {rgb for row in grid for rgb in row if any(rgb)}
    # The eye adapts to the brightest light, unless the whole board has been dimmed.
    full = max([full_level(board.settings), *map(sum, lit)])
    glows = {rgb: Glow(seen_colour(rgb), round((sum(rgb) / full) ** _EYE, 2)) for rgb in lit}
    rows = tuple(tuple(glows.get(rgb, Glow()) for rgb in row) for row in grid)
    return Scene(rows, tuple(name for name in board.buttons if board.is_down(name)))
