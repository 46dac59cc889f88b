"""Runs KiCad."""

from pathlib import Path

from hardware.drawings.programs import KICAD, KICAD_PYTHON
from host_sim.errors import UserError


def cli(words: str, *more: str | Path) -> str:
    return KICAD.run(*words.split(), *more)


def require_version_9() -> None:
    version = cli("version")
    if not version.startswith("9."):
        raise UserError(f"this {KICAD.need}; {KICAD.command} is version {version}")


def fill_planes(board: Path) -> None:
    KICAD_PYTHON.run(Path(__file__).with_name("_fill_planes.py"), board)
