"""The rules need more lights or buttons than this board has, so only the console can play."""

from mastermind.engine.rules import Refusal
from mastermind.ui.frame import BLUE, HALF, Frame
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen


class ConsoleOnly(Screen):
    def press(self, button: int) -> list[Request]:
        raise Refusal("these rules need the console; press Menu for others", "console_only")

    def draw(self, frame: Frame) -> None:
        for y in range(1, frame.last_row + 1):
            frame.put(frame.layout.slots, y, BLUE | HALF)


SCREEN = ConsoleOnly
