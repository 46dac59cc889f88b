"""Checks the wiring stage by stage, and says which setting to change."""

from mastermind.heap import load
from mastermind.typenames import Iterator, const
from mastermind.ui import requests, tunes
from mastermind.ui.frame import GREEN, HALF, ORANGE, PULSE, WHITE, Frame
from mastermind.ui.keys import BACK, CONTROL_NAMES, ENTER, SPARE_KEY, numbered_pins
from mastermind.ui.requests import Request
from mastermind.ui.screens._light_tests import LightTests

_RESULT_MS = const(3000)
_BUTTON_MS = const(8000)
_WORKS, _FAILS = GREEN, ORANGE | PULSE


class Selftest(LightTests):
    is_modal = is_test = True

    def opened(self, cause: Request | None) -> list[Request]:
        settings = self.settings
        self.pins = dict(numbered_pins(settings))
        self.keys = settings.keypad_joins
        used = list(self.pins.values())
        self._spares = {SPARE_KEY + at: key for at, key in enumerate(self.keys) if key not in used}
        self._spares_down: list[int] = []
        self.asked = self._pressed = -1
        self._verdicts: dict[int, int] = {}
        self._stages = self.run()
        self._wait_ms = 0
        return []

    def press(self, button: int) -> list[Request]:
        if self.asked >= 0:
            self._pressed, self._wait_ms = button, 0
        return []

    def hold(self, button: int) -> list[Request]:
        return [requests.Say(" Self-test stopped."), requests.Close()] if button == BACK else []

    def tick(self, elapsed: int) -> list[Request] | None:
        # An unused key gives no press, but it is what answers if the cable is the wrong way round.
        if self._spares and self.asked >= 0:
            before = self._spares_down
            self._spares_down = [key for key in self._spares if self.is_down(key)]
            for key in self._spares_down:
                if key not in before:
                    self.press(key)
        self._wait_ms -= elapsed
        if self._wait_ms > 0:
            return None
        self.wanted = []
        for wait_ms in self._stages:
            self._wait_ms = wait_ms
            return self.wanted
        return [requests.Close()]

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        if 0 <= self.asked < min(ENTER, frame.height - 2):
            # The rows are numbered as the colour buttons are.
            frame.row(0, self.asked + 1, [WHITE | HALF] * frame.layout.slots)
        for button in list(self._verdicts) + [self.asked] * (self.asked >= 0):
            ink = WHITE | PULSE if button == self.asked else self._verdicts[button]
            # The four control buttons report in the top row.
            frame.put(button % ENTER, 0 if button >= ENTER else frame.height - 1, ink)

    def run(self) -> Iterator[int]:
        """Each stage yields how many milliseconds it lasts."""
        self.say(" Self-test. Hold Back or type cancel to leave.")
        yield from self._show_colours()
        yield from self._walk()
        yield from self._show_ramp()
        yield from self._try_buttons()
        piezo = self.settings.piezo_pin
        if piezo:
            self.say(f" 5. Sound: four rising notes. None? Check {piezo}: MASTERMIND_PIEZO_PIN.")
            self.wanted.append(requests.Sound(tunes.WIN))
        good = list(self._verdicts.values()).count(_WORKS)
        self.say(f" Self-test finished: {good} of {len(self.pins)} buttons work.")
        yield _RESULT_MS

    def _try_buttons(self) -> Iterator[int]:
        self.say(" 4. Buttons: press each as it is named. Its light pulses white.")
        for button in sorted(self.pins):
            if self.is_down(button):
                short = "between its pins" if self.keys else "to ground"
                self.say(f"    {self._name(button)} is stuck down: look for a short {short}.")
                self._verdicts[button] = _FAILS
        answers = {}
        for button in sorted(self.pins):
            if button not in self._verdicts:
                yield from self._ask(button)
                answers[self.pins[button]] = self._pins_of(self._pressed)
        self.asked = -1
        if self.keys and _FAILS in self._verdicts.values():
            yield from load("ui.cable").diagnose(self.settings, answers, self.say)

    def _ask(self, button: int) -> Iterator[int]:
        self.say(f"    Press {self._name(button)}.")
        self.asked, self._pressed = button, -1
        yield _BUTTON_MS
        self._verdicts[button] = _WORKS if self._pressed == button else _FAILS
        if self._pressed == button:
            return
        key = CONTROL_NAMES[button - ENTER].upper() + "_PIN" if button >= ENTER else "COLOUR_PINS"
        if self._pressed < 0:
            came, advice = "Nothing came", f"check its wire and ground, or MASTERMIND_{key}"
        else:
            came = f"That was {self._name(self._pressed)}"
            advice = f"move the wire, or change MASTERMIND_{key}"
        if self.keys:
            advice = "go on, and the other keys will show why"
        self.say(f"    {came}: {advice}.")

    def _pins_of(self, button: int) -> str:
        return self.pins.get(button) or self._spares.get(button, "")

    def _name(self, button: int) -> str:
        where = self._pins_of(button)
        if self.keys:
            where = f"key {self.settings.keypad_keys[self.keys.index(where)]}, {where}"
        if button >= SPARE_KEY:
            return f"an unused key ({where})"
        name = CONTROL_NAMES[button - ENTER] if button >= ENTER else f"colour {button + 1}"
        return f"{name} ({where})"


SCREEN = Selftest
