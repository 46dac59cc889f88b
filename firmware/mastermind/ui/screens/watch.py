"""The board plays itself."""

from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.ui import requests
from mastermind.ui.frame import THINKING, Frame
from mastermind.ui.keys import BACK, ENTER
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen


class Watch(Screen):
    def press(self, button: int) -> list[Request]:
        if button < ENTER:
            raise Refusal("I am playing this one; press Menu for another mode", "watching")
        if button == BACK:
            return []
        return [requests.Play() if button == ENTER else requests.Peek()]

    def take_line(self, word: str, text: str) -> list[Request]:
        return [requests.Play()] if word == "hurry" else super().take_line(word, text)

    def hold(self, button: int) -> list[Request]:
        return [requests.Play(moves.UNDO)]  # Only Back can become a hold here.

    def draw(self, frame: Frame) -> None:
        self.painter.game()
        self.painter.mark(0, THINKING)


SCREEN = Watch
