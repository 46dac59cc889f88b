"""`mastermind deploy`."""

from __future__ import annotations

from pathlib import Path

from host_sim.drive.circuitpython import check_board, console_warnings, warnings_for
from host_sim.drive.contents import CODE, FIRMWARE, other_firmware
from host_sim.drive.finding import find_drive
from host_sim.drive.options import DriveOptions
from host_sim.drive.update import update
from host_sim.locks import only_writer
from host_sim.output import say

_RUN_AFTER_CODE = ("main.py", "main.txt")


def deploy(drive: Path | None, options: DriveOptions) -> None:
    """Install or update the game on `drive`, or on the one board that is plugged in."""
    drive = (drive or find_drive()).resolve()
    with only_writer(drive):
        board = check_board(drive)
        say(*(other_firmware() or [f"Using the firmware in {FIRMWARE}."]), *warnings_for(board))
        has_changed = update(drive, board, options)
        say(*console_warnings(drive))
        if not has_changed:
            say(f"{drive} is up to date.")
            return
    for name in _RUN_AFTER_CODE:
        if (drive / name).exists():
            say(f"Left {name} alone. CircuitPython ignores it while there is a {CODE}.")
    say("The game is copied, and was read back.")
    say("Eject the drive before you unplug it. `mastermind connect` opens the board's console.")
    say("`mastermind setup` finds how the lights and buttons are wired.")
