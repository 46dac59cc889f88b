"""Runs the app for ever, and restarts it if it ever raises."""

import gc

from adafruit_ticks import ticks_ms
from digitalio import DigitalInOut

from mastermind.app import App
from mastermind.config.settings import Settings
from mastermind.devices.hardware import Hardware
from mastermind.engine._masks import forget_masks
from mastermind.heap import load
from mastermind.typenames import Callable, Iterator, const
from mastermind.ui.requests import Open
from mastermind.ui.terminal import Terminal

# After this many crashes with no move saved between them, the firmware drops the saved game, then
# neither reads nor writes the memory, and then stops. It blinks the last number.
_DROP_GAME = const(3)
_DROP_MEMORY = const(4)
_GIVE_UP = const(5)
_UNTIL_MENDED = const("lights and buttons are off; mend settings.toml, or run mastermind setup")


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
        forget_masks()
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
                forget_masks()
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
            drops_game = crashes == _DROP_GAME
            warnings = yield from load("devices.distress").report(hardware, error, drops_game)
    blink = blink or _blinker(_GIVE_UP)
    yield from load("devices.distress").stay_stopped(hardware, terminal, blink)


def _blinker(code: int) -> Callable[[int], None]:
    from mastermind.devices.beacon import Beacon

    return Beacon(code).tick
