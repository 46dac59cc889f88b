"""The pins, and the voltage on each, given what drives it and what is wired to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

# A string for each pin, with all of its names.
PICO_PINS = (
    *(f"GP{n}" for n in range(23)),
    *(f"GP{26 + n} A{n} GP{26 + n}_A{n}" for n in range(3)),
    "LED",
)


class ShortCircuit(BaseException):
    """A pin that drives high is joined to a low one. No firmware can catch that."""


class Pins:
    """A pin goes by the first of its names here."""

    def __init__(self, names: Iterable[str]) -> None:
        self.by_name = {name: pin.split()[0] for pin in names for name in pin.split()}
        self.grounded: set[str] = set()
        self.at_3v3: set[str] = set()
        self.joined: set[frozenset[str]] = set()  # Each closed switch between two pins.
        self.diodes: set[tuple[str, str]] = set()  # Each that has a diode: its anode and cathode.
        self.resistors: dict[str, int] = {}  # The level that a few kilohms pull a pin toward.
        # As on an early RP2350, a pin that has been high stays high against its own pull-down.
        self.latches = False
        self.shorts: list[str] | None = None  # Given a list, a short is noted there, not raised.
        self.claimed: set[str] = set()
        self.outputs: dict[str, int] = {}  # The level of each pin that is being driven.
        self.on_drive: list[Callable[[str], None]] = []
        self._pulls: dict[str, int] = {}
        self._charges: dict[str, int] = {}  # A pin that floats keeps its last level.

    @property
    def switches(self) -> list[set[Any]]:
        return [self.grounded, self.at_3v3, self.joined, self.diodes]

    def named(self, name: str) -> str:
        if name not in self.by_name:
            raise ValueError(f"this board has no pin {name}")
        return self.by_name[name]

    def claim(self, pin: str) -> None:
        if pin in self.claimed:
            raise ValueError(f"{pin} in use")
        self.claimed.add(pin)

    def release(self, pin: str) -> None:
        self.claimed.discard(pin)
        self.pull(pin, None)
        self.drive(pin, None)

    def release_all(self) -> None:
        for pin in list(self.claimed):
            self.release(pin)

    def pull(self, pin: str, level: int | None) -> None:
        if level is None:
            self._pulls.pop(pin, None)
        else:
            self._pulls[pin] = level
            for each in self._reach(pin, upstream=True) | self._reach(pin, upstream=False):
                self.read(each)  # This charges it.

    def drive(self, pin: str, level: int | None) -> None:
        """With None, the pin floats."""
        if level is None:
            self.outputs.pop(pin, None)
        else:
            self.outputs[pin] = level
            self.read(pin)
        for listener in self.on_drive:
            listener(pin)

    def read(self, pin: str) -> int:
        self._charges[pin] = self._level(pin)
        return self._charges[pin]

    def _level(self, pin: str) -> int:
        """Rails and outputs beat resistors, which beat pulls. A draw leaves the level as it was."""
        sources, sinks = self._reach(pin, upstream=True), self._reach(pin, upstream=False)

        def levels(acting: dict[str, int]) -> set[int]:
            highs = {1 for each in sources if acting.get(each) == 1}
            return highs | {0 for each in sinks if acting.get(each) == 0}

        rails = levels(dict.fromkeys(self.grounded, 0)) | levels(dict.fromkeys(self.at_3v3, 1))
        firm, charge = rails | levels(self.outputs), self._charges.get(pin, 0)
        if len(firm) > 1:
            short = f"{' and '.join(sorted(sources | sinks))}: driven high and low at once"
            if self.shorts is None:
                raise ShortCircuit(short)
            self.shorts.append(short)
            return min(rails, default=0)
        found = firm or levels(self.resistors)
        if not found:
            found = levels(self._pulls)
            if self.latches and (charge or 1 in found):
                return 1
        return found.pop() if len(found) == 1 else charge

    def _reach(self, pin: str, upstream: bool) -> set[str]:
        """Switches conduct both ways and in chains, which is what makes a ghost key."""
        net = {pin}
        if not (self.joined or self.diodes):  # The usual case, kept quick.
            return net
        steps = {pair[::-1] if upstream else pair for pair in self.diodes}
        steps |= {(one, other) for pair in self.joined for one in pair for other in pair}
        while reached := {end for start, end in steps if start in net} - net:
            net |= reached
        return net
