"""Writes play as a script that needs no other file."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from host_sim.errors import UserError
from host_sim.files import write_file
from host_sim.replay.script import Step, header_lines
from host_sim.simulator.start import Start
from mastermind.config.settings import MOST_BYTES, Settings

_TITLE = "# Recorded play. Run it with: mastermind replay THIS_FILE"


class Recorder:
    """Each action is on disk as soon as it is made."""

    def __init__(self, path: Path, start: Start) -> None:
        if path.is_file():
            with path.open("rb") as old:
                if old.read(len(_TITLE)) not in (b"", _TITLE.encode()):
                    raise UserError(f"{path} is not a recording, so it was left alone")
        start = replace(start, settings=_without_foreign_lines(start.settings))
        write_file(path, "\n".join([_TITLE, *header_lines(start), ""]).encode())
        self._file = path.open("a", encoding="ascii", newline="\n", buffering=1)
        self._waited_ms = 0

    def add(self, step: Step) -> None:
        if step.verb == "wait":
            self._waited_ms += step.number
        else:
            self._write_wait()
            print(step, file=self._file)

    def close(self) -> None:
        self._write_wait()
        self._file.close()

    def _write_wait(self) -> None:
        if self._waited_ms:
            print(Step("wait", number=self._waited_ms), file=self._file)
            self._waited_ms = 0


def _without_foreign_lines(settings: bytes) -> bytes:
    """Drop the lines that the firmware ignores: one may be a Wi-Fi password, in a shared file."""
    if len(settings) > MOST_BYTES:
        return b"#" * (MOST_BYTES + 1)  # The firmware reads none of it, and says why.
    # The firmware ignores NUL, and in UTF-16 it would split each CRLF in two.
    lines = settings.replace(b"\0", b"").splitlines()
    defaults = _meaning([])
    # Each line is read twice over, because one that sets a default then gets a "set twice" warning.
    ours = {line for line in set(lines) if _meaning([line, line]) != defaults}
    with_gaps = [line if line in ours else b"" for line in lines]
    without_gaps = [line for line in lines if line in ours]
    # Warnings give line numbers, so the gaps may matter.
    same = _meaning(without_gaps) == _meaning(with_gaps)
    return b"\n".join(without_gaps if same else with_gaps)


def _meaning(lines: list[bytes]) -> dict[str, object]:
    read = Settings(b"\n".join(lines))
    return vars(read) | {"layout": vars(read.layout)}
