"""Checks the wiring stage by stage. `mastermind setup` mends what it finds wrong."""

from mastermind.typenames import Iterator, const
from mastermind.ui import requests, tunes
from mastermind.ui.keys import BACK
from mastermind.ui.requests import Request
from mastermind.ui.screens._button_tests import ButtonTests

_RESULT_MS = const(3000)


class Selftest(ButtonTests):
    is_modal = is_test = True

    def opened(self, cause: Request | None) -> list[Request]:
        super().opened(cause)
        self._stages = self.run()
        return []

    def hold(self, button: int) -> list[Request]:
        return [requests.Say(" Self-test stopped."), requests.Close()] if button == BACK else []

    def tick(self, elapsed: int) -> list[Request] | None:
        self.look_for_strays(elapsed)
        self._wait_ms -= elapsed
        if self._wait_ms > 0:
            return None
        self.wanted = []
        for wait_ms in self._stages:
            self._wait_ms = wait_ms
            return self.wanted
        return [requests.Close()]

    def run(self) -> Iterator[int]:
        """Each stage yields how many milliseconds it lasts."""
        self.say(" Self-test. Hold Back or type cancel to leave.")
        self.say(" If the lights or the buttons are wrong, run mastermind setup on your computer.")
        yield from self._show_colours()
        yield from self._walk()
        yield from self._show_ramp()
        yield from self._try_buttons()
        piezo = self.settings.piezo_pin
        if piezo:
            self.say(f" 5. Sound: four rising notes, from a piezo on {piezo}.")
            self.wanted.append(requests.Sound(tunes.WIN))
        self.say(f" Self-test finished: {self.working()} of {len(self.pins)} buttons work.")
        yield _RESULT_MS


SCREEN = Selftest
