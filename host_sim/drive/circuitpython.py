"""Which CircuitPython a drive belongs to, and whether the game can run on it."""

from __future__ import annotations

import ast
import os
import re
from dataclasses import dataclass
from pathlib import Path

from host_sim.errors import UserError

BOOT_OUT = "boot_out.txt"  # The board writes its version there as it starts.
BOOTLOADER_INFO = "INFO_UF2.TXT"  # Only a bootloader's drive has this.
_VERSION = re.compile(r"CircuitPython ((\d{1,4})\.(\d{1,4})\.(\d{1,4})[\w.+-]*)")
INSTALL = "copy your model's .uf2 file from https://circuitpython.org/downloads"
_UPGRADE = f"Save your files, hold BOOTSEL while you plug the board in, and {INSTALL} to it."
_OLDEST, _NEWEST = 9, 10
_CONSOLE_OFF = re.compile(r"usb_cdc\.disable\(|(usb_cdc\.)?enable\(.*console=(False|0)")
_PICO_W = "raspberry_pi_pico_w"
# Earlier versions set RAM aside for network buffers, whether or not Wi-Fi is used.
_OLDEST_ADVISED, _ADVISED = (9, 2, 5), "9.2.5"
# The kilobytes of RAM in chips that run CircuitPython, but cannot hold the game. A Pico has 264.
_SMALL_CHIPS = {
    "samd21": 32, "saml22": 32, "stm32f401": 96, "stm32f411": 128,
    "nrf52833": 128, "imxrt1011": 128,
}  # fmt: skip


@dataclass(frozen=True)
class CircuitPython:
    name: str  # Such as "10.0.0-beta.3".
    version: tuple[int, int, int]
    board: str | None
    chip: str = ""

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
    chip = re.search(r"CircuitPython .* with (\w+)", text)
    return CircuitPython(found[1], version, board[1] if board else None, chip[1] if chip else "")


def check_board(drive: Path) -> CircuitPython:
    """Raises UserError if the game cannot run here."""
    if not drive.is_dir():
        raise UserError(f"{drive} is not a drive or folder. Leave it out to search for the board.")
    refuse_bootloader(drive)
    found = circuitpython_of(drive)
    if not found:
        raise UserError(
            f"{drive} has no {BOOT_OUT} that names a CircuitPython version. If it is the board's "
            "drive, plug the board in again, which writes that file. To fill an ordinary folder, "
            "use `mastermind bundle`."
        )
    check_version(drive, found)
    return found


def check_version(drive: Path, found: CircuitPython) -> None:
    """`drive` is where it was found, which may also be a UF2 file."""
    for chip, kilobytes in _SMALL_CHIPS.items():
        if chip in found.chip.lower():
            raise UserError(
                f"{drive} is a board with a {found.chip} chip, whose {kilobytes} KB of memory is "
                "too little for the game. Use a Pico, or another board with about 256 KB or more."
            )
    if found.board == _PICO_W and found.version < _OLDEST_ADVISED:
        raise UserError(
            f"{drive} is a Pico W with CircuitPython {found.name}, which leaves too little memory "
            f"for the game. Install {_ADVISED} or later. {_UPGRADE}"
        )
    if found.version[0] < _OLDEST:
        raise UserError(
            f"{drive} has CircuitPython {found.name}, and the game needs {_OLDEST} or {_NEWEST}. "
            f"{_UPGRADE}"
        )


def warnings_for(found: CircuitPython) -> list[str]:
    """Reasons why the game might not run."""
    warnings = []
    if found.version[0] > _NEWEST:
        warnings.append(f"the game is made for CircuitPython up to {_NEWEST}, not {found.name}.")
    if found.version < _OLDEST_ADVISED:
        warnings.append(
            f"CircuitPython {found.name} is older than {_ADVISED}. It leaves less memory, and on "
            "some boards it misreads a keypad or crashes while saving. Install a later one."
        )
    if found.board and not found.is_pico:
        warnings.append(
            f"{found.board} is not a Pico, so check the pins in settings.toml. The promises about "
            "power cuts and wear hold only if its chip is an RP2040 or RP2350."
        )
    return [f"Warning: {line}" for line in warnings]


def console_warnings(drive: Path) -> list[str]:
    """CircuitPython runs the first of these files at power-on, before the game."""
    found = [drive / name for name in ("boot.py", "boot.txt") if (drive / name).is_file()]
    try:
        nodes = ast.walk(ast.parse(found[0].read_bytes() if found else ""))
    except (SyntaxError, ValueError):
        return []  # Then none of it runs.
    if not any(_CONSOLE_OFF.match(ast.unparse(n)) for n in nodes if isinstance(n, ast.Call)):
        return []
    path = found[0]
    return [
        f"Warning: {path.name} turns off the USB console, which `mastermind connect`, `setup` and "
        f"`backup` need. Take the usb_cdc line out of {path}, and plug the board in again."
    ]


def refuse_bootloader(mount: Path) -> None:
    if os.path.isfile(mount / BOOTLOADER_INFO):  # Unlike Path.is_file, this never raises.
        raise UserError(
            f"the board at {mount} is in its bootloader. To install CircuitPython, {INSTALL} "
            "to that drive. If it is installed already, plug the board in without holding "
            "BOOTSEL. Run this again once CIRCUITPY appears."
        )
