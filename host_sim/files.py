"""Reading and writing the files that a person names, with a clear error for each mistake."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import webencodings
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from host_sim.errors import UserError

_CHUNK = 4096
# Windows denies access to a file while a virus scanner or the search indexer has it open. These
# seven tries take 0.63 s in all.
_retry_while_denied = retry(
    retry=retry_if_exception_type(PermissionError),
    stop=stop_after_attempt(7),
    wait=wait_exponential(multiplier=0.01),
    reraise=True,
)


def read_file(path: Path, what: str, most: int) -> bytes:
    if path.is_dir():
        raise UserError(f"{path} is a folder, not {what}")
    try:
        data = _read_start(path, most + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > most:
        raise UserError(f"{path} is too large to be {what}: the limit is {most:,} bytes")
    return data


def file_behind(path: Path) -> Path:
    """The file that writing to `path` would replace, once any links are followed."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise UserError(f"cannot write {path}: it is a folder or a device")
    return target


def write_file(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that it is never seen half written."""
    target = file_behind(path)
    if target.exists() and not os.access(target, os.W_OK):
        raise UserError(f"cannot write {path}: it is read-only")
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            # Without this, a power cut can leave the new name on an empty file.
            os.fsync(file.fileno())
        replace_file(draft, target)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


@_retry_while_denied
def replace_file(source: Path, target: Path) -> None:
    source.replace(target)


@_retry_while_denied
def remove_file(path: Path) -> None:
    path.unlink(missing_ok=True)


@_retry_while_denied
def _read_start(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def decode_text(data: bytes) -> str:
    """UTF-8, or UTF-16 after a byte-order mark. A byte that is neither becomes U+FFFD."""
    return webencodings.decode(data, webencodings.UTF8)[0]


def standard_input() -> Iterator[str]:
    """Its text as it arrives, decoded as `decode_text` would. A thread may wait in this."""
    decoder = webencodings.IncrementalDecoder(webencodings.UTF8)
    # Not sys.stdin.buffer: Python aborts at exit if a thread is still waiting inside it.
    with suppress(OSError):
        while sys.stdin and (data := os.read(sys.stdin.fileno(), _CHUNK)):
            # Otherwise a first line of two bytes is held back, in case it starts a byte-order mark.
            yield decoder.decode(data, final=decoder.encoding is None and data.isascii())
    yield decoder.decode(b"", final=True)
