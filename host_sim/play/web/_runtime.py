"""MicroPython for WebAssembly, fetched once with npm and kept in the person's cache folder."""

from __future__ import annotations

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import platformdirs

from host_sim.errors import UserError
from host_sim.files import write_file

_PACKAGE, _VERSION = "@micropython/micropython-webassembly-pyscript", "1.27.0"
# As `npm view PACKAGE@VERSION dist.integrity` prints it.
_SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
# By their names on the site. Stock nginx sends an .mjs file with a type that browsers refuse.
_FILES = {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}
_TIMEOUT_S = 180


def runtime_files() -> dict[str, bytes]:
    folder = platformdirs.user_cache_path("pico-mastermind", appauthor=False)
    cached = folder / f"micropython-{_VERSION}.tgz"
    packed = cached.read_bytes() if cached.is_file() else b""
    if not _is_genuine(packed):
        packed = _fetch()
        folder.mkdir(parents=True, exist_ok=True)
        write_file(cached, packed)
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        members = {name: archive.extractfile(f"package/{path}") for name, path in _FILES.items()}
        return {name: member.read() for name, member in members.items() if member}


def _is_genuine(packed: bytes) -> bool:
    return hashlib.sha512(packed).digest() == base64.b64decode(_SHA512)


def _fetch() -> bytes:
    npm, wanted = shutil.which("npm"), f"{_PACKAGE}@{_VERSION}"
    if not npm:
        raise UserError("the page needs npm, once, to fetch MicroPython; install Node.js")
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                [npm, "pack", "--ignore-scripts", "--loglevel=error", wanted],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_TIMEOUT_S,
            )
        except subprocess.TimeoutExpired as error:
            raise UserError(f"npm did not fetch {wanted} in {_TIMEOUT_S} s") from error
        fetched = next(Path(folder).glob("*.tgz"), None)
        if done.returncode or not fetched:
            said = done.stderr.strip().partition("\n")[0] or f"exit status {done.returncode}"
            raise UserError(f"npm could not fetch {wanted}: {said}")
        packed = fetched.read_bytes()
    if not _is_genuine(packed):
        raise UserError(f"what npm fetched as {wanted} has the wrong checksum, so it was not used")
    return packed
