"""A person tells the secret that was kept in the head, so that the board can find a slip."""

from mastermind.ui import requests
from mastermind.ui.drafting import Drafting
from mastermind.ui.keys import BACK
from mastermind.ui.requests import Request


class Reveal(Drafting):
    def opened(self, cause: Request | None) -> list[Request]:
        super().opened(cause)
        return [requests.Say(" Enter your secret, and I will show any row that was mis-scored.")]

    def press(self, button: int) -> list[Request]:
        return [requests.Close()] if button == BACK and not self.draft else super().press(button)

    def submit(self) -> list[Request]:
        kind = self.session.game.mode.reveal_move()
        return [requests.Play(kind, self.rules.checked(self.pegs()))]


SCREEN = Reveal
