"""Brings a drive or a folder up to date: first a copy on the computer, then the game's files.

The drive may be cut off after any step. The board then runs the old game, the new one or the
stand-in, never a mixture, and the next update finishes the job.
"""

from __future__ import annotations

import errno
import math
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import track

from host_sim.drive import space
from host_sim.drive.circuitpython import CircuitPython
from host_sim.drive.contents import CODE, FIRMWARE, SETTINGS, Files, trimmed_to_fit
from host_sim.drive.options import DriveOptions
from host_sim.drive.ownership import OWNED, PROGRAM, STAND_IN, has_the_game, what_goes
from host_sim.drive.safety_copy import keep_copy
from host_sim.drive.settings_file import warnings_about
from host_sim.drive.writing import read_back, remove, write
from host_sim.errors import UserError
from host_sim.output import say

_REPAIR = (
    "If this keeps happening, try another cable, then repair the drive as docs/deploy.md says."
)
# A computer keeps its own records in these, and may let nobody else read them.
_SYSTEM_FOLDERS = ("System Volume Information", ".Spotlight-V100", ".fseventsd", ".Trashes")


@dataclass(frozen=True)
class _Change:
    """From what is under the game's names now, to what should be."""

    old: Files
    old_folders: set[str]
    new: Files

    @property
    def writes(self) -> Files:
        return {name: data for name, data in self.new.items() if self.old.get(name) != data}

    @property
    def removals(self) -> list[str]:
        """A folder comes after all that is in it."""
        files = self.old.keys() - self.new.keys()
        return sorted(files | (self.old_folders - space.folders_of(self.new)), reverse=True)

    @property
    def needs_stand_in(self) -> bool:
        """One new file is a single rename, and the game is whole before it and after it."""
        return bool(self.removals) or len(self.writes) > 1

    def steps(self, drive: Path) -> Iterator[Callable[[], None]]:
        writes, removals = self.writes, self.removals
        if self.needs_stand_in:
            if self.old.get(CODE) != STAND_IN:
                yield partial(write, drive, CODE, STAND_IN)
            writes.pop(CODE, None)
            # With the old files gone first, a small drive never holds two versions at once.
            removals[:0] = [name for name in writes if name in self.old and name != SETTINGS]
            writes[CODE] = self.new[CODE]
        yield from (partial(remove, drive / name) for name in removals)
        yield from (partial(write, drive, name, data) for name, data in writes.items())

    def bytes_needed(self, cluster: int) -> int:
        if not (self.writes or self.removals):
            return 0
        if self.needs_stand_in:
            growth = space.bytes_taken(self.new, cluster) - space.bytes_taken(self.old, cluster)
        else:
            growth = space.bytes_taken(self.writes, cluster)
        return max(growth, 0) + space.SPARE_BYTES


def update(drive: Path, board: CircuitPython | None, options: DriveOptions) -> bool:
    """Returns whether anything had to be changed. `board` is None for an ordinary folder."""
    if any(FIRMWARE.resolve().is_relative_to(drive / name) for name in PROGRAM):
        raise UserError(f"{drive} holds the project's own source. Choose another folder.")
    game = options.game_for(board)
    try:
        old, folders = _read(drive, (*OWNED, SETTINGS))
        settings, notes = options.settings_after(old.get(SETTINGS, b"" if board else None))
        change = _change_that_fits(drive, _Change(old, folders, settings | game))
        steps = list(change.steps(drive))
        if steps:
            refuse_read_only(drive)
        if steps and board:  # All of it is at risk. In a folder, only what we replace is.
            old = _read_all(drive)
    except OSError as error:
        advice = f" Plug the board in again and retry. {_REPAIR}" if board else ""
        raise UserError(
            f"cannot read {error.filename or drive}: {error.strerror}. Nothing was changed.{advice}"
        ) from error
    if steps:
        mend = "Run the same command again to mend it."
        if old:
            copy = keep_copy(drive if board else f"the game's files in {drive}", old)
            say(*what_goes(change.old, change.new))
            mend += f" What it held before is in {copy}."
        if board:
            say(f"Writing to {drive}. Leave the board plugged in.")
            mend += f" {_REPAIR}"
        _carry_out(drive, steps, change.writes, mend)
    say(*notes, *warnings_about(settings.get(SETTINGS, b""), board))
    return bool(steps)


