"""The complete contents of the CIRCUITPY drive, libraries included."""

from __future__ import annotations

from pathlib import Path

from host_sim.drive.compile import find_compiler
from host_sim.drive.contents import SETTINGS, compiled_files, is_our_code, source_files
from host_sim.drive.install.target import write_target

__all__ = ["SETTINGS", "contents", "is_our_code", "write_bundle"]


def contents(*, compiled: bool = False) -> dict[str, bytes]:
    """Each file's bytes by its path on the drive, with code.py last.

    Raises UserError if they are to be compiled and cannot be.
    """
    return compiled_files(find_compiler()) if compiled else source_files()


def write_bundle(target: Path, *, compiled: bool = False, build: str | None = None) -> list[str]:
    """Write a .zip file or a folder. Returns a line for each of the person's files that it met."""
    return write_target(target, contents(compiled=compiled), build)
