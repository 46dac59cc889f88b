"""The guides' pictures of the cases, rendered by OpenSCAD from the STLs."""

import json
import tempfile
from pathlib import Path

from PIL import Image

from hardware.drawings import case_lettering, engraving, openscad, prints

# A view's case, its size in pixels, and its camera: target x, y, z, rotation x, y, z, distance.
VIEWS = {
    "assembled": ("case", (1200, 960), "10,52,8,32,0,-12,900"),
    "exploded": ("case", (1200, 1060), "40,10,95,64,0,-30,1300"),
    "inside": ("case", (1000, 980), "2,62,10,14,0,0,850"),
    "keypad-case": ("keypad", (1000, 1000), "105,-200,50,62,0,-25,1080"),
}


def render(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        paint = Path(scratch) / "paint.stl"
        _save_paint(folder, paint)
        for view, (case, (width, height), camera) in VIEWS.items():
            png = folder / "images" / f"{view}.png"
            openscad.run(
                folder / case / "views.scad",
                png,
                f'-Dview="{view}"',
                f"-Dpaint={json.dumps(paint.as_posix())}",
                f"--camera={camera}",
                f"--imgsize={2 * width},{2 * height}",
                f"--projection={'ortho' if view == 'inside' else 'perspective'}",
                "--colorscheme=Nature",
            )
            # OpenSCAD does not smooth edges, so draw double and shrink.
            with Image.open(png) as large:
                small = large.convert("RGB").reduce(2)
            small.save(png, optimize=True)


def _save_paint(folder: Path, path: Path) -> None:
    """What the maker rubs into the engraving."""
    geometry = openscad.read_geometry(folder / "case")
    lettering = case_lettering.face(geometry) + case_lettering.panel(geometry)
    top = geometry["height"]
    prints.save(engraving.solid(lettering, top - geometry["engraving"], top - 0.02), path)
