"""Serves a site from memory, to this computer alone."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from host_sim.play.web.site import Site

_LOOPBACK = "127.0.0.1"
# Not from `mimetypes`: Windows may say that JavaScript is plain text, which a browser will not run.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".uf2": "application/octet-stream",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


class SiteServer(ThreadingHTTPServer):
    """Port 0 takes any that is free."""

    def __init__(self, site: Site, port: int = 0, folder: str = "/") -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.files = {folder + name: data for name, data in site.items()}
        self.address = f"http://{_LOOPBACK}:{self.server_port}{folder}"


@contextmanager
def served(site: Site, folder: str = "/") -> Iterator[str]:
    """Serves in the background, on any free port. Gives the address."""
    with SiteServer(site, 0, folder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed.
            super().handle()

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        path += "index.html" * path.endswith("/")
        if path not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        data = self.server.files[path]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES[PurePosixPath(path).suffix])
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *arguments: object) -> None:
        pass
