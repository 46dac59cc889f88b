"""Asks once before a game that is under way is given up."""

from mastermind.typenames import Facts, Move
from mastermind.ui import requests
from mastermind.ui.frame import CYAN, PULSE, READY, Frame
from mastermind.ui.keys import ENTER
from mastermind.ui.requests import Request
from mastermind.ui.screen import SLIP_MS, Screen


class Sure(Screen):
    is_modal = True
    _shown_ms = 0

    def opened(self, cause: Request | None) -> list[Request]:
        assert isinstance(cause, requests.Confirm)
        self.number, self._if_yes = cause.entry, cause.if_yes
        return [requests.Say(" Press Enter to give up this game; any other button returns to it.")]

    def tick(self, elapsed: int) -> None:
        self._shown_ms = min(self._shown_ms + elapsed, SLIP_MS)

    def press(self, button: int) -> list[Request]:
        if button != ENTER:
            return [requests.Close()]
        # A quick Enter came before the question could be seen, so it counts only if it is held.
        return self._if_yes if self._shown_ms >= SLIP_MS else []

    def take_line(self, word: str, text: str) -> list[Request]:
        return self._if_yes if word == "yes" else super().take_line(word, text)

    def hold(self, button: int) -> list[Request]:
        return self._if_yes

    def follow(self, move: Move | None) -> bool:
        return bool(move) and not self.session.game.outcome  # The question ends with its game.

    def facts(self) -> Facts:
        return {"chosen": self.number}

    def draw(self, frame: Frame) -> None:
        frame.put(self.number - 1, frame.height - 1, CYAN | PULSE)
        self.painter.mark(0, READY)


SCREEN = Sure
