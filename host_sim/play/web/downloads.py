"""The files that the site offers for a real Pico, and the part of pico.html that lists them."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial
from importlib import metadata
from pathlib import Path

from host_sim.drive.contents import SETTINGS, Files
from host_sim.drive.options import DriveOptions
from host_sim.drive.uf2 import HOW_TO_TELL, StockUf2, read_stock, uf2_bytes
from host_sim.drive.zip_file import zip_bytes
from host_sim.errors import UserError
from mastermind.config.settings import Settings
from mastermind.ui.keys import CONTROL_NAMES

# Each build's name for people, what it is, and its guide.
_BUILDS = {
    "keypad": ("Keypad", "a 16x16 LED panel and a 4x4 keypad, with no soldering", "keypad.md"),
    "pcb": ("Circuit board", "the project's own board, ordered with its LEDs fitted", "pcb.md"),
    "strip": ("Strip", "12 rows of 11 LEDs cut from a strip, and twelve buttons", "build.md"),
}
_ZIP, _LICENCES = "pico-mastermind.zip", "licences.txt"  # pico.html links to these.


def with_downloads(page: bytes, stock_paths: Sequence[Path]) -> Files:
    """pico.html filled in, and every file that it offers."""
    game, stocks = DriveOptions().game_for(None), _read_stocks(stock_paths)
    # The zip has no settings.toml, so that it serves every build, and an update too.
    offered = {_ZIP: zip_bytes(game), _LICENCES: _licences(game, stocks)}
    for build in _BUILDS:
        settings, _ = DriveOptions(build=build).settings_after(None)
        offered[_settings_name(build)] = settings[SETTINGS]
        for stock in stocks:
            offered[_uf2_name(stock, build)] = uf2_bytes(stock, settings | game)
    boards = "".join(
        f"<h3>Only for the {stock.model}</h3><p>This is the board {HOW_TO_TELL[stock.model]}. "
        f"The files include CircuitPython {stock.circuitpython.name}.</p>"
        + _links(partial(_uf2_name, stock))
        for stock in stocks
    )
    text = page.decode().replace("<!-- boards -->", boards).replace("<!-- builds -->", _builds())
    text = text.replace("<!-- wiring -->", "".join(map(_wiring, _BUILDS)))
    text = text.replace("<!-- settings -->", _links(_settings_name, SETTINGS))
    if not stocks:
        start, _, rest = text.partition("<!-- one file -->")
        text = start + rest.partition("<!-- end of one file -->")[2]
    return offered | {"pico.html": text.encode()}


def _read_stocks(paths: Sequence[Path]) -> list[StockUf2]:
    stocks: dict[str, StockUf2] = {}
    for path in paths:
        stock = read_stock(path)
        if stocks.setdefault(stock.model, stock) is not stock:
            raise UserError(
                f"{path} is a second CircuitPython for the {stock.model}; give one each"
            )
    return list(stocks.values())


def _uf2_name(stock: StockUf2, build: str) -> str:
    model = "original Pico" if stock.model == "Pico" else stock.model  # Or it seems to suit all.
    return f"mastermind-{build}-for-{model.lower().replace(' ', '-')}.uf2"


def _settings_name(build: str) -> str:
    return f"settings-{build}.toml"


def _links(name_of: Callable[[str], str], saved_as: str = "") -> str:
    links = (
        f'<a href="{name_of(build)}" download="{saved_as}">{title}</a>'
        for build, (title, _, _) in _BUILDS.items()
    )
    return f'<p class="choices">{" ".join(links)}</p>'


def _builds() -> str:
    return "".join(f"<li><b>{title}</b>: {what}.</li>" for title, what, _ in _BUILDS.values())


def _wiring(build: str) -> str:
    """Its pins. Its guide is in the repository, whose address only its own workflow knows."""
    title, _, guide = _BUILDS[build]
    settings = Settings(DriveOptions(build=build).settings_after(None)[0][SETTINGS])
    pins = [f"LED data on {settings.pixel_pin}"]
    if settings.power_pin:
        pins += [f"the LEDs' power switch on {settings.power_pin}"]
    if settings.keypad_keys:
        pins += [f"keypad rows on {', '.join(settings.keypad_rows)}"]
        pins += [f"columns on {', '.join(settings.keypad_columns)}"]
    else:
        pins += [f"colour buttons on {', '.join(settings.colour_pins)}"]
        pins += map("{} on {}".format, CONTROL_NAMES, settings.control_pins)
    server, repository = os.getenv("GITHUB_SERVER_URL"), os.getenv("GITHUB_REPOSITORY")
    link = f' <a href="{server}/{repository}/blob/HEAD/hardware/{guide}">The full guide</a>'
    return f"<li><b>{title}</b>: {'; '.join(pins)}.{link if server and repository else ''}</li>"


def _licences(files: Files, stocks: list[StockUf2]) -> bytes:
    ours = next(file for file in metadata.files("pico-mastermind") or () if file.name == "LICENSE")
    texts = {"Pico Mastermind": ours.read_text()}
    texts |= {Path(name).stem: data.decode() for name, data in files.items() if "licenses/" in name}
    for version in sorted({stock.circuitpython.name for stock in stocks}):
        texts[f"CircuitPython {version}"] = (
            "By Adafruit Industries, Damien P. George and others, under the MIT licence.\n"
            "Its copyright notices, and the licences of its parts, are with its source:\n"
            f"https://github.com/adafruit/circuitpython/tree/{version}\n"
        )
    return "\n".join(f"== {name} ==\n\n{text}" for name, text in texts.items()).encode()
