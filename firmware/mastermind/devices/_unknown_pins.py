"""Looks at pins when nothing is known of what is wired to them.

A pin's own pull is about 50 kilohms, which passes under 0.1 mA whatever the pin is tied to. So all
looking is done with pulls. A pin is driven only if it has just followed its pull both ways, which
one that is tied to a rail or an output cannot do, or if a person has vouched for it.
"""

from adafruit_ticks import ticks_diff, ticks_ms
from digitalio import DigitalInOut, Pull

from mastermind.devices._free_pins import claim_free, header_pins
from mastermind.engine.rules import Refusal
from mastermind.typenames import Generator, Iterator, const

_SETTLE_MS = const(20)  # A pull needs this long to charge a piezo, or 100 nF across a button.


class UnknownPins:
    def __init__(self) -> None:
        claimed = claim_free(header_pins())
        self.names, self._pins = [name for name, _ in claimed], dict(claimed)
        self._vouched: list[str] = []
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
                raise Refusal(fact.replace(">", " is joined to ") + ", so it was not driven")
            if fact[:-2] == name and fact[-2] == "=" and name not in self._vouched:
                raise Refusal(fact.replace("=", " is held at ") + ", so it was not driven")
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


def _when_let_go(pin: DigitalInOut, pull: Pull) -> bool:
    pin.pull = None
    level = pin.value
    pin.pull = pull
    return level
