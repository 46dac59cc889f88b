"""Runs the app for ever, and restarts it if it ever raises."""

import gc

from adafruit_ticks import ticks_diff, ticks_ms
from digitalio import DigitalInOut

from mastermind.app import App
from mastermind.config.settings import Settings
from mastermind.devices.hardware import Hardware
from mastermind.heap import load
from mastermind.typenames import Callable, Iterator, const
from mastermind.ui.frame import ORANGE, Frame
from mastermind.ui.palette import full_level
from mastermind.ui.requests import Open
from mastermind.ui.terminal import Terminal

_SIGNAL_MS = const(1500)
# After this many crashes with no move saved between them, the firmware drops the saved game, then
# neither reads nor writes the memory, and then stops. It blinks the last number.
_DROP_GAME = const(3)
_DROP_MEMORY = const(4)
_GIVE_UP = const(5)
_UNTIL_MENDED = const("lights and buttons are off; mend settings.toml, or run mastermind setup")
_STOPPED = const("error the game kept crashing, and has stopped; plug the board in again\n")


def keep_running(settings: Settings, power: DigitalInOut | None) -> Iterator[bool]:
    hardware = Hardware(settings, power)
    try:
        yield from _supervise(hardware, power)
    finally:
        hardware.turn_off()  # Ctrl-C and auto-reload would leave the pixels lit.


def _supervise(hardware: Hardware, power: DigitalInOut | None) -> Iterator[bool]:
    fault = hardware.settings.fault
    blink = _blinker(fault) if fault else None
    warnings = [_UNTIL_MENDED] if fault else []
    crashes, terminal = 0, Terminal()
    while crashes < _GIVE_UP:
        app = None
        try:
            app = App(hardware, terminal, warnings, crashes < _DROP_MEMORY, crashes < _DROP_GAME)
            # After a crash, Menu may be down only because its press caused the crash.
            if hardware.buttons.is_down(app.controller.presses.menu) and not crashes:
                app.controller.act([Open("selftest")])
            while not app.must_restart():
                if blink:
                    blink(ticks_ms())
                yield app.step()
            if terminal.wants_probe:
                app = None  # This frees its heap.
                yield from load("devices.probe").take_over(hardware, power, terminal)
            continue
        except Exception as error:
            # A saved move shows that the game was working, so the count starts again. One write
            # does not show that, since start-up itself may save a new game.
            crashes = 1 if app and app.memory.writes > 1 else crashes + 1
            following, terminal = terminal.following, Terminal()  # A line may be what crashed it.
            terminal.follow(following if hardware.port.connected() else "")
            app = None
            gc.collect()
            import traceback

            report = "".join(traceback.format_exception(error)).strip().split("\n")
        warnings = ["restarted after " + report[-1]]
        if crashes == _DROP_GAME:
            warnings.append("the saved game kept failing, so it was dropped")
        yield from _signal(hardware, "".join([f" {line}\n" for line in report]))
    hardware.turn_off()
    blink = blink or _blinker(_GIVE_UP)
    while True:
        blink(ticks_ms())
        terminal.feed(hardware.port.read())
        while terminal.lines:  # Or whoever typed one would wait for ever.
            terminal.lines.pop()
            if hardware.port.room() > len(_STOPPED) + 1:
                hardware.port.write(_STOPPED)
        yield False


def _blinker(code: int) -> Callable[[int], None]:
    from mastermind.devices.beacon import Beacon

    return Beacon(code).tick


def _signal(hardware: Hardware, report: str) -> Iterator[bool]:
    """Light the top row while the traceback goes out, as fast as the port will take it."""
    if hardware.piezo:
        hardware.piezo.sound(0)
    frame, is_shown = Frame(hardware.settings.layout), False
    frame.row(0, 0, [ORANGE] * frame.width)
    report = " \n" + report  # An echo may have been cut off in mid-line.
    start = ticks_ms()
    while ticks_diff(ticks_ms(), start) < _SIGNAL_MS:
        if hardware.pixels and not is_shown:
            is_shown = hardware.pixels.show(frame.cells, 0, full_level(hardware.settings), 0)
        room = hardware.port.room() // 2
        hardware.port.write(report[:room])
        report = report[room:]
        yield False
