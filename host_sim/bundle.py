"""The firmware and its libraries, as the simulator and the page run them."""

from __future__ import annotations

from host_sim.drive.compile import find_compiler
from host_sim.drive.contents import SETTINGS, compiled_files, firmware_files

__all__ = ["SETTINGS", "contents"]


def contents(*, compiled: bool = False) -> dict[str, bytes]:
    """Each file's bytes by its path on the drive, with code.py last.

    Raises UserError if they are to be compiled and cannot be.
    """
    if compiled:
        return {SETTINGS: firmware_files()[SETTINGS]} | compiled_files(find_compiler())
    return dict(firmware_files())
