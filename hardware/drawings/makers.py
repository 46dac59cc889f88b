"""Does the manifest's jobs."""

from pathlib import Path

from hardware.drawings import (
    board_pictures,
    faceplate,
    manifest,
    openscad,
    prints,
    template,
    views,
    wiring,
)
from hardware.pcb import files
from host_sim.output import say

_MAKERS = {
    "wiring": wiring.draw,
    "boards": board_pictures.draw,
    "faceplate": faceplate.draw,
    "geometry": openscad.export_geometry,
    "template": template.draw,
    "plain parts": prints.export_plain,
    "lettered parts": prints.export_lettered,
    "views": views.render,
    "circuit board": files.export,
}


def make(folder: Path, name: str) -> None:
    say(f"{name}: making")
    _MAKERS[name](folder)
    manifest.record(folder, name)


def make_stale(folder: Path, everything: bool = False) -> None:
    """A job that lacks its program is skipped, and stays out of date."""
    for name, job in manifest.JOBS.items():
        if not (everything or manifest.stale(folder, name)):
            say(f"{name}: up to date")
        elif job.program and not job.program.is_installed():
            say(f"{name}: skipped, as it {job.program.need}")
        else:
            make(folder, name)
