"""The files that the site offers for a real Pico, and the part of pico.html that lists them."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from host_sim.drive.contents import Files, Form
from host_sim.drive.deploy.board import check_version
from host_sim.drive.install.archive import write_archive
from host_sim.drive.install.uf2 import Stock, read_stock, uf2_bytes
from host_sim.errors import UserError

# Each build's name for people, and its guide.
_BUILDS = {
    "keypad": ("Keypad", "hardware/keypad.md"),
    "pcb": ("Circuit board", "hardware/pcb.md"),
    "strip": ("Strip", "hardware/build.md"),
}
_LICENCES = "licences.txt"


def with_downloads(page: bytes, stock_paths: Sequence[Path]) -> Files:
    """pico.html filled in, and every file that it offers."""
    files, _ = Form().files_for(None)
    offered = {_zip_name(build): _zipped(files, build) for build in _BUILDS}
    stocks = _read_stocks(stock_paths)
    for stock in stocks:
        for build in _BUILDS:
            offered[_uf2_name(stock, build)] = uf2_bytes(stock, files, build)[0]
    offered[_LICENCES] = _licences(files, stocks)
    boards = "".join(
        f"<h3>{stock.model}, with CircuitPython {stock.circuitpython.name}</h3>"
        + _links({build: _uf2_name(stock, build) for build in _BUILDS})
        for stock in stocks
    )
    text = page.decode().replace("<!-- boards -->", boards).replace("<!-- guides -->", _guides())
    text = text.replace("<!-- zips -->", _links({build: _zip_name(build) for build in _BUILDS}))
    if not stocks:
        start, _, rest = text.partition("<!-- one file -->")
        text = start + rest.partition("<!-- end of one file -->")[2]
    return offered | {"pico.html": text.encode()}


def _read_stocks(paths: Sequence[Path]) -> list[Stock]:
    stocks: dict[str, Stock] = {}
    for path in paths:
        stock = read_stock(path)
        check_version(path, stock.circuitpython)
        if stocks.setdefault(stock.model, stock) is not stock:
            raise UserError(
                f"{path} is a second CircuitPython for the {stock.model}; give one each"
            )
    return list(stocks.values())


def _zip_name(build: str) -> str:
    return "pico-mastermind.zip" if build == "strip" else f"pico-mastermind-{build}.zip"


def _uf2_name(stock: Stock, build: str) -> str:
    return f"mastermind-{stock.model.lower().replace(' ', '-')}-{build}.uf2"


def _zipped(files: Files, build: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bundle.zip")
        write_archive(path, files, build)
        return path.read_bytes()


def _links(names: dict[str, str]) -> str:
    links = (f'<a href="{name}" download>{_BUILDS[build][0]}</a>' for build, name in names.items())
    return f'<p class="choices">{" ".join(links)}</p>'


def _guides() -> str:
    """The guides are read in the repository, whose address only its own workflow knows."""
    server, repository = os.getenv("GITHUB_SERVER_URL"), os.getenv("GITHUB_REPOSITORY")
    return "".join(
        f'<li><a href="{server}/{repository}/blob/HEAD/{guide}">{title}</a></li>'
        if server and repository
        else f"<li>{title}: <code>{guide}</code> in the project</li>"
        for title, guide in _BUILDS.values()
    )


def _licences(files: Files, stocks: list[Stock]) -> bytes:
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
