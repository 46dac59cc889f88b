"""Works out, without writing, the steps that bring a drive up to date.

The drive may be cut off after any step. None of the person's files is lost by that, the board
never runs a mixture of two versions, and a new plan finishes the job.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, permutations
from pathlib import Path, PurePosixPath

from host_sim.drive.builds import settings_for
from host_sim.drive.contents import (
    CODE,
    COMPILED_PACKAGE,
    FIRMWARE,
    SETTINGS,
    SOURCE_PACKAGE,
    Files,
    is_our_code,
)
from host_sim.drive.install.manifest import (
    MANIFEST,
    Entry,
    decode,
    encode,
    entries,
    entry,
    shipped,
)
from host_sim.drive.install.steps import SCRATCH, Move, Remove, Step, Write, sidecar
from host_sim.errors import UserError

BACKUPS = "mastermind-backup"
_RUNS_BEFORE_CODE = "code.txt"
_PACKAGES = (SOURCE_PACKAGE, COMPILED_PACKAGE)
_RUN_AFTER_CODE = ("main.py", "main.txt")
# Auto-reload starts code.py at any pause in the copy. A half-updated game would crash, and after
# a few crashes it drops the saved game.
_STAND_IN = b"""\
import time

while True:
    print(" Mastermind is being copied. If that has stopped, run `mastermind deploy` again.")
    time.sleep(5)
"""


@dataclass
class Plan:
    copies: Files  # The files that are missing or different.
    stale: list[str]  # Our own files that are no longer used.
    backups: dict[str, str]  # Where each of the person's files that is in the way goes.
    notes: list[str]
    steps: list[Step] = field(default_factory=list)

    def report(self) -> list[str]:
        """What became of the person's files."""
        return [*(f"Moved {name} to {to}." for name, to in self.backups.items()), *self.notes]


def has_other_program(drive: Path) -> bool:
    return _is_theirs(drive, CODE, b"", _our_files(drive))


def make_plan(drive: Path, files: Files, build: str | None = None) -> Plan:
    if FIRMWARE.resolve() in ((drive / name).resolve() for name in _PACKAGES):
        raise UserError(f"{drive} holds the project's own source. Choose another folder.")
    listed = _our_files(drive)
    settings, settings_notes = settings_for(_read(drive / SETTINGS) or b"", files[SETTINGS], build)
    files = files | {SETTINGS: settings}
    copies = {name: data for name, data in files.items() if _read(drive / name) != data}
    notes = [
        f"Left {name} alone. CircuitPython ignores it while there is a {CODE}."
        for name in _RUN_AFTER_CODE
        if (drive / name).exists() and CODE in copies
    ]
    notes += settings_notes

    retired = _retired(listed, files)
    unused = _unused_packages(drive, files, listed)
    stale = []
    for name in retired:
        if (data := _read(drive / name)) is not None:
            if entry(name, data) in listed:
                stale.append(name)
            elif not folders_of([name]).intersection(unused):
                notes.append(f"Kept {name}, which the game no longer uses, as it was edited.")
    removals = _with_emptied_folders(drive, stale, retired, files)

    theirs = [name for name in copies if _is_theirs(drive, name, copies[name], listed)]
    in_the_way = sorted({*theirs, *unused, *_obstacles(drive, files)}.difference(removals))
    if SOURCE_PACKAGE in unused and SOURCE_PACKAGE in in_the_way:
        notes.append(
            f"Your changes in {SOURCE_PACKAGE} are not in the compiled game. To run them, "
            "write the game with --source and copy them back."
        )
    folder = next(f"{BACKUPS}/{n}" for n in count(1) if not (drive / BACKUPS / str(n)).exists())
    plan = Plan(copies, stale, {name: f"{folder}/{name}" for name in in_the_way}, notes)
    plan.steps += _steps(drive, plan, files, listed, removals)
    return plan


def folders_of(names: Iterable[str]) -> set[str]:
    return {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}


