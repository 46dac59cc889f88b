"""Looks at pins, and lights LEDs, when nothing is known of what is wired to them.

A pin's own pull is about 50 kilohms, which passes under 0.1 mA whatever the pin is tied to. So all
looking is done with pulls. A pin is driven only if it has just followed its pull both ways, which
one that is tied to a rail or an output cannot do, or if a person has vouched for it.
"""

import time

from adafruit_ticks import ticks_diff, ticks_ms
from digitalio import DigitalInOut, Pull
from neopixel_write import neopixel_write

from mastermind.devices._free_pins import claim_free, header_pins
from mastermind.engine.rules import Refusal
from mastermind.typenames import Generator, Iterator, const

_SETTLE_MS = const(20)  # A pull needs this long to charge a piezo, or 100 nF across a button.
_RESET_S = 0.002
_FRAME_BYTES = const(32 * 32 * 4)  # The longest chain, so that no LED keeps an old colour.
# This sum of bytes draws 40 mA, however many LEDs and channels there turn out to be. The game's
# own limit leaves 50 mA of a USB port's 500 spare, even on the largest panel that it allows.
_MOST_LIGHT = const(2 * 255)


class UnknownWiring:
    def __init__(self) -> None:
        claimed = claim_free(header_pins())
        self.names, self._pins = [name for name, _ in claimed], dict(claimed)
        self._vouched: list[str] = []
        self._frame = bytearray(_FRAME_BYTES)
        self._data = self._power = ""  # The pins that are in use for the LEDs.

    def vouch(self, names: list[str]) -> None:
        """Pulls cannot tell a resistor from a wire, so a person has checked these pins."""
        self._vouched = [self._known(name) for name in names]

    def sense(self, also: str = "") -> Generator[bool, None, list[str]]:
        """Returns `A=0` or `A=1` for a pin that is held, and `A>B` if current can flow that way.

        On an early RP2350, a pin that has been high stays high against its pull-down (erratum
        RP2350-E9). It then seems to be held, so it is driven only if it has been vouched for.
        """
        pins = self._pins
        names = [name for name in self.names if name not in (self._data, self._power)]
        names += [also] if also and also not in names else []
        yield from self._pull(names, Pull.DOWN)
        high = [name for name in names if pins[name].value]
        yield from self._pull(names, Pull.UP)
        low = [name for name in names if not pins[name].value]
        high = [name for name in high if name not in low]
        found = [name + "=0" for name in low] + [name + "=1" for name in high]
        free = [name for name in names if name not in low and name not in high]
        latched = [name for name in high if name in self._vouched]
        for name in free:
            found += [f"{source}>{name}" for source in self._joined_by_pulls(name, free)]
        for name in latched:
            found += [f"{source}>{name}" for source in self._joined_by_driving(name, latched)]
        return found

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
        if not (0 <= level <= 255 and all(0 <= place < _FRAME_BYTES for place in places)):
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

    def _known(self, name: str) -> str:
        if name not in self._pins:
            raise Refusal(f"{name} is not one of this board's free pins")
        return name

    def _pull(self, names: list[str], pull: Pull) -> Iterator[bool]:
        for name in names:
            self._pins[name].switch_to_input(pull)
        start = ticks_ms()
        while ticks_diff(ticks_ms(), start) < _SETTLE_MS:
            yield False

    def _joined_by_pulls(self, name: str, others: list[str]) -> list[str]:
        """Every pin is pulled up. One that is let go keeps its charge, unless another moves it.

        Two opposite pulls would meet half way and prove nothing, so only one acts at each reading.
        """
        pin, sources = self._pins[name], []
        pin.pull = Pull.DOWN
        if _when_let_go(pin, Pull.DOWN):  # Something lifts it.
            sources = [each for each in others if each != name and self._sinks(each)]
        pin.pull = Pull.UP
        return [each for each in sources if not self._sinks(each)]  # Or it only leaks.

    def _sinks(self, name: str) -> bool:
        return not _when_let_go(self._pins[name], Pull.UP)

    def _joined_by_driving(self, name: str, others: list[str]) -> list[str]:
        """Only one is driven at a time, and only low, so a keypad's keys cannot make a short."""
        self._drive(name, False)
        sources = [each for each in others if each != name and not self._pins[each].value]
        self._pins[name].switch_to_input(Pull.UP)
        return sources

    def _drive_checked(self, name: str) -> Iterator[bool]:
        """Leaves the pin high. It is looked at afresh each time, since a wire may have moved."""
        for fact in (yield from self.sense(self._known(name))):
            if name in fact.split(">"):
                raise Refusal(f"{fact.replace('>', ' is joined to ')}, so it was not driven")
            if fact[:-2] == name and fact[-2] == "=" and name not in self._vouched:
                raise Refusal(f"{name} is held at {fact[-1]}, so it was not driven")
        self._drive(name, False)
        self._drive(name, True)

    def _drive(self, name: str, level: bool) -> None:
        """If the person was wrong, and it is tied after all, the short lasts for one reading."""
        pin = self._pins[name]
        pin.switch_to_output(level)
        if pin.value != level:
            pin.switch_to_input()
            self._vouched = [each for each in self._vouched if each != name]
            raise Refusal(f"{name} is wired straight to {'ground' if level else 'a supply'}")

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
        self._frame = bytearray(_FRAME_BYTES)


def _when_let_go(pin: DigitalInOut, pull: Pull) -> bool:
    pin.pull = None
    level = pin.value
    pin.pull = pull
    return level


def _follows_pulls(pin: DigitalInOut) -> bool:
    pin.switch_to_input(Pull.DOWN)
    is_held_high = pin.value
    pin.pull = Pull.UP
    return pin.value and not is_held_high
