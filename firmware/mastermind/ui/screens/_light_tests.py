"""The self-test's stages for the lights. Each says which setting to change if it looks wrong."""

from mastermind.typenames import Iterator, const
from mastermind.ui import requests
from mastermind.ui.frame import BLUE, DIM, GREEN, HALF, RED, WHITE, Frame
from mastermind.ui.palette import EXACT
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen

_COLOUR_MS = const(1500)
_WALK_MS = const(70)
_RAMP_MS = const(6000)
_RAMP_STEPS = const(10)
_RAMP_WIDTH = const(3)


class LightTests(Screen):
    wanted: list[Request]  # What the stages have asked for since the last tick.
    fill = _walked = _ramp = 0

    def say(self, line: str) -> None:
        self.wanted.append(requests.Say(line))

    def draw(self, frame: Frame) -> None:
        if self.fill:
            frame.cells[:] = bytes([self.fill | HALF]) * len(frame.cells)
        if self._walked:
            frame.cells[: self._walked] = bytes([BLUE | DIM]) * self._walked
            frame.cells[self._walked - 1] = WHITE
        for level in range(1, self._ramp + 1):
            frame.row(0, level, [EXACT | level] * _RAMP_WIDTH)

    def _show_colours(self) -> Iterator[int]:
        say, order = self.say, self.settings.pixel_order
        swapped = "".join([{"R": "G", "G": "R"}.get(letter, letter) for letter in order])
        other_width = order[:3] if "W" in order else order + "W"
        say(" 1. Colours: the board should be all red, then all green, then all blue.")
        say(f'    Green first? Set MASTERMIND_PIXEL_ORDER = "{swapped}".')
        say(f'    A mix of colours? Set MASTERMIND_PIXEL_ORDER = "{other_width}".')
        say(f"    Dark? Check power and DIN on {self.settings.pixel_pin}: MASTERMIND_PIXEL_PIN.")
        if self.settings.power_pin:
            say(f"    The LEDs' switch is on {self.settings.power_pin}: MASTERMIND_POWER_PIN.")
        for self.fill in (RED, GREEN, BLUE):
            yield _COLOUR_MS
        self.fill = 0

    def _walk(self) -> Iterator[int]:
        say, layout = self.say, self.settings.layout
        say(" 2. Layout: a light should run left to right along each row, from the top down.")
        say(f"    If not, change MASTERMIND_LAYOUT (its size is {layout.width}x{layout.height}):")
        say("    wrong start: name that corner, such as bottom-left; runs down: columns;")
        say("    every other row backwards: swap serpentine and straight.")
        for self._walked in range(1, layout.columns * layout.height + 1):
            yield _WALK_MS
        self._walked = 0

    def _show_ramp(self) -> Iterator[int]:
        say, settings = self.say, self.settings
        self._ramp = min(_RAMP_STEPS, settings.layout.height - 1)
        say(f" 3. Ramp: below the top row, rows 1 to {self._ramp} get that level of white.")
        say("    Set MASTERMIND_LEAST_LEVEL to the first row that you can clearly see.")
        say(f"    It is {settings.least_level} now.")
        yield _RAMP_MS
        self._ramp = 0
