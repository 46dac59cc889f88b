"""`mastermind`: play in a window, or in the terminal."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path

import platformdirs

from host_sim.errors import UserError
from host_sim.play.live import LiveBoard
from host_sim.simulator.start import Options


def play(options: Options, in_terminal: bool, record: Path | None, on_board: bool) -> None:
    if not in_terminal:
        from host_sim.play.window import display

        in_terminal = not display.available()
    if in_terminal and on_board:
        raise UserError("--board needs a window; the terminal shows only the game")
    if in_terminal and not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError("playing needs a display or a terminal; in a pipe use `mastermind console`")
    with LiveBoard(replace(options, nvm=options.nvm or _usual_nvm()), record) as live:
        if in_terminal:
            from host_sim.play.terminal.app import TerminalGame

            TerminalGame(live).run()
        else:
            from host_sim.play.window.app import Window

            Window(live, on_board or bool(options.settings or options.build)).run()


def _usual_nvm() -> Path:
    folder = platformdirs.user_data_path("pico-mastermind", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot make {folder}: {error.strerror}; use --nvm FILE") from error
    return folder / "board.nvm"
