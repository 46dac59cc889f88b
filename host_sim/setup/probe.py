"""The laptop's half of the `probe` lines. The firmware's devices/probe.py lists them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from host_sim.port.conversation import Conversation

_PLACES_A_LINE = 32  # These fit the console's longest line.


@dataclass(frozen=True)
class Held:
    """A pin that does not follow its pull: a wire, a resistor or a pressed button holds it."""

    pin: str
    is_high: bool


@dataclass(frozen=True)
class Joined:
    """Current can flow from one pin to the other. A key with no diode gives one each way."""

    source: str
    sink: str


Facts = frozenset[Held | Joined]


class Probe:
    """Making one stops the game, until `end` or until the port is closed."""

    def __init__(self, game: Conversation) -> None:
        self._game = game
        self.pins = self._ask("begin", "probing")
        self._vouched: list[str] = []

    def wait(self) -> None:
        """The board goes back to its game after a minute of silence."""
        self._ask("wait")

    def sense(self) -> Facts:
        return frozenset(map(_fact, self._ask("sense", "sensed")))

    def vouch(self, pins: Iterable[str]) -> None:
        """These take the place of those that were vouched for before."""
        self._vouched = sorted(set(pins))
        self._ask(" ".join(["vouch", *self._vouched]))

    def vouch_too(self, pins: Iterable[str]) -> None:
        self.vouch([*self._vouched, *pins])

    def power(self, pin: str | None) -> None:
        self._ask(f"power {pin}" if pin else "power")

    def light(self, pin: str, places: Mapping[int, Sequence[int]]) -> None:
        """Send a frame that is dark but for the bytes listed under each level."""
        for level, listed in places.items():
            for start in range(0, len(listed), _PLACES_A_LINE):
                some = " ".join(map(str, listed[start : start + _PLACES_A_LINE]))
                self._ask(f"add {level} {some}")
        self._ask(f"light {pin}")

    def end(self) -> None:
        self._game.tell("probe end")

    def _ask(self, line: str, reply: str = "done") -> list[str]:
        return self._game.ask(f"probe {line}", reply)[-1].split()[1:]


def _fact(word: str) -> Held | Joined:
    source, _, sink = word.partition(">")
    pin, _, level = word.partition("=")
    return Joined(source, sink) if sink else Held(pin, level == "1")
