"""Runs OpenSCAD."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hardware.drawings.programs import OPENSCAD

Geometry = dict[str, Any]

CASES = ("case", "keypad")  # The folders of the strip build's case and the keypad build's.


def export_geometry(folder: Path) -> None:
    """Write each case's sizes where Python can read them."""
    for case in CASES:
        with tempfile.TemporaryDirectory() as scratch:
            echo = Path(scratch) / "geometry.echo"
            run(folder / case / "case.scad", echo, '-Dpart="geometry"')
            output = echo.read_text(encoding="utf-8")
        # A failed assertion lands in the echo file, and OpenSCAD still reports success.
        if not output.startswith("ECHO: ") or len(output.splitlines()) > 1:
            raise SystemExit(output)
        entries = json.loads(output.removeprefix("ECHO: "))
        lines = ",\n".join(f' "{key}": {json.dumps(value)}' for key, value in entries)
        (folder / case / "geometry.json").write_bytes(f"{{\n{lines}\n}}\n".encode())


def read_geometry(case: Path) -> Geometry:
    geometry: Geometry = json.loads((case / "geometry.json").read_bytes())
    return geometry


def run(source: Path, output: Path, *options: str) -> None:
    under: tuple[str, ...] = ()
    if output.suffix == ".png" and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        if not shutil.which("xvfb-run"):
            raise SystemExit("OpenSCAD needs a display for pictures: install xvfb.")
        under = "xvfb-run", "--auto-servernum"
    OPENSCAD.run("--hardwarnings", "-o", output, *options, source, under=under)
