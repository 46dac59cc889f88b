"""Which CircuitPython a drive belongs to. The board writes that in boot_out.txt as it starts."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"  # Only a bootloader's drive has this.
_VERSION = re.compile(r"CircuitPython ((\d{1,4})\.(\d{1,4})\.(\d{1,4})[\w.+-]*)")


@dataclass(frozen=True)
class CircuitPython:
    name: str  # Such as "10.0.0-beta.3".
    version: tuple[int, int, int]
    board: str | None

    @property
    def is_pico(self) -> bool:
        return (self.board or "").startswith("raspberry_pi_pico")


def circuitpython_of(drive: Path) -> CircuitPython | None:
    path = drive / BOOT_OUT
    return circuitpython_in(path.read_text("utf-8", "replace") if path.is_file() else "")


def circuitpython_in(text: str) -> CircuitPython | None:
    found = _VERSION.search(text)
    if not found:
        return None
    board = re.search(r"Board ID:(\S+)", text)
    version = int(found[2]), int(found[3]), int(found[4])
    return CircuitPython(found[1], version, board[1] if board else None)
