"""The self-test's stage for the buttons."""

from mastermind.heap import load
from mastermind.typenames import Any, Iterator, const
from mastermind.ui.frame import GREEN, HALF, ORANGE, PULSE, WHITE, Frame
from mastermind.ui.keys import CONTROL_NAMES, ENTER, SPARE_KEY, numbered_pins
from mastermind.ui.requests import Request
from mastermind.ui.screens._light_tests import LightTests

_BUTTON_MS = const(6000)
# It gives up after this many buttons in a row bring nothing, or half as many if none has moved.
_MOST_SILENT = const(4)
_LOOK_MS = const(40)  # Between looks at the spare keys and pins.
_WORKS, _FAILS = GREEN, ORANGE | PULSE


class ButtonTests(LightTests):
    _wait_ms = 0  # Until the next stage. A press ends the wait.

    def opened(self, cause: Request | None) -> list[Request]:
        settings = self.settings
        self.pins = dict(numbered_pins(settings))
        self.keys = settings.keypad_joins
        used = list(self.pins.values())
        self._spares = {SPARE_KEY + at: key for at, key in enumerate(self.keys) if key not in used}
        self._spare_pins: Any = None
        self._strays: list[str] = []  # The spare keys and pins that were down at the last look.
        self._look_ms = 0
        self.asked = -1
        self._moved = ""  # The pin that answered, or the two that a key joined.
        self._verdicts: dict[int, int] = {}
        return []

    def look_for_strays(self, elapsed: int) -> None:
        self._look_ms -= elapsed
        if self.asked >= 0 and self._look_ms <= 0:
            before, self._strays, self._look_ms = self._strays, self._strays_down(), _LOOK_MS
            for stray in self._strays:
                if stray not in before:
                    self._moved, self._wait_ms = stray, 0

    def working(self) -> int:
        return list(self._verdicts.values()).count(_WORKS)

    def press(self, button: int) -> list[Request]:
        if self.asked >= 0:
            self._moved, self._wait_ms = self.pins[button], 0
        return []

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        if 0 <= self.asked < min(ENTER, frame.height - 2):
            # The rows are numbered as the colour buttons are.
            frame.row(0, self.asked + 1, [WHITE | HALF] * frame.layout.slots)
        for button in list(self._verdicts) + [self.asked] * (self.asked >= 0):
            ink = WHITE | PULSE if button == self.asked else self._verdicts[button]
            # The four control buttons report in the top row.
            frame.put(button % ENTER, 0 if button >= ENTER else frame.height - 1, ink)

    def _try_buttons(self) -> Iterator[int]:
        settings = self.settings
        self.say(" 4. Buttons: press each as it is named. Its light pulses white.")
        if not settings.fault:  # Then no pin may be touched.
            self._spare_pins = load("devices.spare_pins").SparePins(settings.buttons_to_3v3)
        self._strays, silent = self._strays_down(), _MOST_SILENT // 2
        stuck = [button for button in self.pins if self.is_down(button)]
        for button in sorted(self.pins):
            pins = self.pins[button]
            self._verdicts[button] = _FAILS
            if button in stuck:
                self.say(f"    {self._name(pins)} is stuck down: look for a short.")
                continue
            self.say(f"    Press {self._name(pins)}.")
            self.asked, self._moved = button, ""
            yield _BUTTON_MS
            silent = 0 if self._moved else silent + 1
            if self._moved == pins:
                self._verdicts[button] = _WORKS
            elif self._moved:
                self.say("    That was " + self._name(self._moved) + ".")
            elif silent < _MOST_SILENT:
                self.say("    Nothing came.")
            else:
                self.say("    Nothing came again, so the rest are skipped.")
                break
        self.asked, self._spare_pins = -1, None
        if settings.buttons_to_3v3 and sum([self.is_down(button) for button in self.pins]) > 1:
            self.say("    The buttons stay down. On an early Pico 2, wire them to GND, not to 3V3.")

    def _strays_down(self) -> list[str]:
        """These give no press, but one of them is what answers if a wire is in the wrong place."""
        strays = [pins for key, pins in self._spares.items() if self.is_down(key)]
        return strays + (self._spare_pins.down() if self._spare_pins else [])

    def _name(self, pins: str) -> str:
        where, name = pins, "an unused pin"
        if pins in self.keys:
            where = f"key {self.settings.keypad_keys[self.keys.index(pins)]}, {pins}"
            name = "an unused key"
        for button, its_pins in self.pins.items():
            if its_pins == pins:
                name = CONTROL_NAMES[button - ENTER] if button >= ENTER else f"colour {button + 1}"
        return f"{name} ({where})"
