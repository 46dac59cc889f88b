"""A person's input, queued so that the firmware meets all of it, in order."""

from __future__ import annotations

from host_sim.game_view.report import Report, parse_report
from host_sim.simulator.serial_text import Replies, Transcript, typed_bytes
from mastermind.typenames import Callable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_sim.pico import VirtualPico

# A click can be over in a millisecond. A contact must outlast the debounce and a flash erase.
_LEAST_CONTACT_MS = 70
_BETWEEN_CONTACTS_MS = 15  # So that the firmware meets presses and lines in their order.
_REPORT_MS = 40  # During a search, `follow` has told of a line by this long after it.


class _Contact:
    def __init__(self, name: str, down: bool) -> None:
        self.name, self.down = name, down


class InputQueue:
    """Input reaches the board by way of `send` and `move`, when `act` finds it due."""

    def __init__(
        self,
        pico: VirtualPico,
        send: Callable[[bytes], None],
        move: Callable[[str, bool], None] = lambda name, down: None,
    ) -> None:
        self.pico, self._send, self._move = pico, send, move
        self.transcript = Transcript()
        self.on_line: list[Callable[[str], None]] = []  # They hear each reply, after `report` has.
        self.report = Report()  # The latest that `follow` has given.
        pico.on_text += [self.transcript.feed, Replies(self._hear).feed]
        self._queue: list[_Contact | bytes | Callable[[], str | None]] = []
        self._half_typed = 0  # Characters sent since the last line end.
        self._moved_at: dict[str, int] = {}
        self._quiet_until = self._reported_by = 0

    def set_button(self, name: str, down: bool) -> None:
        self._queue.append(_Contact(name, down))

    def later(self, meaning: Callable[[], str | None]) -> None:
        """Input that is turned into lines only once the board has dealt with all that came before.

        So it never lands on a screen that it was not meant for. `meaning` returns the lines, or
        None to be asked again.
        """
        self._queue.append(meaning)

    def at_once(self, lines: str) -> None:
        """Lines that go ahead of whatever waits."""
        self._queue.insert(0, self._whole(lines))

    def type(self, text: str) -> None:
        """What a person types on the console."""
        if text:
            last_line = text.replace("\n", "\r").rpartition("\r")
            self._half_typed = len(last_line[2]) + self._half_typed * (not last_line[1])
            self._queue.append(typed_bytes(text))

    def is_busy(self) -> bool:
        """Is any input still waiting, or too recent for `follow` to have told of it?"""
        return bool(self._queue) or self.pico.now_ms < self._reported_by

    def act(self) -> None:
        while self._queue and self.pico.now_ms >= self._quiet_until and self._take_next():
            pass

    def _hear(self, line: str) -> None:
        self.report = parse_report(line) or self.report
        for listener in self.on_line:
            listener(line)

    def _whole(self, lines: str) -> bytes:
        """Whole lines take the place of whatever the person has half typed."""
        erased, self._half_typed = "\b" * self._half_typed, 0
        return typed_bytes(erased + lines + "\r")

    def _take_next(self) -> bool:
        """Act on the head of the queue, if its time has come."""
        waiting, now = self._queue[0], self.pico.now_ms
        if isinstance(waiting, bytes):
            self._queue.pop(0)
            self._reported_by = now + _REPORT_MS
            self._send(waiting)
        elif isinstance(waiting, _Contact):
            name = waiting.name
            if name in self._moved_at and now < self._moved_at[name] + _LEAST_CONTACT_MS:
                return False
            self._queue.pop(0)
            self._moved_at[name], self._quiet_until = now, now + _BETWEEN_CONTACTS_MS
            self._move(name, waiting.down)
        else:
            is_searching = self.report.number("thinking") and now >= self._reported_by
            lines = waiting() if self.pico.napping or is_searching else None
            if lines is None:
                return False
            self._queue[:1] = [self._whole(lines)] if lines else []
        return True
