"""Single changes to a drive that may be unplugged. Each is flushed before the next begins."""

from __future__ import annotations

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

from host_sim.files import remove_file, replace_file

SCRATCH = ".mastermind-part"


def write(drive: Path, name: str, data: bytes) -> None:
    """A file gets its name only once it is whole, so no half-written file is ever run or kept."""
    scratch, target = drive / SCRATCH, drive / name
    with scratch.open("wb") as file:
        _bypass_cache(file.fileno())
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    read_back(scratch, data)
    _make_folder(target.parent)
    replace_file(scratch, target)
    for folder in dict.fromkeys((target.parent, drive)):
        _flush_folder(folder)
    for path in (scratch, target):
        _sidecar(path).unlink(missing_ok=True)


def remove(path: Path) -> None:
    """Removes a file, or an empty folder."""
    if path.is_dir():
        path.rmdir()
    else:
        remove_file(path)  # It may be gone: macOS takes a sidecar away with its file.
    _flush_folder(path.parent)


def read_back(path: Path, expected: bytes) -> None:
    with path.open("rb") as file:
        _bypass_cache(file.fileno())
        if file.read() != expected:
            raise OSError(errno.EIO, "a file read back differently from how it was written")


def _sidecar(path: Path) -> Path:
    """Where macOS keeps a file's attributes on FAT. At 4 KB each they would fill a Pico W."""
    return path.with_name(f"._{path.name}")


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir()
        _sidecar(folder).unlink(missing_ok=True)
        _flush_folder(folder.parent)


def _flush_folder(folder: Path) -> None:
    if sys.platform != "win32":  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):
                raise
        finally:
            os.close(descriptor)


def _bypass_cache(descriptor: int) -> None:
    """Where the system allows it, make reads come from the board and not from memory."""
    with suppress(OSError):
        if sys.platform == "linux":
            os.posix_fadvise(descriptor, 0, 0, os.POSIX_FADV_DONTNEED)
        elif sys.platform == "darwin":
            import fcntl

            fcntl.fcntl(descriptor, fcntl.F_NOCACHE, 1)
