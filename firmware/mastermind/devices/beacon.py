"""Blinks a fault code on the board's own LED, which needs no wiring to be right."""

import board
import digitalio

from mastermind.typenames import const

_STEP_MS = const(250)
_PAUSE_STEPS = const(5)


class Beacon:
    def __init__(self, code: int) -> None:
        self.code = code
        self._led: digitalio.DigitalInOut | None = None
        try:
            self._led = digitalio.DigitalInOut(board.LED)
            self._led.switch_to_output()
        except (AttributeError, ValueError):
            pass  # The board has no LED, or its pin is in use. The console still names the fault.

    def tick(self, now: int) -> None:
        if self._led:
            step = now // _STEP_MS % (2 * self.code + _PAUSE_STEPS)
            self._led.value = step < 2 * self.code and step % 2 == 0
