"""`mastermind bundle`: the game as a folder, a zip file or a UF2 file."""

from __future__ import annotations

from pathlib import Path

from host_sim.drive.circuitpython import BOOTLOADER_INFO, circuitpython_of, warnings_for
from host_sim.drive.contents import SETTINGS, other_firmware
from host_sim.drive.options import DriveOptions
from host_sim.drive.ownership import is_owned, what_goes
from host_sim.drive.safety_copy import keep_copy
from host_sim.drive.settings_file import warnings_about
from host_sim.drive.uf2 import HOW_TO_TELL, read_stock, settings_in_uf2, uf2_bytes
from host_sim.drive.update import refuse_another_program, update
from host_sim.drive.zip_file import files_in_zip, zip_bytes
from host_sim.errors import UserError
from host_sim.files import file_behind, write_file
from host_sim.locks import only_writer
from host_sim.output import say


def bundle(target: Path, options: DriveOptions, stock: Path | None = None) -> None:
    say(*other_firmware())
    kind = target.suffix.lower()
    if stock and kind != ".uf2":
        raise UserError("--circuitpython is for a file whose name ends in .uf2")
    try:
        if kind == ".uf2":
            _write_uf2(target, options, stock)
        elif kind == ".zip":
            _write_zip(target, options)
        else:
            _write_folder(target, options)
    except OSError as error:
        raise UserError(f"cannot write {error.filename or target}: {error.strerror}") from error


def _write_folder(target: Path, options: DriveOptions) -> None:
    target.mkdir(parents=True, exist_ok=True)
    with only_writer(target):
        refuse_another_program(target)
        # The target may be a board's own drive, which says what it can load.
        update(target.resolve(), circuitpython_of(target), options)


def _write_zip(target: Path, options: DriveOptions) -> None:
    """An earlier bundle is updated as a folder would be."""
    with only_writer(target):
        old = files_in_zip(target) if _holds_something(target) else {}
        settings, notes = options.settings_after(old.get(SETTINGS))
        theirs = {name: data for name, data in old.items() if not is_owned(name)}
        new = theirs | settings | options.game_for(None)
        if new != old:
            if old:
                keep_copy(target, {target.name: target.read_bytes()})
                say(*what_goes(old, new))
            target.parent.mkdir(parents=True, exist_ok=True)
            write_file(target, zip_bytes(new))
    say(*notes, *warnings_about(new.get(SETTINGS, b""), None))


def _write_uf2(target: Path, options: DriveOptions, stock_path: Path | None) -> None:
    if not stock_path:
        raise UserError(
            f"{target} needs CircuitPython inside it. Download your board's .uf2 file from "
            "https://circuitpython.org/downloads, and name it with --circuitpython"
        )
    # A board restarts as the last block arrives, before the file can be given its name.
    if (target.parent / BOOTLOADER_INFO).is_file():
        raise UserError(f"{target.parent} is a bootloader. Write the file elsewhere, then copy it.")
    stock = read_stock(stock_path)
    with only_writer(target):
        old = settings_in_uf2(target) if _holds_something(target) else b""
        settings, notes = options.settings_after(old)
        data = uf2_bytes(stock, settings | options.game_for(stock.circuitpython))
        if old and old != settings[SETTINGS]:
            keep_copy(f"the earlier settings of {target}", {SETTINGS: old})
        target.parent.mkdir(parents=True, exist_ok=True)
        write_file(target, data)
    say(*warnings_for(stock.circuitpython), *notes)
    say(*warnings_about(settings[SETTINGS], stock.circuitpython))
    say(
        f"Wrote {target}. Hold BOOTSEL as you plug the {stock.model} in, and copy the file to it.",
        f"It is only for the {stock.model}, {HOW_TO_TELL[stock.model]}.",
        "It becomes the board's whole drive, and keeps the saved games. A board that has files or "
        "settings of its own keeps them if you use `mastermind deploy` in its place.",
    )


def _holds_something(path: Path) -> bool:
    return file_behind(path).exists() and path.stat().st_size > 0
