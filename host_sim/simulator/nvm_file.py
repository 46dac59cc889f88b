"""The file in which a simulated board's memory is kept between runs."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from host_sim.board import SimulatedBoard
from host_sim.errors import UserError
from host_sim.files import file_behind, read_file, write_file
from host_sim.locks import take_lock
from host_sim.output import complain
from host_sim.pico import NVM_SIZE
from host_sim.simulator.memory_check import fault_in, is_memory

_BLANK = b"\xff"


class NvmFile(ExitStack):
    """Copies a board's flash to a file, if there is one. Make it before the board first runs.

    Only one simulator at a time saves to a file. Closing saves once more, and lets the file go.
    """

    def __init__(
        self, path: Path | None, board: SimulatedBoard, warn: Callable[[str], None] = complain
    ) -> None:
        super().__init__()
        self._flash, self._warn = board.pico.nvm.data, warn
        self._path: Path | None = None
        self._last_tried = bytes(self._flash)
        self._failing = False
        if not path:
            return
        with ExitStack() as held:
            # Another simulator may have saved and left since this board was given the file's bytes.
            if lock_nvm(path, held) and self._flash_matches(path):
                if path.exists() and (fault := fault_in(old := read_nvm(path))):
                    warn(f" warning: {fault} Its old bytes are kept in {keep_beside(path, old)}")
                write_file(path, self._last_tried)  # A file that cannot be written fails at once.
                self._path = path
                self.push(held.pop_all())
                self.callback(self._save_at_exit, path)
            else:
                warn(f" warning: another simulator has {path}, so this one plays without saving")

    def save(self) -> None:
        """Save if the flash has changed. After a failure, the next change tries again."""
        if not self._path or self._flash == self._last_tried:
            return
        self._last_tried = bytes(self._flash)
        try:
            write_file(self._path, self._last_tried)
        except UserError as error:
            if not self._failing:
                self._warn(f" warning: {error}; saving will be tried again at the next move")
            self._failing = True
        else:
            if self._failing:
                self._warn(f" The game is saved in {self._path} again.")
            self._failing = False

    def _flash_matches(self, path: Path) -> bool:
        return not path.exists() or read_nvm(path).ljust(NVM_SIZE, _BLANK) == self._flash

    def _save_at_exit(self, path: Path) -> None:
        if self._failing or self._flash != self._last_tried:
            try:
                write_file(path, bytes(self._flash))
            except UserError as error:
                raise UserError(f"{error}, so the last moves were not saved") from error


def read_nvm(path: Path) -> bytes:
    data = read_file(path, "an nvm image", NVM_SIZE) if path.is_file() or path.is_dir() else b""
    if not is_memory(data):
        raise UserError(f"{path} is not an nvm image, so it was left alone; name a new file")
    return data


def keep_beside(path: Path, data: bytes) -> Path:
    """Write a backup under a name that holds nothing else. Hold the lock of `path` meanwhile."""
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name) or _holds(name, data))
    write_file(backup, data)
    return backup


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def lock_nvm(path: Path, held: ExitStack) -> bool:
    """Become the file's only writer until `held` closes, unless it has one already.

    Each save replaces the file, so the lock is on an empty file beside it.
    """
    target = file_behind(path)
    if not target.parent.is_dir():  # FileLock would make it.
        raise UserError(f"cannot write {path}: there is no folder {target.parent}")
    try:
        return take_lock(target.with_name(f".{target.name}.lock"), held)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
