"""A bundle as a zip file."""

from __future__ import annotations

import io
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from host_sim.drive.contents import Files
from host_sim.drive.ownership import has_the_game
from host_sim.errors import UserError

_LARGEST_BUNDLE = 16 << 20  # Unpacked. A larger zip file is not read into memory.
# What zipfile raises for a file that is damaged, encrypted or packed in a way that it lacks.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def zip_bytes(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def files_in_zip(path: Path) -> Files:
    """Refuses a file that does not hold the game."""
    files = Files()
    with suppress(*_UNREADABLE), zipfile.ZipFile(path) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        if sum(member.file_size for member in members) <= _LARGEST_BUNDLE:
            files = {member.filename: archive.read(member) for member in members}
    if not has_the_game(files):
        raise UserError(f"{path} is not a bundle, so it was left alone; name a new file")
    return files
