"""Runs the programs that pip cannot install."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from host_sim.errors import UserError


class Program(NamedTuple):
    title: str
    usual_command: str
    variable: str  # Of the environment. It names another command.

    @property
    def command(self) -> str:
        return os.environ.get(self.variable, self.usual_command)

    @property
    def need(self) -> str:
        return f"needs {self.title}, on the path or named by {self.variable}"

    def is_installed(self) -> bool:
        return shutil.which(self.command) is not None

    def run(self, *arguments: str | Path, under: tuple[str, ...] = ()) -> str:
        """Returns what it prints. `under` is a command that starts it."""
        if not self.is_installed():
            raise UserError(f"this {self.need}")
        result = subprocess.run([*under, self.command, *arguments], capture_output=True, text=True)
        if result.returncode:
            raise UserError(f"{self.command} failed:\n{result.stdout}{result.stderr}")
        return result.stdout.strip()


OPENSCAD = Program("OpenSCAD 2021.01 or later", "openscad", "OPENSCAD")
KICAD = Program("KiCad 9", "kicad-cli", "KICAD_CLI")
KICAD_PYTHON = Program("a Python that imports pcbnew", "/usr/bin/python3", "KICAD_PYTHON")
