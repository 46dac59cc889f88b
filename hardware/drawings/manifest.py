"""What is made from what, and fingerprints that show when it is out of date.

Fingerprints let the tests notice a stale file without the programs that make it.
"""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from hardware.drawings.programs import KICAD, OPENSCAD, Program
from hardware.pcb import NAME
from host_sim.face import labels

HARDWARE = Path(__file__).resolve().parent.parent
WORDING = "the printed words"  # Stands among the files, for what labels.py and the menu make.
_BINARY = (".pdf", ".png", ".stl", ".zip")


class Job(NamedTuple):
    """The sources and outputs are glob patterns from the hardware folder."""

    sources: tuple[str, ...]
    outputs: tuple[str, ...]
    lettered: bool = False  # Whether it shows the face's labels.
    program: Program | None = None  # What it needs that pip cannot install.


def _code(*modules: str) -> tuple[str, ...]:
    return tuple(f"drawings/{module}.py" for module in modules)


def _pictures(*names: str) -> tuple[str, ...]:
    return tuple(f"images/{name}.png" for name in names)


_STRIP_CASE = tuple(
    f"case/{name}.scad"
    for name in ("dimensions", "printing", "shapes", "display", "buttons", "bought", "case")
)
_CASES = (*_STRIP_CASE, "keypad/case.scad", *_code("openscad"))
_TYPE = "../host_sim/face/lettering.py"
_FRAMES = ("../host_sim/face/frames.py", "../host_sim/face/panel.py")
_PAPER = (_TYPE, *_code("pdf"))
_ENGRAVING = (_TYPE, *_FRAMES, *_code("engraving"))

# In the order they must run.
JOBS = {
    "wiring": Job(_code("wiring", "sheet", "nets", "pico"), ("images/*.svg", "nets.json")),
    "boards": Job(
        (*_PAPER, *_code("breadboard", "breadboards", "board_pictures", "picture", "pico")),
        _pictures("breadboard", "perfboard"),
    ),
    "faceplate": Job(
        (*_PAPER, *_FRAMES, *_code("faceplate", "breadboards", "picture")),
        ("keypad/faceplate.pdf", *_pictures("faceplate", "stand-offs")),
        lettered=True,
    ),
    "geometry": Job(_CASES, ("case/geometry.json", "keypad/geometry.json"), program=OPENSCAD),
    "template": Job(
        ("case/geometry.json", *_PAPER, *_FRAMES, *_code("template", "case_lettering", "strips")),
        ("case/template.pdf",),
        lettered=True,
    ),
    "plain parts": Job(
        (*_CASES, *_code("prints")),
        (*(f"case/stl/{part}-*.stl" for part in ("grid", "deck", "base")), "keypad/stl/*.stl"),
        program=OPENSCAD,
    ),
    "lettered parts": Job(
        (*_STRIP_CASE, *_ENGRAVING, *_code("case_lettering", "openscad", "prints")),
        ("case/stl/face-*.stl", "case/stl/panel-*.stl"),
        lettered=True,
        program=OPENSCAD,
    ),
    "views": Job(
        (
            *_CASES,
            *_code("views"),
            *("case/views.scad", "case/stl/*.stl", "keypad/views.scad", "keypad/stl/*.stl"),
        ),
        _pictures("assembled", "exploded", "inside", "keypad-case"),
        lettered=True,
        program=OPENSCAD,
    ),
    "circuit board": Job(
        ("pcb/*.py", *_ENGRAVING, *_code("prints")),
        (
            *(f"pcb/kicad/{NAME}.kicad_{kind}" for kind in ("pro", "sch", "pcb")),
            *(f"pcb/kicad/{kind}-lib-table" for kind in ("sym", "fp")),
            *(f"pcb/kicad/{check}.json" for check in ("erc", "drc")),
            *(f"pcb/factory/{table}.csv" for table in ("parts", "placement")),
            *("pcb/factory/gerbers.zip", "pcb/factory/assembly.pdf"),
            *("pcb/stl/grid.stl", "pcb/stl/front.stl", "pcb/schematic.pdf", "pcb/board.png"),
        ),
        lettered=True,
        program=KICAD,
    ),
}


def stale(folder: Path, name: str) -> list[str]:
    """The job's files that have changed, come or gone since it last ran."""
    now, then = _fingerprints(folder, name), _load(folder).get(name, {})
    return sorted({path for path, _ in now.items() ^ then.items()})


def record(folder: Path, name: str) -> None:
    manifest = _load(folder) | {name: _fingerprints(folder, name)}
    text = json.dumps(manifest, indent=1, sort_keys=True) + "\n"
    (folder / "drawings" / "manifest.json").write_bytes(text.encode())


def _load(folder: Path) -> dict[str, dict[str, str]]:
    path = folder / "drawings" / "manifest.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def _fingerprints(folder: Path, name: str) -> dict[str, str]:
    found = {}
    for pattern in JOBS[name].sources + JOBS[name].outputs:
        for path in folder.glob(pattern):
            data = path.read_bytes()
            if path.suffix not in _BINARY:
                data = data.replace(b"\r\n", b"\n")
            found[path.relative_to(folder).as_posix()] = _digest(data)
    if JOBS[name].lettered:
        found[WORDING] = _digest(_wording().encode())
    return found


def _wording() -> str:
    """Only what is printed, so that a new comment or name in labels.py remakes nothing."""
    frames = labels.GUIDE, labels.whole_menu()
    return json.dumps([frames, labels.SECRET, labels.CODES_LEFT, list(labels.CONTROLS.values())])


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
