"""`mastermind bundle`."""

from __future__ import annotations

import shutil
from pathlib import Path

from host_sim.drive.contents import Form, other_firmware
from host_sim.drive.deploy.board import check_version, warnings_for
from host_sim.drive.install.target import write_target
from host_sim.drive.install.uf2 import REPLACES_THE_DRIVE, is_our_uf2, read_stock, uf2_bytes
from host_sim.drive.version import BOOTLOADER_INFO, circuitpython_of
from host_sim.errors import UserError
from host_sim.files import write_file
from host_sim.locks import only_writer
from host_sim.output import say


def bundle(target: Path, form: Form, build: str | None = None, stock: Path | None = None) -> None:
    say(*other_firmware())
    # The first releases made a folder of such a name, and one that is there is still updated.
    if target.suffix.lower() == ".uf2" and not target.is_dir():
        _write_uf2(target, form, build, stock)
        return
    if stock:
        raise UserError("--circuitpython is for a file whose name ends in .uf2")
    # The target may be a board's own drive, which says what it can load and hold.
    board = circuitpython_of(target)
    files, notes = form.files_for(board, shutil.disk_usage(target).total if board else None)
    say(*notes)
    say(*write_target(target, files, build))


def _write_uf2(target: Path, form: Form, build: str | None, path: Path | None) -> None:
    if not path:
        raise UserError(
            f"{target} needs CircuitPython inside it. Download your board's .uf2 file from "
            "https://circuitpython.org/downloads, and name it with --circuitpython"
        )
    # A board restarts as the last block arrives, before the file can be given its name.
    if (target.parent / BOOTLOADER_INFO).is_file():
        raise UserError(f"{target.parent} is a bootloader. Write the file elsewhere, then copy it.")
    stock = read_stock(path)
    check_version(path, stock.circuitpython)
    files, notes = form.files_for(stock.circuitpython, stock.drive_bytes)
    data, settings = uf2_bytes(stock, files, build)
    with only_writer(target):
        if target.exists() and target.stat().st_size and not is_our_uf2(target):
            raise UserError(f"{target} is not a bundle, so it was left alone; name a new file")
        target.parent.mkdir(parents=True, exist_ok=True)
        write_file(target, data)
    say(*(f"Warning: {line}" for line in warnings_for(stock.circuitpython)), *notes, *settings)
    say(
        f"Wrote {target}. Hold BOOTSEL as you plug the {stock.model} in, and copy the file to it.",
        REPLACES_THE_DRIVE,
    )
