"""How much room files take on a FAT drive."""

from __future__ import annotations

import math
import os
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from host_sim.drive.contents import Files

KB, _MB = 1 << 10, 1 << 20
# For a file that is being written, the two 4 KB "._" files that macOS makes meanwhile, and
# folders, which do not shrink.
SPARE_BYTES = 16 * KB
# A name in a FAT folder takes one entry, and one more for each 13 letters.
_ENTRY_BYTES, _LETTERS_AN_ENTRY = 32, 13
_DOT_ENTRIES = 2  # Every folder has "." and "..".


def cluster_size(drive: Path, total: int) -> int:
    if sys.platform != "win32":
        return os.statvfs(drive).f_frsize
    # Python cannot ask Windows, so take what CircuitPython chooses when it formats the drive.
    return 512 if total < 2 * _MB else KB if total < 8 * _MB else 4 * KB


def bytes_taken(files: Files, cluster: int) -> int:
    entries: Counter[str] = Counter()
    for path in (*files, *folders_of(files)):
        folder, _, name = path.rpartition("/")
        entries[folder] += 1 + math.ceil(len(name) / _LETTERS_AN_ENTRY)
    folders = ((count + _DOT_ENTRIES) * _ENTRY_BYTES for count in entries.values())
    return sum(
        math.ceil(size / cluster) * cluster for size in (*map(len, files.values()), *folders)
    )


def folders_of(names: Iterable[str]) -> set[str]:
    return {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}
