"""`mastermind web`."""

from __future__ import annotations

import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from host_sim.errors import UserError
from host_sim.files import write_file
from host_sim.output import say
from host_sim.play.web.server import SiteServer
from host_sim.play.web.site import build_site

# A browser keeps saved games by address, so the port must be the same on every run.
_USUAL_PORT = 8046
_LAST_PORT = 65535
_MARKER = ".mastermind-site"


def web(out: Path | None, port: int | None, stocks: Sequence[Path] = ()) -> None:
    if out:
        _write(out, stocks)
    else:
        _serve(_USUAL_PORT if port is None else port, stocks)


def _write(folder: Path, stocks: Sequence[Path]) -> None:
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file, not a folder")
    site = build_site(stocks)
    taken = [name for name in site if (folder / name).exists()]
    if taken and not (folder / _MARKER).exists():
        raise UserError(f"{folder} has its own {taken[0]}, so it was left alone; name a new folder")
    folder.mkdir(parents=True, exist_ok=True)
    write_file(folder / _MARKER, b"`mastermind web --out` may replace its own files here.\n")
    for name, data in site.items():
        write_file(folder / name, data)
    say(f"Wrote the site to {folder}. It needs a web server: a browser will not run it from disk.")


def _serve(port: int, stocks: Sequence[Path]) -> None:
    if not 0 <= port <= _LAST_PORT:
        raise UserError(f"--port must be 0 to {_LAST_PORT}, not {port}")
    site = build_site(stocks)
    try:
        server = SiteServer(site, port)
    except OSError as error:
        raise UserError(f"cannot use port {port}: {error.strerror}; try --port N") from error
    with server:
        say(f"Playing at {server.address} (Ctrl-C stops the server)")
        # Some browsers do not return until they are closed, and they need the server meanwhile.
        threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.serve_forever()
