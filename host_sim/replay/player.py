"""Does a script's steps to a simulated board."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from host_sim.board import LONG_PRESS_MS, PRESS_MS, SimulatedBoard
from host_sim.errors import UserError
from host_sim.replay.script import Step

_SLICE_MS = 10


class Player:
    """`on_time` listeners hear often as time passes, and `on_show` ones at each `show`."""

    def __init__(self, board: SimulatedBoard) -> None:
        self._board, self._pico = board, board.pico
        self.on_time: list[Callable[[], None]] = []
        self.on_show: list[Callable[[], None]] = []

    def check(self, steps: Iterable[Step]) -> None:
        """Refuse steps that name a button that this board lacks."""
        for step in steps:
            for name in step.buttons:
                if name not in self._board.buttons:
                    raise UserError(
                        f"line {step.line}: this board has no button {name}; "
                        "MASTERMIND_COLOUR_BUTTONS sets how many it has"
                    )

    def begin(self) -> None:
        """Let the firmware start, or it would take the first press for a stuck button."""
        self._settle()

    def do(self, step: Step) -> None:
        pico = self._pico
        match step.verb:
            case "wait":
                self._wait(step.number)
            case "down" | "up":
                self._move(step.buttons, step.verb == "down")
            case "press" | "hold":
                self._move(step.buttons, True, PRESS_MS if step.verb == "press" else LONG_PRESS_MS)
                self._move(step.buttons, False, PRESS_MS)
            case "send":
                pico.send(step.data)
            case "type":
                pico.send(step.data + b"\r")
                self._settle()
            case "settle":
                self._settle()
            case "show":
                _tell(self.on_show)
            case _:
                self._fault(step)
        _tell(self.on_time)

    def _fault(self, step: Step) -> None:
        pico = self._pico
        match step.verb:
            case "bounce":
                self._board.bounce_ms = step.number
            case "cut":
                pico.nvm.cut_after = step.number
            case "power off":
                pico.power_off()
            case "power on" | "wrap":
                pico.power_on()
                if step.verb == "wrap":
                    pico.wrap_clock_in(step.number)
                self.begin()
            case "usb on" | "usb off":
                pico.serial.connected = step.verb == "usb on"
                self.begin()  # So that the firmware notices even a short unplugging.
            case "reader on" | "reader off":
                pico.serial.stalled = step.verb == "reader off"
                self._settle()
            case "ctrl-c":
                pico.interrupt()
            case _:
                raise ValueError(f"no such step: {step.verb}")

    def _move(self, buttons: tuple[str, ...], down: bool, span_ms: int = 0) -> None:
        began = self._pico.now_ms
        for name in buttons:
            self._board.set_button(name, down)
        self._wait(began + span_ms - self._pico.now_ms)

    def _wait(self, ms: int) -> None:
        for left in range(ms, 0, -_SLICE_MS):
            self._board.wait(min(left, _SLICE_MS))
            _tell(self.on_time)

    def _settle(self) -> None:
        if self._pico.serial.stalled:
            self._wait(PRESS_MS)  # No answer can be heard, so there is none to wait for.
        else:
            self._board.settle()
            _tell(self.on_time)


def _tell(listeners: list[Callable[[], None]]) -> None:
    for listener in listeners:
        listener()
