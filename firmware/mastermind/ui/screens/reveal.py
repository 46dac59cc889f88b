"""A person tells the secret that was kept in the head, so that the board can find a slip."""

from mastermind.typenames import Request
from mastermind.ui import requests
from mastermind.ui.keys import BACK
from mastermind.ui.screens._drafting import Drafting


class Reveal(Drafting):
    def opened(self, argument: object) -> list[Request]:
        super().opened(argument)
        return [(requests.SAY, " Enter your secret, and I will show any row that was mis-scored.")]

    def press(self, button: int) -> list[Request]:
        return [(requests.CLOSE,)] if button == BACK and not self.draft else super().press(button)

    def enter(self) -> list[Request]:
        return [(requests.PLAY, (self.session.game.mode.telling(), self.rules.checked(self.draft)))]
