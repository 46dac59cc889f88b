"""Tells of a crash, on the lights and the console. It is loaded once the game has let go."""

import traceback

from adafruit_ticks import ticks_diff, ticks_ms

from mastermind.devices.hardware import Hardware
from mastermind.typenames import Callable, Generator, Iterator, const
from mastermind.ui.frame import ORANGE, Frame
from mastermind.ui.palette import full_level
from mastermind.ui.terminal import Terminal

_SIGNAL_MS = const(1500)
_STOPPED = const("error the game kept crashing, and has stopped; plug the board in again\n")


def report(
    hardware: Hardware, error: Exception, drops_game: bool
) -> Generator[bool, None, list[str]]:
    """Light the top row while the traceback goes out. Returns the warnings for the next start."""
    lines = "".join(traceback.format_exception(error)).strip().split("\n")
    text = " \n" + "".join([f" {line}\n" for line in lines])  # An echo may be in mid-line.
    if hardware.piezo:
        hardware.piezo.sound(0)
    frame, is_shown = Frame(hardware.settings.layout), False
    frame.row(0, 0, [ORANGE] * frame.width)
    start = ticks_ms()
    while ticks_diff(ticks_ms(), start) < _SIGNAL_MS:
        if hardware.pixels and not is_shown:
            is_shown = hardware.pixels.show(frame.cells, 0, full_level(hardware.settings), 0)
        room = hardware.port.room() // 2
        hardware.port.write(text[:room])
        text = text[room:]
        yield False
    dropped = ["the saved game kept failing, so it was dropped"] * drops_game
    return ["restarted after " + lines[-1]] + dropped


def stay_stopped(
    hardware: Hardware, terminal: Terminal, blink: Callable[[int], None]
) -> Iterator[bool]:
    hardware.turn_off()
    while True:
        blink(ticks_ms())
        terminal.feed(hardware.port.read())
        while terminal.lines:  # Or whoever typed one would wait for ever.
            terminal.lines.pop()
            if hardware.port.room() > len(_STOPPED) + 1:
                hardware.port.write(_STOPPED)
        yield False
