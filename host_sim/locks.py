"""Keeps two commands from writing one file or drive at once."""

from __future__ import annotations

import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from host_sim.errors import UserError


def take_lock(marker: Path, held: ExitStack) -> bool:
    """Hold an empty file until `held` closes. The system lets go of it if this process dies."""
    lock = FileLock(marker, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        return False
    held.callback(_unlock, lock)
    return True


@contextmanager
def only_writer(target: Path) -> Iterator[None]:
    """Refuse to go on while another command is writing this folder or file.

    The lock is on the computer, since a board's drive restarts the game at every write.
    """
    # A folder is known by its identity, because one drive can have several paths.
    status = target.stat() if target.is_dir() else None
    name = f"{status.st_dev} {status.st_ino}" if status else os.path.realpath(target)
    digest = hashlib.sha256(os.fsencode(name)).hexdigest()[:16]
    with ExitStack() as held:
        if not take_lock(Path(tempfile.gettempdir(), f"mastermind-{digest}.lock"), held):
            raise UserError(f"another mastermind command is writing {target}; let it finish first")
        yield


def _unlock(lock: BaseFileLock) -> None:
    # Windows cannot remove an open file. Elsewhere the file must go while we hold it, or it might
    # be another command's lock by then.
    if sys.platform == "win32":
        lock.release()
    with suppress(OSError):
        os.unlink(lock.lock_file)
    lock.release()
