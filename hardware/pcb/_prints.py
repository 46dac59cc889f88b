"""The light grid and the front that holds it. Here y is up, and z is 0 on top of the board."""

from pathlib import Path

from manifold3d import CrossSection, Manifold

from hardware.drawings.prints import save
from hardware.pcb import _geometry as face
from host_sim.face.lettering import Point

GRID_HEIGHT = 6.0
_WALL, _PLATE = 1.2, 1.2
# The front's skirt stops this far above the board, so that the screws clamp the grid and paper.
_SQUEEZE = 0.2
_BOSS_RADIUS, _PILOT_RADIUS = 3.8, 1.35  # An M3 screw cuts its own thread in the pilot hole.
_PILOT_DEPTH = 6.0
_SIDES = 40

_CELLS = [(column, row) for row in range(face.ROWS) for column in range(face.COLUMNS)]


def _at(shape: CrossSection, point: Point) -> CrossSection:
    return shape.translate((point[0], -point[1]))


def _rounded(width: float, height: float, radius: float) -> CrossSection:
    corner, x, y = CrossSection.circle(radius, _SIDES), width / 2 - radius, height / 2 - radius
    return CrossSection.batch_hull([corner.translate((a, b)) for a in (-x, x) for b in (-y, y)])


def _around_lights(margin: float, radius: float) -> CrossSection:
    size = face.RIGHT - face.LEFT + 2 * margin, face.BOTTOM - face.TOP + 2 * margin
    middle = (face.LEFT + face.RIGHT) / 2, (face.TOP + face.BOTTOM) / 2
    return _at(_rounded(*size, radius), middle)


def _slab(shape: CrossSection, bottom: float, top: float) -> Manifold:
    return shape.extrude(top - bottom).translate((0, 0, bottom))


def opening(column: int, row: int) -> CrossSection:
    """Each kind of light has a shape of its own, so that colour is never the only cue."""
    if row == face.PALETTE_ROW:
        shape = _rounded(8.4, 6.6, 1)
    elif column == face.MARK_COLUMN:
        shape = _rounded(4.4, 8, 1)
    else:
        shape = CrossSection.circle(4.4 if column < face.MARK_COLUMN else 3.2, _SIDES)
    return _at(shape, face.light(column, row))


def grid() -> Manifold:
    shape = _around_lights((face.PITCH + _WALL) / 2, 0.6)
    cell = CrossSection.square((face.PITCH - _WALL,) * 2, center=True)
    for column, row in _CELLS:
        shape -= _at(cell, face.light(column, row))
    return _slab(shape, 0, GRID_HEIGHT)


def front() -> Manifold:
    outline, pilots = _around_lights(face.RIM, 1.5), CrossSection()
    for x, y in face.SCREWS:
        # Each boss reaches from its screw to the nearest corner light.
        light = min(max(x, face.LEFT), face.RIGHT), min(max(y, face.TOP), face.BOTTOM)
        boss = CrossSection.circle(_BOSS_RADIUS, _SIDES)
        outline += (_at(boss, (x, y)) + _at(boss, light)).hull()
        pilots += _at(CrossSection.circle(_PILOT_RADIUS, _SIDES), (x, y))
    openings = CrossSection()
    for column, row in _CELLS:
        openings += opening(column, row)
    top = GRID_HEIGHT + _PLATE
    return (
        _slab(outline, _SQUEEZE, top)
        - _slab(_around_lights(face.RIM - _WALL, 0.3), 0, GRID_HEIGHT)
        - _slab(openings, 0, top + 1)
        - _slab(pilots, 0, _PILOT_DEPTH)
    )


def export(folder: Path) -> None:
    """Write each part as it should lie on the bed: the front prints face down."""
    folder.mkdir()
    for name, solid in (("grid", grid()), ("front", front().rotate((0, 180, 0)))):
        x, y, z = solid.bounding_box()[:3]
        save(solid.translate((-x, -y, -z)), folder / f"{name}.stl")
