"""Copies of what is about to be replaced, kept in the person's data folder.

They are not kept on the drive: if it is unplugged in mid-write, CircuitPython may format it.
"""

from __future__ import annotations

import shutil
import tempfile
import time
from pathlib import Path

import platformdirs

from host_sim.drive.contents import Files
from host_sim.errors import UserError
from host_sim.files import write_file
from host_sim.output import say


def keep_copy(what: object, files: Files) -> Path:
    """Puts the files in a new folder, and says where."""
    copies = platformdirs.user_data_path("pico-mastermind", appauthor=False) / "drive-copies"
    folder = None
    try:
        copies.mkdir(parents=True, exist_ok=True)
        # Only its owner can open this folder. settings.toml may hold a Wi-Fi password.
        folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d-%H%M%S-"), dir=copies))
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_file(folder / name, data)
    except (OSError, UserError) as error:
        if folder:
            shutil.rmtree(folder, ignore_errors=True)
        reason = error.strerror if isinstance(error, OSError) else error
        raise UserError(
            f"cannot keep a copy in {copies}, so nothing was changed: {reason}"
        ) from error
    say(f"Copied {what} to {folder}")
    return folder
