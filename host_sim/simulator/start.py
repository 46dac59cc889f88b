"""What a simulated board starts from: its settings, its memory and its seed."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from host_sim.board import SimulatedBoard
from host_sim.drive.settings_file import with_build
from host_sim.files import read_file
from host_sim.simulator.nvm_file import read_nvm

MOST_SETTINGS_BYTES = 64 * 1024


@dataclass(frozen=True)
class Start:
    """With the same start and the same input, a board gives the same frames."""

    settings: bytes = b""
    nvm: bytes = b""
    seed: int = 0

    def board(self) -> SimulatedBoard:
        board = SimulatedBoard(self.settings, self.nvm, self.seed)
        board.pico.on_text.clear()  # Nothing calls `read` here, so its lines would pile up.
        return board


@dataclass(frozen=True)
class Options:
    """--settings, --nvm, --seed and --build."""

    settings: Path | None = None
    nvm: Path | None = None
    seed: int | None = None
    build: str | None = None

    def start(self, defaults: Start | None = None) -> Start:
        start = defaults or Start(seed=secrets.randbits(32))
        if self.settings:
            settings = read_file(self.settings, "a settings file", MOST_SETTINGS_BYTES)
            start = replace(start, settings=settings)
        if self.build:
            settings, _ = with_build(start.settings if self.settings else b"", self.build)
            start = replace(start, settings=settings)
        if self.nvm and self.nvm.exists():
            start = replace(start, nvm=read_nvm(self.nvm))
        return start if self.seed is None else replace(start, seed=self.seed)