def _steps(
    drive: Path, plan: Plan, files: Files, listed: set[Entry], removals: list[str]
) -> Iterator[Step]:
    if (drive / SCRATCH).exists():
        yield Remove(SCRATCH)
    ours = (*files, *folders_of(files), *plan.stale, MANIFEST, SCRATCH)
    yield from map(Remove, _sidecars(drive, ours))

    # List both the old files and the new, so that an interrupted copy knows them all as ours.
    current = entries(files)
    if _read(drive / MANIFEST) != encode(listed | current):
        yield Write(MANIFEST, encode(listed | current))

    moves = {name: Move(name, to) for name, to in plan.backups.items()}
    # One change is a single rename, so it needs no stand-in for code.py.
    paused = CODE in plan.copies or len(plan.copies) + len(plan.stale) + len(moves) > 1
    if CODE in moves:
        yield moves.pop(CODE)
    if paused and _read(drive / CODE) != _STAND_IN:
        yield Write(CODE, _STAND_IN)
    yield from map(Remove, removals)
    yield from moves.values()
    yield from (Write(name, data) for name, data in plan.copies.items() if name != CODE)
    if listed - current:
        yield Write(MANIFEST, encode(current))
    if paused:
        yield Write(CODE, files[CODE])


def _our_files(drive: Path) -> set[Entry]:
    """What the drive's list names, and the game's source files that were copied by hand.

    An unlisted library is never taken for ours: the person's other programs may need it.
    """
    by_hand = {
        each
        for each in shipped()
        if each.name.startswith(f"{SOURCE_PACKAGE}/")
        and each == entry(each.name, _read(drive / each.name) or b"")
    }
    ours = decode(_read(drive / MANIFEST) or b"") | by_hand
    return {each for each in ours if (drive / each.name).resolve().is_relative_to(drive)}


def _unused_packages(drive: Path, files: Files, listed: set[Entry]) -> list[str]:
    """The game's folder of the other kind, source or compiled. An edit there would do nothing."""
    before, after = folders_of(each.name for each in listed), folders_of(files)
    replaced = [old for old, new in permutations(_PACKAGES) if old in before and new in after]
    return [name for name in replaced if (drive / name).is_dir()]


def _retired(listed: set[Entry], files: Files) -> list[str]:
    """The listed names that the new files do not have."""
    wanted = {name.lower() for name in files}  # FAT ignores case.
    return sorted({each.name for each in listed if each.name.lower() not in wanted})


def _with_emptied_folders(
    drive: Path, stale: list[str], retired: list[str], files: Files
) -> list[str]:
    """The stale files, and then the folders that they leave empty, innermost first."""
    removals = list(stale)
    for folder in sorted(folders_of(retired) - folders_of(files), reverse=True):
        going = {drive / name for name in (*removals, *_sidecars(drive, removals))}
        if (drive / folder).is_dir() and going.issuperset((drive / folder).iterdir()):
            removals += [*_sidecars(drive, [folder]), folder]
    return removals


def _is_theirs(drive: Path, name: str, new: bytes, listed: set[Entry]) -> bool:
    old = _read(drive / name)
    if name == SETTINGS:  # The new one has all of the person's lines.
        return False
    if old is None or new.startswith(old.strip()):  # It is blank, or a cut-off copy of ours.
        return False
    if name == CODE and (old == _STAND_IN or is_our_code(old)):
        return False
    return entry(name, old) not in listed


def _obstacles(drive: Path, files: Files) -> Iterator[str]:
    """What has a name that we need, or would be run or imported instead of a file of ours.

    CircuitPython looks in the root before lib, and takes a folder before a .py file, and a .py
    file before a .mpy file. So lib/neopixel.mpy does no harm. The compiled game looks only in its
    own folder.
    """
    yield from (name for name in (_RUNS_BEFORE_CODE, *folders_of(files)) if _is_file(drive, name))
    for name in files:
        path = PurePosixPath(name)
        folders = [name]
        if path.suffix == ".mpy" and _is_file(drive, source := str(path.with_suffix(".py"))):
            yield source
        if path.suffix in (".py", ".mpy") and name != CODE:
            folders.append(str(path.with_suffix("")))
            if str(path.parent) == "lib":
                folders.append(path.stem)
                yield from (n for n in (path.name, f"{path.stem}.mpy") if _is_file(drive, n))
        yield from (folder for folder in folders if (drive / folder).is_dir())


def _sidecars(drive: Path, names: Iterable[str]) -> list[str]:
    paths = (sidecar(drive / name) for name in names)
    return sorted(path.relative_to(drive).as_posix() for path in paths if path.is_file())


def _is_file(drive: Path, name: str) -> bool:
    return (drive / name).is_file()


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
