"""Which names on a drive are the game's, and what to tell the person when they are replaced."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from host_sim.drive.contents import (
    CODE,
    COMPILED_FOLDER,
    SOURCE_FOLDER,
    Files,
    compiled_names,
    compiled_starters,
    source_files,
)
from host_sim.drive.writing import SCRATCH

# CircuitPython would run code.txt in place of code.py.
PROGRAM = (CODE, "code.txt", SOURCE_FOLDER, COMPILED_FOLDER)
# An update replaces these whole, with the "._" files that macOS puts beside them. Drives made by
# version 1 have a .mastermind-files.
OWNED = (*PROGRAM, *(f"._{name}" for name in PROGRAM), SCRATCH, ".mastermind-files")
# This is code.py during an update. Auto-reload starts code.py at any pause in the copy. A
# half-updated game would crash, and after a few crashes it drops the saved game.
STAND_IN = b"""\
import time

while True:
    print(" Mastermind is being copied. If that has stopped, run `mastermind deploy` again.")
    time.sleep(5)
"""
_STARTS_THE_GAME = re.compile(rb"from mastermind\.main import run|Mastermind is being copied")
_HOUSEKEEPING = ("._", ".DS_Store", ".mastermind-")
_MOST_CHANGED_SHOWN = 5


def is_owned(name: str) -> bool:
    return name.partition("/")[0] in OWNED


def has_the_game(files: Files) -> bool:
    return bool(_STARTS_THE_GAME.search(files.get(CODE, b"")))


def what_goes(old: Files, new: Files) -> list[str]:
    """Lines that name what an update takes away, apart from files that are plainly the game's.

    A person's edit cannot be told from another version's file, so both are named.
    """
    ours = [new, source_files(), compiled_starters()]
    names = set(compiled_names()).union(*ours)
    texts = {STAND_IN, *(data for files in ours for data in files.values())}
    strangers, changed = [], []
    for name, data in sorted(old.items()):
        path = PurePosixPath(name)
        if not is_owned(name) or path.name.startswith(_HOUSEKEEPING):
            continue
        if name not in names or (name == CODE and not has_the_game(old)):
            strangers.append(name)
        elif data not in texts and path.suffix in (".py", ".txt"):  # Nobody edits the others.
            changed.append(name)
    lines = []
    if strangers:
        lines += ["These are no part of this version, so they will be only in that copy:"]
        lines += [f"  {name}" for name in strangers]
    if changed:
        more = len(changed) - _MOST_CHANGED_SHOWN
        some = ", ".join(changed[:_MOST_CHANGED_SHOWN]) + (f" and {more} more" if more > 0 else "")
        lines += [f"If you edited any of these, your edits will be only in that copy: {some}"]
    return lines
