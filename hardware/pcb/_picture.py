"""Renders the finished board, with its front on and a game drawn in."""

from collections.abc import Iterator
from pathlib import Path

from manifold3d import Manifold
from PIL import Image

from hardware.pcb import _geometry as face
from hardware.pcb import _kicad, _placement, _prints
from hardware.pcb._board import ORIGIN
from hardware.pcb.sexpr import dump
from host_sim.face.lettering import Point

# A letter a light, from the top row. The rest are dark, down to the palette.
_GAME = ("vvvv..C", "RRGG..RR", "RYBG..RWWW", "BYRG..RRWW", "BRvv")
_PALETTE = "RGBYMW"
_COLOURS = {
    "R": "1 0.05 0.05",
    "G": "0.05 0.9 0.15",
    "B": "0.1 0.3 1",
    "Y": "1 0.85 0.05",
    "M": "1 0.1 0.85",
    "W": "1 1 1",
    "C": "0.05 0.85 0.85",
    "v": "0.35 0.25 0.55",
    ".": "0.27 0.27 0.28",
}
_PLASTIC, _METAL, _PICO_GREEN = "0.1 0.1 0.11", "0.7 0.7 0.72", "0.05 0.5 0.25"
_VRML_UNIT = 2.54  # Millimetres, as KiCad reads them.


def _shape(solid: Manifold, colour: str) -> str:
    mesh = solid.to_mesh()
    corners = mesh.vert_properties[mesh.tri_verts.flatten()] / _VRML_UNIT
    # No two triangles share a corner, or KiCad would smooth over the sharp edges.
    points = ",".join(f"{x:.4f} {y:.4f} {z:.4f}" for x, y, z in corners)
    faces = ",".join(f"{n},{n + 1},{n + 2},-1" for n in range(0, len(corners), 3))
    return (
        f"Shape {{ appearance Appearance {{ material Material {{ diffuseColor {colour} }} }}\n"
        f"geometry IndexedFaceSet {{ coord Coordinate {{ point [ {points} ] }}\n"
        f"coordIndex [ {faces} ] }} }}\n"
    )


def _block(at: Point, width: float, depth: float, top: float) -> Manifold:
    return Manifold.cube((width, depth, top), center=True).translate((at[0], -at[1], top / 2))


def _post(at: Point, diameter: float, top: float) -> Manifold:
    return Manifold.cylinder(top, diameter / 2, diameter / 2, 48).translate((at[0], -at[1], 0))


def _parts() -> Iterator[str]:
    """Plain shapes stand in for KiCad's 3D models, which take gigabytes to install."""
    for reference in _placement.PLACES:
        if reference.startswith("SW"):
            at = _placement.middle(reference)
            yield _shape(_block(at, 6, 6, 3.4), _METAL)
            yield _shape(_post(at, 3.5, 9.5), _PLASTIC)
    for chip in ("U2", "U3"):
        yield _shape(_block(_placement.middle(chip), 2, 2, 1.2), _PLASTIC)
    yield _shape(_post(_placement.middle("BZ1"), 12.2, 6.5), _PLASTIC)
    x, y = _placement.middle("U1")
    yield _shape(_block((x, y), 51, 21, 3.5), _PICO_GREEN)
    yield _shape(_block((x, y), 7, 7, 4.4), _PLASTIC)
    yield _shape(_block((x + 24, y), 5.6, 8, 6), _METAL)  # The USB socket.
    for pin in range(1, 41):
        yield _shape(_post(_placement.pads("U1", pin)[0], 1.6, 4.2), _METAL)


def render(board: Path, path: Path, scratch: Path) -> None:
    rows = dict(enumerate(_GAME)) | {face.PALETTE_ROW: _PALETTE}
    shapes = [_shape(_prints.front(), _PLASTIC), *_parts()]
    for column, row in face.chain():
        letter = rows.get(row, "").ljust(face.COLUMNS, ".")[column]
        paper = _prints.opening(column, row).extrude(0.1).translate((0, 0, _prints.GRID_HEIGHT))
        shapes.append(_shape(paper, _COLOURS[letter]))
    model, dressed = scratch / "front.wrl", scratch / "dressed.kicad_pcb"
    model.write_text("#VRML V2.0 utf8\n" + "".join(shapes), "utf-8")
    holder = (
        f'(footprint "front" (layer "F.Cu") (at {ORIGIN[0]} {ORIGIN[1]}) '
        f"(model {dump(model.as_posix())}))"
    )
    # KiCad's own models are left out even where they are installed, or parts would show twice.
    bare = board.read_text("utf-8").replace("${KICAD9_3DMODEL_DIR}", "absent")
    dressed.write_text(bare.rstrip().removesuffix(")") + holder + ")", "utf-8")
    _kicad.cli(
        "pcb render --width 2400 --height 2000 --rotate 335,0,0 --zoom 1.0 --perspective -o",
        path,
        dressed,
    )
    with Image.open(path) as large:
        small = large.crop(large.getbbox()).reduce(2)
    small.save(path, optimize=True)
