"""Makes the pegs of one colour pulse, for players who cannot tell the colours apart."""

from mastermind.typenames import Facts
from mastermind.ui import requests, tunes
from mastermind.ui.frame import HALF, PULSE, Frame
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen


class Spotlight(Screen):
    colour = -1

    def opened(self, cause: Request | None) -> list[Request]:
        return [requests.Say(" Press a colour to make its pegs pulse; Back returns.")]

    def press(self, button: int) -> list[Request]:
        if button >= self.session.game.rules.colours:
            return [requests.Close()]
        self.colour = button
        return [requests.Sound(tunes.note(button))]

    def facts(self) -> Facts:
        return {"chosen": self.colour + 1}

    def draw(self, frame: Frame) -> None:
        self.game_screen.draw(frame)
        hues = self.painter.hues
        chosen = hues[self.colour] if self.colour >= 0 else -1
        frame.palette([hue if hue == chosen else hue | HALF for hue in hues] + [0] * frame.width)
        for at, ink in enumerate(frame.cells):
            if ink == chosen:  # Only a code peg is a hue with no style.
                frame.cells[at] |= PULSE


SCREEN = Spotlight
