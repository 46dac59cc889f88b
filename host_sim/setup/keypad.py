"""Works out a keypad's rows and columns from the pins that its keys joined."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import combinations

from host_sim.setup.probe import Joined

_SIDES = range(2, 6)  # How many rows or columns the firmware takes.
_READING_ORDER = "123A456B789C*0#D"


def keypad_settings(keys: Mapping[str, set[Joined]]) -> dict[str, str] | None:
    """`keys` has what each symbol of KEYPAD_KEYS joined. None if no keypad is wired like that."""
    symbols = sorted(keys, key=_READING_ORDER.index)
    ends = {key: {pin for way in keys[key] for pin in (way.source, way.sink)} for key in symbols}
    pins = list(dict.fromkeys(pin for key in symbols for pin in sorted(ends[key])))
    ways = [way for key in symbols for way in keys[key]]
    # The firmware drives each row low, so diodes must point at the rows.
    has_diodes = len(ways) == len(keys)
    fitting = [
        rows
        for rows in _row_choices(pins)
        if all(len(ends[key] & set(rows)) == 1 for key in symbols)
        and not (has_diodes and any(way.sink not in rows for way in ways))
    ]
    if not fitting:
        return None
    # Without diodes either side can be the rows. It reads best if 1 and 2 share one.
    rows = max(fitting, key=lambda rows: bool(ends["1"] & ends["2"] & set(rows)))
    columns = [pin for pin in pins if pin not in rows]
    at = {frozenset(ends[key]): key for key in symbols}
    words = ["".join(at.get(frozenset((row, column)), ".") for column in columns) for row in rows]
    return {
        "KEYPAD_ROWS": " ".join(rows),
        "KEYPAD_COLUMNS": " ".join(columns),
        "KEYPAD_KEYS": " ".join(words),
    }


def _row_choices(pins: list[str]) -> Iterator[tuple[str, ...]]:
    for count in _SIDES:
        if len(pins) - count in _SIDES:
            yield from combinations(pins, count)
