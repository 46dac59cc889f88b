"""Makes every file of the circuit board."""

import shutil
import tempfile
from pathlib import Path

from hardware.drawings.manifest import JOBS
from hardware.pcb import NAME, _factory, _kicad, _picture, _prints, _project


def export(folder: Path) -> None:
    _kicad.require_version_9()
    # Nothing is replaced until all of it is made, so a failure leaves a board that can be ordered.
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        _make(scratch / "pcb", scratch)
        for name in JOBS["circuit board"].outputs:
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(scratch / name, folder / name)


def _make(made: Path, scratch: Path) -> None:
    made.mkdir()
    project = made / "kicad"
    board = project / f"{NAME}.kicad_pcb"
    _project.make(project, scratch)
    _project.check(project)
    _kicad.cli("sch export pdf -o", made / "schematic.pdf", project / f"{NAME}.kicad_sch")
    _factory.export(board, made / "factory", scratch)
    _prints.export(made / "stl")
    _picture.render(board, made / "board.png", scratch)
