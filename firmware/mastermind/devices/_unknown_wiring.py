"""Lights LEDs, dimly, when nothing is known of them or of the pins that they are on."""

import time

from digitalio import DigitalInOut, Pull
from neopixel_write import neopixel_write

from mastermind.devices._unknown_pins import UnknownPins
from mastermind.engine.rules import Refusal
from mastermind.store.journal import SECTOR
from mastermind.typenames import Iterator, const

_RESET_S = 0.002
# This sum of bytes draws 40 mA, however many LEDs and channels there turn out to be. The game's
# own limit leaves 50 mA of a USB port's 500 spare, even on the largest panel that it allows.
_MOST_LIGHT = const(2 * 255)
_DARK = bytes(128)


class UnknownWiring(UnknownPins):
    def __init__(self) -> None:
        super().__init__()
        # A frame is as long as the longest chain, 32x32 RGBW, so that no LED keeps an old colour.
        # A used heap has no such gap. The memory's buffer is that size, and the game has stopped.
        self._frame = SECTOR
        self._clear()

    def switch_on(self, name: str) -> Iterator[bool]:
        """Let go of the LEDs' pins. Then hold this one high to power them, unless it is ""."""
        self._darken()
        if self._power:
            self._pins[self._power].switch_to_input(Pull.DOWN)
        self._power = ""
        if name:
            yield from self._drive_checked(name)
            self._power = name
            yield from self._pull([], Pull.UP)  # The supply takes a moment to rise.

    def add(self, level: int, places: list[int]) -> None:
        """Set these bytes of the next frame."""
        if not (0 <= level <= 255 and all(0 <= place < len(self._frame) for place in places)):
            raise ValueError
        for place in places:
            self._frame[place] = level

    def light(self, name: str) -> Iterator[bool]:
        """Send the frame on this pin. Sent or refused, the next frame starts dark."""
        try:
            if sum(self._frame) > _MOST_LIGHT:
                raise Refusal(f"a frame's bytes may add up to {_MOST_LIGHT} at most")
            if name == self._power:
                raise Refusal(f"{name} powers the LEDs")
            yield from self._drive_checked(name)
            self._data = name
            self._send()
        finally:
            self._clear()

    def close(self) -> None:
        self._darken()
        for pin in self._pins.values():
            pin.deinit()

    def _send(self) -> None:
        pin = self._pins[self._data]
        pin.switch_to_output(False)
        time.sleep(_RESET_S)  # The LEDs may have taken the check for the start of a frame.
        neopixel_write(pin, self._frame)
        # If this is really a button's pin, it must not be driven by the time that it is pressed.
        pin.switch_to_input(Pull.DOWN)

    def _darken(self) -> None:
        """The pin passed its check for the last frame, and must not be held now either."""
        self._clear()
        if self._data and (self._data in self._vouched or _follows_pulls(self._pins[self._data])):
            self._send()
        self._data = ""

    def _clear(self) -> None:
        for at in range(0, len(self._frame), len(_DARK)):
            self._frame[at : at + len(_DARK)] = _DARK


def _follows_pulls(pin: DigitalInOut) -> bool:
    pin.switch_to_input(Pull.DOWN)
    is_held_high = pin.value
    pin.pull = Pull.UP
    return pin.value and not is_held_high
