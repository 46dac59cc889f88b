"""Writes a bundle as a zip file. It replaces only an earlier bundle that nobody has changed."""

from __future__ import annotations

import io
import zipfile
import zlib
from pathlib import Path

from host_sim.drive.builds import settings_for
from host_sim.drive.contents import CODE, SETTINGS, Files, is_our_code
from host_sim.drive.install import manifest
from host_sim.errors import UserError
from host_sim.files import write_file

_LARGEST_BUNDLE = 16 << 20  # Unpacked. A larger zip file is not read into memory.
# What zipfile raises for a file that is damaged, encrypted or packed in a way that it lacks.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def write_archive(path: Path, files: Files, build: str | None) -> list[str]:
    files = {manifest.MANIFEST: manifest.encode(manifest.entries(files))} | files
    old = _earlier_bundle(path) if path.is_file() and path.stat().st_size else {}
    files[SETTINGS], notes = settings_for(old.get(SETTINGS, b""), files[SETTINGS], build)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    write_file(path, packed.getvalue())
    return notes


def _earlier_bundle(path: Path) -> Files:
    old = _unpack(path)
    ours = manifest.decode(old.get(manifest.MANIFEST, b"")) | manifest.shipped()
    if CODE not in old or not (is_our_code(old[CODE]) or manifest.entry(CODE, old[CODE]) in ours):
        raise UserError(f"{path} is not a bundle, so it was left alone; name a new file")
    for name, data in old.items():
        if (
            name not in (CODE, SETTINGS, manifest.MANIFEST)
            and manifest.entry(name, data) not in ours
        ):
            raise UserError(f"{path} holds your own {name}, so it was left alone; name a new file")
    return old


def _unpack(path: Path) -> Files:
    """Empty if the file cannot be a bundle."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if sum(member.file_size for member in members) > _LARGEST_BUNDLE:
                return {}
            return {member.filename: archive.read(member) for member in members}
    except _UNREADABLE:
        return {}
