"""Checks a drive, carries out the plan, and tells the person what happened."""

from __future__ import annotations

import errno
import os
import shutil
from pathlib import Path

from rich.console import Console
from rich.progress import track

from host_sim.drive.contents import FIRMWARE, SETTINGS, Form, other_firmware
from host_sim.drive.deploy.board import check_board, warnings_for
from host_sim.drive.deploy.drive import find_drive
from host_sim.drive.install.plan import Plan, make_plan
from host_sim.drive.install.space import check_space
from host_sim.drive.install.steps import read_back
from host_sim.drive.version import CircuitPython
from host_sim.errors import UserError
from host_sim.locks import only_writer
from host_sim.output import say
from host_sim.pico import PICO_PINS
from mastermind.config.settings import Settings

_PICO_PINS = {name: pin for pin in PICO_PINS for name in pin.split()}
_REPAIR = (
    "If this keeps happening, try another cable, then repair the drive as docs/deploy.md says."
)


def deploy(drive: Path | None, form: Form, build: str | None = None) -> None:
    """Install or update the game on `drive`, or on the one board that is plugged in."""
    drive = (drive or find_drive()).resolve()
    with only_writer(drive):
        _deploy(drive, form, build)


def _deploy(drive: Path, form: Form, build: str | None) -> None:
    try:
        board = check_board(drive)
        files, notes = form.files_for(board, shutil.disk_usage(drive).total)
        plan = make_plan(drive, files, build)
        if plan.steps:
            if not os.access(drive, os.W_OK):
                raise _read_only(drive)
            check_space(drive, plan)
    except OSError as error:
        raise UserError(
            f"cannot read {error.filename or drive}: {error.strerror}. Nothing was changed. "
            f"Plug the board in again and retry. {_REPAIR}"
        ) from error
    say(*(other_firmware() or [f"Using the firmware in {FIRMWARE}."]))
    say(*(f"Warning: {line}" for line in warnings_for(board)), *notes)
    if plan.steps:
        _carry_out(drive, plan, build)
    _report(drive, plan, board)


def _carry_out(drive: Path, plan: Plan, build: str | None) -> None:
    option = f" --build {build}" if build else ""
    mend = f"Run `mastermind deploy{option}` again to mend the board."
    say(f"Writing to {drive}. Leave the board plugged in.")
    console = Console(stderr=True)
    quiet = not console.is_terminal
    done = 0
    try:
        for step in track(plan.steps, "Copying", console=console, transient=True, disable=quiet):
            step.apply(drive)
            done += 1
        for name, data in plan.copies.items():
            read_back(drive / name, data)
    except (KeyboardInterrupt, SystemExit):  # The command turns Ctrl-C into SystemExit.
        raise UserError(f"the copy was interrupted. {mend}") from None
    except OSError as error:
        # Windows admits that a drive is read-only only when something is written to it.
        if not done and error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise _read_only(drive) from error
        raise UserError(
            f"the copy to {drive} stopped: {error.strerror}. {mend} {_REPAIR}"
        ) from error


def _read_only(drive: Path) -> UserError:
    advice = "Eject it, plug the board in again and retry."
    if (drive / "boot.py").exists():
        advice += " If its boot.py calls storage.remount, remove that as docs/deploy.md says."
    return UserError(f"{drive} is read-only, so nothing was changed. {advice} {_REPAIR}")


def _report(drive: Path, plan: Plan, board: CircuitPython) -> None:
    said = plan.report()
    # Only now is the board known, so that its pins can be checked too.
    settings = Settings((drive / SETTINGS).read_bytes(), _PICO_PINS if board.is_pico else None)
    warnings = [f"Warning: {line}" for line in settings.warnings]
    say(*said, *(line for line in warnings if line not in said))
    if settings.fault:
        say(f"Warning: the lights and buttons stay off until {SETTINGS} is mended.")
    if not plan.steps:
        say(f"{drive} is up to date.")
        return
    say(f"Files copied and read back: {len(plan.copies)}. Old files removed: {len(plan.stale)}.")
    say("Eject the drive before you unplug it. `mastermind connect` opens the board's console.")