def replace_settings(drive: Path, data: bytes) -> None:
    """Changes that one file of a board's drive, with the same care as an update."""
    old = _read_all(drive)
    if old.get(SETTINGS) != data:
        mend = f"What it held before is in {keep_copy(drive, old)}. {_REPAIR}"
        _carry_out(drive, [partial(write, drive, SETTINGS, data)], {SETTINGS: data}, mend)


def refuse_read_only(drive: Path) -> None:
    if not os.access(drive, os.W_OK):
        raise _read_only(drive)


def refuse_another_program(folder: Path) -> None:
    """An ordinary folder may have a mastermind/ or a code.py that has nothing to do with us."""
    code = folder / CODE
    if not (code.is_file() and has_the_game({CODE: code.read_bytes()})):
        for name in PROGRAM:
            if os.path.lexists(folder / name):
                raise UserError(
                    f"{folder / name} belongs to another program, so it was left alone. Choose an "
                    "empty folder, or for a board use `mastermind deploy`."
                )


def _read_all(drive: Path) -> Files:
    return _read(drive, set(os.listdir(drive)).difference(_SYSTEM_FOLDERS))[0]


def _read(drive: Path, names: Iterable[str]) -> tuple[Files, set[str]]:
    """The files and the folders under these names, at any depth."""
    files, folders, waiting = Files(), set(), list(names)
    while waiting:
        name = waiting.pop()
        path = drive / name
        if path.is_symlink():  # Following it would replace files that lie elsewhere.
            raise UserError(f"{path} is a link, so nothing was changed; move it away first")
        if path.is_dir():
            folders.add(name)
            waiting += (f"{name}/{each}" for each in os.listdir(path))
        elif path.is_file():
            files[name] = path.read_bytes()
    return files, folders


def _change_that_fits(drive: Path, whole: _Change) -> _Change:
    usage = shutil.disk_usage(drive)
    cluster = space.cluster_size(drive, usage.total)
    change_to = partial(_Change, whole.old, whole.old_folders)
    change = change_to(
        trimmed_to_fit(whole.new, lambda new: change_to(new).bytes_needed(cluster) <= usage.free)
    )
    if (needed := change.bytes_needed(cluster)) > usage.free:
        raise UserError(
            f"{drive} is too full: the copy needs {math.ceil(needed / space.KB)} KB and "
            f"{usage.free // space.KB} KB is free. Nothing was changed. Move some files to your "
            "computer, empty the trash, and retry."
        )
    return change


def _carry_out(drive: Path, steps: list[Callable[[], None]], writes: Files, mend: str) -> None:
    console = Console(stderr=True)
    quiet = not console.is_terminal
    done = 0
    try:
        for step in track(steps, "Copying", console=console, transient=True, disable=quiet):
            step()
            done += 1
        for name, data in writes.items():
            read_back(drive / name, data)
    except (KeyboardInterrupt, SystemExit):  # The command turns Ctrl-C into SystemExit.
        raise UserError(f"the copy to {drive} was interrupted. {mend}") from None
    except OSError as error:
        # Windows admits that a drive is read-only only when something is written to it.
        if not done and error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise _read_only(drive) from error
        raise UserError(f"the copy to {drive} stopped: {error.strerror}. {mend}") from error


def _read_only(drive: Path) -> UserError:
    advice = "If it is a board, eject it, plug it in again and retry."
    if (drive / "boot.py").exists():
        advice += " If its boot.py calls storage.remount, remove that as docs/deploy.md says."
    return UserError(f"{drive} is read-only, so nothing was changed. {advice} {_REPAIR}")
