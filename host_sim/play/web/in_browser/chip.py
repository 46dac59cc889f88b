"""The Pico in the page: the shared stubs, with the browser's clock and its dice."""

from __future__ import annotations

import builtins
import io
import sys

from host_sim.play.web.in_browser.stubs import Stub, Wiring
from mastermind.typenames import Any, Callable, Generator

_NVM_SIZE = 4096
_TICKS_PERIOD = 1 << 29
_LONGEST_LAP_MS = 1000  # A hidden tab stands still, and must not then race to catch up.
# The firmware thinks ahead in turns that it calls idle. One that takes this long was not.
_THINKING_TURN_MS = 3


class Chip(Wiring):
    """It has those attributes of the simulator's VirtualPico that an InputQueue reads."""

    def __init__(self, clock_ms: Callable[[], int], random_byte: Callable[[], int]) -> None:
        super().__init__(bytearray(_NVM_SIZE), self._ticks_ms)
        self.now_ms = 0
        self.napping = False  # The firmware has read all input, and its last turn did nothing.
        self.is_thinking_ahead = False
        self.on_text: list[Callable[[str], None]] = []
        self._turns: Generator[bool, None, None] | None = None
        self._clock_ms, self._then = clock_ms, clock_ms()
        modules: dict[str, Any] = sys.modules
        modules["os"] = Stub(urandom=lambda size: bytes(random_byte() for _ in range(size)))
        modules["traceback"] = Stub(format_exception=_format_exception)
        setattr(builtins, "print", self._print)  # noqa: B010

    def power_on(self, firmware: Generator[bool, None, None], memory: bytes) -> None:
        if self._turns:
            self._turns.close()
        self.nvm[:] = memory + b"\xff" * (_NVM_SIZE - len(memory))
        self.serial.incoming, self.napping, self.on_text = b"", False, []
        self._turns = firmware

    def turn(self) -> None:
        """Run one turn of the firmware's loop."""
        assert self._turns
        began = self.now_ms
        self.napping = not (next(self._turns) or self.serial.incoming)
        self._ticks_ms()
        self.is_thinking_ahead = self.now_ms - began >= _THINKING_TURN_MS

    def send(self, data: bytes) -> None:
        self.serial.incoming += data
        self.napping = False

    def hertz(self) -> int:
        return int(self.piezo.frequency) if self.piezo.duty_cycle else 0

    def _ticks_ms(self) -> int:
        then, self._then = self._then, self._clock_ms()
        self.now_ms += min((self._then - then) % _TICKS_PERIOD, _LONGEST_LAP_MS)
        return self.now_ms % _TICKS_PERIOD

    def _print(self, text: str, end: str = "\n") -> None:
        for listener in self.on_text:
            listener((text + end).replace("\n", "\r\n"))


def _format_exception(error: Exception) -> list[str]:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]
