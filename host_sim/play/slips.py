"""Tells a click that was meant from one that has landed on whatever appeared under it."""

from __future__ import annotations

from mastermind.ui.screen import SLIP_MS

_SAME_PLACE = 24  # In points.
_KEY_AGAIN_MS = 1000  # Somebody who keeps pressing Enter is slower than a double click.


class Slips:
    def __init__(self) -> None:
        self._heading = ""
        self._guarded_until = 0
        self._last: tuple[str, tuple[float, float] | None, int] = ("", None, -_KEY_AGAIN_MS)

    def shown(self, heading: str, is_guarded: bool, now: int) -> None:
        """A guarded screen, such as an ending, takes no action until it can have been read."""
        if heading != self._heading:
            self._heading, self._guarded_until = heading, (now + SLIP_MS) * is_guarded

    def is_too_soon(self, now: int) -> bool:
        return now < self._guarded_until

    def is_slip(
        self, key: str, place: tuple[float, float] | None, is_action: bool, now: int
    ) -> bool:
        """Call it for every click. A run of them stays with the control on which it began."""
        last_key, last_place, last_time = self._last
        if place and last_place:
            is_near = abs(place[0] - last_place[0]) + abs(place[1] - last_place[1]) < _SAME_PLACE
            is_same_run = is_near and now - last_time < SLIP_MS
        else:
            is_guarded = self._guarded_until > 0 and is_action and not (place or last_place)
            is_same_run = is_guarded and now - last_time < _KEY_AGAIN_MS
        is_slip = (is_same_run and key != last_key) or (is_action and self.is_too_soon(now))
        # A slip lengthens only a pointer's run, or an impatient Enter would never get through.
        self._last = (
            (last_key, last_place, now if place else last_time) if is_slip else (key, place, now)
        )
        return is_slip
