"""Every way that LEDs of one size can be chained, narrowed down by where single LEDs are seen."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from mastermind.config.layout import Layout
from mastermind.config.reader import parse_layout

Place = tuple[int, int]  # From the left and from the top, counting from 0.
_SMALLEST_TILE = 4
_CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")


class Layouts:
    """Those that fit what has been seen, by their text for settings.toml. The plainest is first."""

    def __init__(self, width: int, height: int) -> None:
        self._places = list(product(range(width), range(height)))
        self._fitting = {text: parse_layout(text) for text in _texts(width, height)}
        self._has_first = False

    def best(self) -> tuple[str, Layout]:
        return next(iter(self._fitting.items()))

    def next_to_show(self) -> int | None:
        """The LED whose place tells most, or None once all that fit would look the same."""
        if not self._has_first:
            return 0
        chains = {self._chain(layout) for layout in self._fitting.values()}
        if len(chains) == 1:
            return None
        answers = [len(set(places)) for places in zip(*chains, strict=True)]
        return answers.index(max(answers))

    def narrow(self, led: int, place: Place) -> bool:
        """Returns False, and changes nothing, if no layout has that LED there."""
        fitting = {text: each for text, each in self._fitting.items() if each.index(*place) == led}
        if fitting:
            self._fitting, self._has_first = fitting, True
        return bool(fitting)

    def _chain(self, layout: Layout) -> tuple[Place, ...]:
        return tuple(sorted(self._places, key=lambda place: layout.index(*place)))


def _texts(width: int, height: int) -> Iterator[str]:
    panels = list(product(_CORNERS, ("rows", "columns"), ("serpentine", "straight")))
    corners = ["", *(f"tiles-{corner}" for corner in _CORNERS[1:])]
    chains = list(product(corners, ("", "tiles-columns"), ("", "tiles-serpentine")))
    tilings = sorted(product(_counts(width), _counts(height)), key=lambda two: two[0] * two[1])
    for across, down in tilings:
        tiles = [(f"tiles={across}x{down}", *chain) for chain in chains]
        for chain, panel in product(tiles if across * down > 1 else [()], panels):
            yield " ".join(word for word in (f"{width}x{height}", *panel, *chain) if word)


def _counts(length: int) -> list[int]:
    """How many equal tiles this side can have."""
    return [count for count in range(1, length // _SMALLEST_TILE + 1) if length % count == 0]
