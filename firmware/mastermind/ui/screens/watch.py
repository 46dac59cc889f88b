"""The board plays itself."""

from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.typenames import Request
from mastermind.ui import requests
from mastermind.ui.frame import THINKING, Frame
from mastermind.ui.keys import BACK, ENTER
from mastermind.ui.screen import Screen


class Watch(Screen):
    def press(self, button: int) -> list[Request]:
        if button < ENTER:
            raise Refusal("I am playing this one; press Menu for another mode")
        if button == BACK:
            return []
        return [(requests.BOARD_MOVE if button == ENTER else requests.PEEK,)]

    def hold(self, button: int) -> list[Request]:
        return [(requests.PLAY, (moves.UNDO, 0))]  # Every other press is spent by now.

    def draw(self, frame: Frame) -> None:
        self.painter.game()
        self.painter.mark(0, THINKING)
