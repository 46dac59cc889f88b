"""The list, kept on the drive, of the files that we put there.

A file is ours only if both its name and its digest are listed, so a damaged list can cause a
needless backup but never a loss.
"""

from __future__ import annotations

import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from host_sim.drive.contents import SETTINGS, Files, source_files

MANIFEST = ".mastermind-files"
_HEADING = "# What `mastermind deploy` or `bundle` put here.\n"
_DIGEST_DIGITS = 16
# A listed file may be removed, so only names in our own folders are accepted.
_LINE = re.compile(r"([0-9a-f]+) (code\.py|(?:lib|mastermind|mpy)(?:/\w[\w-]*(?:\.\w+)*)+)")


class Entry(NamedTuple):
    name: str
    digest: str


def entry(name: str, data: bytes) -> Entry:
    return Entry(name, hashlib.sha256(data).hexdigest()[:_DIGEST_DIGITS])


def entries(files: Files) -> set[Entry]:
    """settings.toml is left out: once it is written, it is the person's."""
    return {entry(name, data) for name, data in files.items() if name != SETTINGS}


def shipped() -> set[Entry]:
    """Today's source, and release 1.0, whose bundles had no list."""
    released = Path(__file__).with_name("release-1.0.txt").read_bytes()
    return decode(released) | entries(source_files())


def decode(data: bytes) -> set[Entry]:
    """Damaged lines are skipped."""
    lines = map(_LINE.fullmatch, data.decode("ascii", "replace").splitlines())
    return {Entry(line[2], line[1]) for line in lines if line}


def encode(entries: set[Entry]) -> bytes:
    return (_HEADING + "".join(f"{digest} {name}\n" for name, digest in sorted(entries))).encode()
