"""The options that `deploy` and `bundle` share, and the files that they ask for."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from host_sim.drive.circuitpython import CircuitPython
from host_sim.drive.compile import CannotCompile, find_compiler
from host_sim.drive.contents import (
    SETTINGS,
    Files,
    check_syntax,
    compiled_files,
    firmware_files,
    source_files,
)
from host_sim.drive.settings_file import read_settings, with_build
from host_sim.output import say


@dataclass(frozen=True)
class DriveOptions:
    """--source, --compiler, --build and --settings."""

    source: bool = False
    compiler: Path | None = None
    build: str | None = None
    settings: Path | None = None

    def game_for(self, board: CircuitPython | None) -> Files:
        """The game's own files. Raises SyntaxError if the firmware has one."""
        check_syntax()
        if not self.source:
            try:
                return dict(compiled_files(find_compiler(board, self.compiler)))
            except CannotCompile as reason:
                say(f"Writing source, which starts more slowly: {reason}.")
        return source_files()

    def settings_after(self, old: bytes | None) -> tuple[Files, list[str]]:
        """The settings.toml that follows `old`, and lines that tell the person.

        There is none if there was none and none was asked for. A bundle without one can be copied
        onto any board, and leaves that board's settings as they are.
        """
        if old is None and not (self.settings or self.build):
            return {}, []
        data = read_settings(self.settings) if self.settings else old or b""
        notes = [f"{SETTINGS} is now that of {self.settings}."] if self.settings else []
        shipped = firmware_files()[SETTINGS]
        if not data.strip():  # CircuitPython makes an empty file. Ours lists the settings.
            data = shipped
        if self.build:
            data, changes = with_build(data, self.build)
            notes += changes
        elif data != shipped and not self.settings:
            notes.append(f"Kept your {SETTINGS}.")
        return {SETTINGS: data}, notes
