"""The self-test's stages for the lights."""

from mastermind.typenames import Iterator, const
from mastermind.ui import requests
from mastermind.ui.frame import BLUE, DIM, GREEN, HALF, RED, WHITE, Frame
from mastermind.ui.palette import EXACT
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen

_COLOUR_MS = const(1500)
_WALK_MS = const(6000)  # For the whole walk.
_RAMP_MS = const(5000)
_RAMP_STEPS = const(10)
_RAMP_WIDTH = const(3)


class LightTests(Screen):
    wanted: list[Request]  # What the stages have asked for since the last tick.
    fill = _walked = _ramp = 0

    def say(self, line: str) -> None:
        self.wanted.append(requests.Say(line))

    def draw(self, frame: Frame) -> None:
        ink = self.fill | HALF if self.fill else BLUE | DIM
        for at in range(len(frame.cells) if self.fill else self._walked):
            frame.cells[at] = WHITE if at == self._walked - 1 else ink
        for level in range(1, self._ramp + 1):
            frame.row(0, level, [EXACT | level] * _RAMP_WIDTH)

    def _show_colours(self) -> Iterator[int]:
        self.say(" 1. Colours: the board should be all red, then all green, then all blue.")
        for self.fill in (RED, GREEN, BLUE):
            yield _COLOUR_MS
        self.fill = 0

    def _walk(self) -> Iterator[int]:
        self.say(" 2. Layout: a light should run left to right along each row, from the top down.")
        lights = self.settings.layout.columns * self.settings.layout.height
        for self._walked in range(1, lights + 1):
            yield _WALK_MS // lights
        self._walked = 0

    def _show_ramp(self) -> Iterator[int]:
        say, settings = self.say, self.settings
        self._ramp = min(_RAMP_STEPS, settings.layout.height - 1)
        say(f" 3. Ramp: below the top row, rows 1 to {self._ramp} get that level of white.")
        say("    Set MASTERMIND_LEAST_LEVEL to the first row that you can clearly see.")
        say(f"    It is {settings.least_level} now.")
        yield _RAMP_MS
        self._ramp = 0
