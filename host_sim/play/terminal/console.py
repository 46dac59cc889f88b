"""`mastermind console` for a person: the firmware does the echoing, so secrets show as stars."""

from __future__ import annotations

from blessed import Terminal

from host_sim.play.live import FRAME_S, LiveBoard, Stopwatch
from host_sim.play.terminal.keyboard import END_OF_INPUT, as_text, keys
from host_sim.simulator.serial_text import Printer
from host_sim.simulator.start import Options


def converse(options: Options) -> None:
    terminal, printer = Terminal(), Printer()
    with LiveBoard(options, follow=False) as live, terminal.cbreak():
        printer.add_line(" The simulated board's console. Ctrl-D leaves.")
        printer.add("\n".join(live.transcript.lines))
        live.board.pico.on_text.append(printer.add)
        stopwatch = Stopwatch()
        while True:
            printer.flush()
            for key in keys(terminal):
                if key in END_OF_INPUT:
                    return
                live.type(as_text(key))
            live.advance(stopwatch.lap_ms(), 4 * FRAME_S)
