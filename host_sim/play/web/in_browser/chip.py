"""The Pico in the page: the shared stubs, with the browser's clock and its dice."""

from __future__ import annotations

import builtins
import io
import sys

from host_sim.play.web.in_browser.stubs import Stub, Wiring
from mastermind.typenames import Any, Callable

NVM_SIZE = 4096
_TICKS_PERIOD = 1 << 29


class Chip(Wiring):
    """It has those attributes of the simulator's VirtualPico that the face reads."""

    running = True

    def __init__(self, clock_ms: Callable[[], int], random_byte: Callable[[], int]) -> None:
        super().__init__(bytearray(NVM_SIZE), self._ticks_ms)
        self.now_ms = 0
        self.on_text: list[Callable[[str], None]] = []
        self.longest_lap_ms = 0  # Of a longer gap between two looks at the clock, the rest is lost.
        self._clock_ms, self._then = clock_ms, clock_ms()
        modules: dict[str, Any] = sys.modules
        modules["os"] = Stub(urandom=lambda size: bytes(random_byte() for _ in range(size)))
        modules["traceback"] = Stub(format_exception=_format_exception)
        setattr(builtins, "print", self._print)  # noqa: B010

    def hertz(self) -> int:
        return int(self.piezo.frequency) if self.piezo.duty_cycle else 0

    def neopixel_write(self, pin: object, data: bytes) -> None:
        self.wire = bytes(data)

    def _ticks_ms(self) -> int:
        then, self._then = self._then, self._clock_ms()
        self.now_ms += min((self._then - then) % _TICKS_PERIOD, self.longest_lap_ms)
        return self.now_ms % _TICKS_PERIOD

    def _print(self, text: str, end: str = "\n") -> None:
        for listener in self.on_text:
            listener((text + end).replace("\n", "\r\n"))


def _format_exception(error: Exception) -> list[str]:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]
