"""Every file of the static site."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from host_sim import bundle
from host_sim.play.front_end import SCREEN_SETTINGS
from host_sim.play.web._installing import installing_files
from host_sim.play.web._modules import modules_under
from host_sim.play.web._runtime import runtime_files
from host_sim.play.web.downloads import with_downloads

Site = dict[str, bytes]  # By name. There are no folders.

WORKER = "worker.js"
_STATIC = Path(__file__).with_name("static")
_SUFFIXES = (".css", ".html", ".js", ".svg")
_ENTRIES = ("host_sim.play.web.in_browser.start", "host_sim.play.web.in_browser.page")
_LARGEST_EARLY_BOOK = 4096  # Bytes. Larger books would hold up a player's first game.


def build_site(stocks: Sequence[Path] = ()) -> Site:
    site = {
        path.name: path.read_bytes()
        for path in sorted(_STATIC.iterdir())
        if path.suffix in _SUFFIXES
    }
    site |= runtime_files() | installing_files() | drive_files()
    downloads = with_downloads(site["pico.html"], stocks)
    site["pico.html"] = downloads.pop("pico.html")
    version = hashlib.sha256(b"".join(site.values())).hexdigest()[:16]
    names = " ".join(name for name in site if name != WORKER)
    site[WORKER] = _filled(_filled(site[WORKER], "@version", version), "@files", names)
    return site | downloads  # They are large and seldom wanted, so they are not kept offline.


def _filled(template: bytes, mark: str, text: str) -> bytes:
    assert mark.encode() in template, mark
    return template.replace(mark.encode(), text.encode())


def drive_files() -> Site:
    """The CIRCUITPY drive and the face. The page fetches books.json once it is playable.

    Until then the solver searches at those sizes, as it does wherever there is no book.
    """
    files = bundle.contents() | modules_under(*_ENTRIES) | {bundle.SETTINGS: SCREEN_SETTINGS}
    late = {
        path: data
        for path, data in files.items()
        if path.endswith(".book") and len(data) > _LARGEST_EARLY_BOOK
    }
    early = {path: data for path, data in files.items() if path not in late}
    return {"drive.json": _as_json(early), "books.json": _as_json(late)}


def _as_json(files: dict[str, bytes]) -> bytes:
    """The files by their paths. Each character stands for one byte."""
    texts = {path: data.decode("latin-1") for path, data in files.items()}
    return json.dumps(texts, ensure_ascii=False).encode()
