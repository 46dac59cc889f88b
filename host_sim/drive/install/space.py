"""Checks that a plan fits on a FAT drive at its fullest moment."""

from __future__ import annotations

import math
import os
import shutil
import sys
from collections import Counter
from pathlib import Path, PurePosixPath

from host_sim.drive.install.plan import BACKUPS, Plan, folders_of
from host_sim.drive.install.steps import Move, Remove, Write
from host_sim.errors import UserError

_KB, _MB = 1 << 10, 1 << 20
# A name in a FAT folder takes one entry, and one more for each 13 letters.
_ENTRY_BYTES, _LETTERS_AN_ENTRY = 32, 13
_DOT_ENTRIES = 2  # Every folder has "." and "..".
# macOS makes a 4 KB "._" file for a new file and another for its folder, before we remove them.
_SIDECAR_ROOM = 8 * _KB
_NAMES_SHOWN = 3


def check_space(drive: Path, plan: Plan) -> None:
    usage = shutil.disk_usage(drive)
    needed = _bytes_needed(drive, plan, cluster_size(drive, usage.total))
    if needed <= usage.free:
        return
    advice = "Move some files to your computer, empty the trash, and retry."
    if plan.backups:
        names = list(plan.backups)
        shown, others = names[:_NAMES_SHOWN], names[_NAMES_SHOWN:]
        some = ", ".join(shown) + (f" and {len(others)} more" if others else "")
        advice += f" These would stay on the drive as backups: {some}."
    if (drive / BACKUPS).exists():
        advice += f" Earlier backups are in {BACKUPS}."
    raise UserError(
        f"{drive} is too full: the copy needs {math.ceil(needed / _KB)} KB and "
        f"{usage.free // _KB} KB is free. Nothing was changed. {advice}"
    )


def cluster_size(drive: Path, total: int) -> int:
    if sys.platform != "win32":
        return os.statvfs(drive).f_frsize
    # Python cannot ask Windows, so take what CircuitPython chooses when it formats the drive.
    return 512 if total < 2 * _MB else _KB if total < 8 * _MB else 4 * _KB


def _bytes_needed(drive: Path, plan: Plan, cluster: int) -> int:
    def on_disk(size: int) -> int:
        return math.ceil(size / cluster) * cluster

    held: dict[str, int] = {}  # The space of each file that an earlier step has changed.
    used = peak = 0
    for step in plan.steps:
        path = drive / step.name
        old = held.get(step.name, on_disk(path.stat().st_size) if path.is_file() else 0)
        new = on_disk(len(step.data)) if isinstance(step, Write) else 0
        peak = max(peak, used + new)  # The old file goes only once the new one is whole.
        used += 0 if isinstance(step, Move) else new - old
        held[step.name] = new
    if not peak:
        return 0
    folders = sum(map(on_disk, _folder_growth(drive, plan)))
    return peak + folders + (_SIDECAR_ROOM if sys.platform == "darwin" else 0)


def _folder_growth(drive: Path, plan: Plan) -> list[int]:
    """The most bytes that new names can add to each folder."""
    steps = (step for step in plan.steps if not isinstance(step, Remove))
    names = {step.to if isinstance(step, Move) else step.name for step in steps}
    entries: Counter[PurePosixPath] = Counter()
    for path in map(PurePosixPath, names | folders_of(names)):
        if not (drive / path).exists():
            entries[path.parent] += 1 + math.ceil(len(path.name) / _LETTERS_AN_ENTRY)
    return [(count + _DOT_ENTRIES) * _ENTRY_BYTES for count in entries.values()]
