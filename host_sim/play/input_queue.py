"""A person's presses and typing, queued and paced so that the firmware misses none."""

from __future__ import annotations

from host_sim.board_view.scene import SceneReader
from host_sim.game_view.report import Report
from host_sim.simulator.serial_text import Transcript, typed_bytes
from mastermind.typenames import Callable
from mastermind.ui.keys import HOLD_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_sim.board import SimulatedBoard

# A click can be over in a millisecond. A contact must outlast the debounce and a flash erase.
_LEAST_CONTACT_MS = 70
_BETWEEN_CONTACTS_MS = 15  # So that the firmware meets presses and lines in their order.
_REPORT_MS = 25  # By this long after a contact has moved, `follow` has told of it.
_SURE_HOLD_MS = HOLD_MS + 100


class _Contact:
    def __init__(self, name: str, down: bool, after_ms: int = _LEAST_CONTACT_MS) -> None:
        self.name, self.down = name, down
        self.after_ms = after_ms  # Since the same button last moved.


class InputQueue:
    """Input reaches the board in order, by way of `move` and `send`, when `act` finds it due."""

    def __init__(
        self,
        board: SimulatedBoard,
        move: Callable[[str, bool], None],
        send: Callable[[bytes], None],
    ) -> None:
        self.board, self._move, self._send = board, move, send
        self.transcript = Transcript()
        board.pico.on_text.append(self.transcript.feed)
        self.reader = SceneReader(board)
        self._queue: list[_Contact | bytes | Callable[[Report], str]] = []
        self._half_typed = 0  # Characters sent since the last line end.
        self._moved_at: dict[str, int] = {}
        self._quiet_until = 0

    def set_button(self, name: str, down: bool) -> None:
        if name in self.board.buttons:
            self._queue.append(_Contact(name, down))

    def do(self, command: str) -> None:
        """`press BUTTON`, `hold BUTTON` or `type LINES`. An empty command does nothing."""
        self._queue += self._steps(command)

    def later(self, meaning: Callable[[Report], str]) -> None:
        """A command that depends on the screen. It is worked out when its turn comes."""
        self._queue.append(meaning)

    def type(self, text: str) -> None:
        if text:
            last_line = text.replace("\n", "\r").rpartition("\r")
            self._half_typed = len(last_line[2]) + self._half_typed * (not last_line[1])
            self._queue.append(typed_bytes(text))

    def is_busy(self) -> bool:
        """Is any input still waiting, or too recent for `follow` to have told of it?"""
        return bool(self._queue) or self.board.pico.now_ms < self._quiet_until + _REPORT_MS

    def act(self) -> None:
        while self._queue and self._take_next():
            pass

    def _steps(self, command: str) -> list[_Contact | bytes]:
        verb, _, name = command.partition(" ")
        if verb == "type":  # Whole lines take the place of whatever the person has half typed.
            erased, self._half_typed = "\b" * self._half_typed, 0
            return [typed_bytes(erased + name + "\r")]
        if name not in self.board.buttons:
            return []
        hold = verb == "hold"
        hold_ms = _SURE_HOLD_MS * max(1, self.reader.report().number("hold"))
        return [_Contact(name, True), _Contact(name, False, hold_ms if hold else _LEAST_CONTACT_MS)]

    def _take_next(self) -> bool:
        """Act on the head of the queue, if its time has come."""
        waiting, now = self._queue[0], self.board.pico.now_ms
        if now < self._quiet_until + _REPORT_MS * callable(waiting):
            return False
        if isinstance(waiting, bytes):
            self._queue.pop(0)
            self._quiet_until = now + _BETWEEN_CONTACTS_MS
            self._send(waiting)
        elif isinstance(waiting, _Contact):
            name = waiting.name
            if name in self._moved_at and now < self._moved_at[name] + waiting.after_ms:
                return False
            self._moved_at[name], self._quiet_until = now, now + _BETWEEN_CONTACTS_MS
            self._queue.pop(0)
            self._move(name, waiting.down)
        else:
            self._queue[:1] = self._steps(waiting(self.reader.report()))
        return True
