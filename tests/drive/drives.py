"""Folders that stand for a board's drive, and a model of how FAT fills."""

import math
import shutil
import sys
from types import SimpleNamespace

import platformdirs

from host_sim.drive import space
from host_sim.drive.options import DriveOptions

PICO_W_BYTES = 488 * 1024  # 508 KB of flash, less FAT's own tables.


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def read(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def stamps(folder):
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in folder.rglob("*")}


def game(source=False):
    return DriveOptions(source=source).game_for(None)


def copies():
    """What each copy on the computer holds."""
    return [read(folder) for folder in platformdirs.user_data_path().glob("drive-copies/*")]


def command_line(*arguments):
    """Runs `mastermind` in another process, with the test's own data folder."""
    program = (
        "import os, pathlib, platformdirs, sys; os.fsync = lambda _: None; "
        "folder = pathlib.Path(sys.argv.pop(1)); "
        "platformdirs.user_data_path = lambda *_, **__: folder; "
        "from host_sim.cli import main; sys.exit(main())"
    )
    return [sys.executable, "-c", program, platformdirs.user_data_path(), *arguments]


def holds(drive, files):
    return files.items() <= read(drive).items()


def new_board(folder, version="10.2.1", board="raspberry_pi_pico"):
    """A drive as CircuitPython formats it."""
    banner = f"Adafruit CircuitPython {version} on 2025-01-01; Pico\r\nBoard ID:{board}\r\n"
    stock = {"code.py": b'print("Hello World!")\n', "settings.toml": b""}
    put(folder, {"boot_out.txt": banner.encode(), **stock})
    (folder / "lib").mkdir()
    return folder


def fat_bytes(drive, cluster):
    total = 0
    for path in drive.rglob("*"):
        size = path.stat().st_size
        if path.is_dir():
            size = 32 * (2 + sum(1 + math.ceil(len(each.name) / 13) for each in path.iterdir()))
        total += math.ceil(size / cluster) * cluster
    return total


def make_fat(monkeypatch, drive, total, cluster=512):
    def usage(_):
        return SimpleNamespace(total=total, free=total - fat_bytes(drive, cluster))

    monkeypatch.setattr(shutil, "disk_usage", usage)
    monkeypatch.setattr(space, "cluster_size", lambda *_: cluster)
