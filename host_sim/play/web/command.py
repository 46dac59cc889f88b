"""`mastermind web`."""

from __future__ import annotations

import hashlib
import os
import time
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from host_sim.errors import UserError
from host_sim.files import write_file
from host_sim.output import say
from host_sim.play.web.server import served
from host_sim.play.web.site import build_site

# A browser keeps saved games by address, so the port must be the same on every run.
_USUAL_PORT = 8046
_LAST_PORT = 65535
_RECORD = ".mastermind-site"  # The checksum and the name of each file that --out wrote.


def web(out: Path | None, port: int | None, stocks: Sequence[Path] = ()) -> None:
    if out:
        _write(out, stocks)
    else:
        _serve(_USUAL_PORT if port is None else port, stocks)


def _write(folder: Path, stocks: Sequence[Path]) -> None:
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file, not a folder")
    site, record = build_site(stocks), folder / _RECORD
    written = set(record.read_bytes().splitlines()) if record.is_file() else set()
    changed = {}
    for name, data in site.items():
        path = folder / name
        old = path.read_bytes() if path.is_file() else None
        if old == data:
            continue
        if os.path.lexists(path) and (old is None or _line(name, old) not in written):
            raise UserError(
                f"{path} was edited, or this version did not write it, so nothing was changed; "
                "move that file away, or name a new folder"
            )
        changed[name] = data
    folder.mkdir(parents=True, exist_ok=True)
    # The record comes first, so that a run that is cut short knows both versions as its own.
    written |= {_line(name, data) for name, data in site.items()}
    write_file(record, b"\n".join(sorted(written)) + b"\n")
    for name, data in changed.items():
        write_file(folder / name, data)
    say(f"Wrote the site to {folder}. It needs a web server: a browser will not run it from disk.")


def _line(name: str, data: bytes) -> bytes:
    return f"{hashlib.sha256(data).hexdigest()}  {name}".encode()


def _serve(port: int, stocks: Sequence[Path]) -> None:
    if not 0 <= port <= _LAST_PORT:
        raise UserError(f"--port must be 0 to {_LAST_PORT}, not {port}")
    with served(build_site(stocks), port=port) as address:
        say(f"Playing at {address} (Ctrl-C stops the server)")
        webbrowser.open(address)
        while True:
            time.sleep(60)
