"""CircuitPython's `keypad` module, which scans keys in the background and queues their changes."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from host_sim.pico._pins import Pins

_MOST_EVENTS = 64


@dataclass
class _Event:
    key_number: int = 0
    pressed: bool = True
    timestamp: int = 0


class _EventQueue:
    def __init__(self) -> None:
        self._events: deque[_Event] = deque()
        self.overflowed = False

    def record(self, event: _Event) -> None:
        if len(self._events) < _MOST_EVENTS:
            self._events.append(event)
        else:
            self.overflowed = True

    def get_into(self, event: _Event) -> bool:
        if not self._events:
            return False
        vars(event).update(vars(self._events.popleft()))
        return True

    def clear(self) -> None:
        self._events.clear()
        self.overflowed = False


class Scanner:
    """As on a Pico, a key that is down from the start is queued only by `reset`."""

    def __init__(
        self,
        read: Callable[[], Iterator[bool]],
        ticks_ms: Callable[[], int],
        stop: Callable[[Scanner], None],
    ) -> None:
        self._read, self._ticks_ms, self._stop = read, ticks_ms, stop
        self._closed = list(read())
        self.key_count = len(self._closed)
        self.events = _EventQueue()

    def deinit(self) -> None:
        self._stop(self)

    def reset(self) -> None:
        self._closed = [False] * self.key_count
        self.scan(self._ticks_ms())

    def scan(self, ticks_ms: int) -> None:
        before, self._closed = self._closed, list(self._read())
        for key, closed in enumerate(self._closed):
            if closed != before[key]:
                self.events.record(_Event(key, closed, ticks_ms))


def keypad_module(
    pins: Pins, scanners: list[Scanner], ticks_ms: Callable[[], int]
) -> SimpleNamespace:
    """Each scanner that the firmware makes is added to `scanners`, for the Pico to run."""

    def start(claimed: Sequence[Any], pull: int, read: Callable[[], Iterator[bool]]) -> Scanner:
        def stop(scanner: Scanner) -> None:
            scanners.remove(scanner)
            for pin in claimed:
                pins.release(pin.id)

        for pin in claimed:
            pins.claim(pin.id)
            pins.pull(pin.id, pull)
        scanners.append(Scanner(read, ticks_ms, stop))
        return scanners[-1]

    def keys(key_pins: Sequence[Any], *, value_when_pressed: bool, interval: float) -> Scanner:
        def read() -> Iterator[bool]:
            for pin in key_pins:
                yield pins.read(pin.id) == value_when_pressed

        return start(key_pins, int(not value_when_pressed), read)

    def key_matrix(rows: Sequence[Any], columns: Sequence[Any], *, interval: float) -> Scanner:
        def read() -> Iterator[bool]:
            for row in rows:
                pins.drive(row.id, 0)
                yield from (not pins.read(column.id) for column in columns)
                pins.drive(row.id, None)

        return start([*rows, *columns], 1, read)

    return SimpleNamespace(Keys=keys, KeyMatrix=key_matrix, Event=_Event)
