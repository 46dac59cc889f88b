"""`mastermind console`: the firmware's serial port on standard input and output."""

from __future__ import annotations

import queue
import sys
import threading
from contextlib import suppress

from host_sim.board import SimulatedBoard
from host_sim.files import standard_input
from host_sim.output import printable
from host_sim.play.live import FRAME_S, Stopwatch
from host_sim.simulator.nvm_file import NvmFile
from host_sim.simulator.serial_text import Printer, Replies, typed_bytes
from host_sim.simulator.start import Options

_CHUNK = 4096


def run_console(options: Options) -> None:
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from host_sim.play.terminal.console import converse

        converse(options)
        return
    board = options.start().board()
    with NvmFile(options.nvm, board) as memory:
        _answer_input(board, memory, real_time=bool(sys.stdin and sys.stdin.isatty()))


def _answer_input(board: SimulatedBoard, memory: NvmFile, real_time: bool) -> None:
    pico, stopwatch, printer = board.pico, Stopwatch(), Printer()
    pico.on_text.append(Replies(lambda line: printer.add_line(printable(line))).feed)
    chunks: queue.Queue[bytes | None] = queue.Queue(maxsize=4)
    # A thread, because Windows cannot poll a pipe, and `cancel` must arrive during a search.
    threading.Thread(target=_read_input, args=(chunks,), daemon=True).start()
    board.settle()
    ended = False
    while pico.running and not (ended and pico.napping):
        memory.save()
        printer.flush()
        if not ended and len(pico.serial.incoming) < _CHUNK:
            with suppress(queue.Empty):
                # For a program the clock stands still between lines, so that runs repeat.
                chunk = chunks.get(pico.napping, FRAME_S if real_time else None)
                ended = chunk is None
                pico.send(chunk or b"")
        board.wait(max(1, stopwatch.lap_ms()) if real_time else 1)
    printer.flush()


def _read_input(chunks: queue.Queue[bytes | None]) -> None:
    last = "\n"
    for text in standard_input():
        chunks.put(typed_bytes(text))
        last = text[-1:] or last
    if last not in "\r\n":
        chunks.put(b"\n")
    chunks.put(None)
