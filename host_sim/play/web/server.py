"""Serves a site to this computer alone, with the standard library's file server."""

from __future__ import annotations

import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from host_sim.errors import UserError
from host_sim.play.web.site import Site

_LOOPBACK = "127.0.0.1"
_STOPS_WITHIN_S = 0.05
# Windows may say that these are plain text, which a browser will not use.
_TYPES = {".css": "text/css", ".js": "text/javascript"}


@contextmanager
def served(site: Site, folder: str = "/", port: int = 0) -> Iterator[str]:
    """Serves in the background, and gives the address. Port 0 takes any that is free."""
    with tempfile.TemporaryDirectory() as root:
        Path(root + folder).mkdir(parents=True, exist_ok=True)
        for name, data in site.items():
            Path(root + folder, name).write_bytes(data)
        try:
            server = ThreadingHTTPServer((_LOOPBACK, port), partial(_Handler, directory=root))
        except OSError as error:
            raise UserError(f"cannot use port {port}: {error.strerror}; try --port N") from error
        with server:
            threading.Thread(
                target=server.serve_forever, args=[_STOPS_WITHIN_S], daemon=True
            ).start()
            try:
                yield f"http://{_LOOPBACK}:{server.server_port}{folder}"
            finally:
                server.shutdown()


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = _TYPES

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # The next run may serve another version.
        super().end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        pass
