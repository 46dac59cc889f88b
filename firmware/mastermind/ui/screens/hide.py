"""A person enters a secret in the top row."""

from mastermind.game import moves
from mastermind.typenames import Request
from mastermind.ui import requests
from mastermind.ui.screens._drafting import Drafting


class Hide(Drafting):
    def clear(self) -> None:
        super().clear()
        self.is_secret = not self.session.game.mode.secret_in_view
        self.symbols = "*" * self.rules.colours  # The console is never told.

    def enter(self) -> list[Request]:
        if not self.draft and self.session.game.mode.secret_optional:
            return [(requests.PLAY, (moves.IN_HEAD, 0))]
        return [(requests.PLAY, (moves.HIDE, self.rules.checked(self.draft)))]

    def facts(self) -> dict[str, object]:
        game = self.session.game
        return dict(super().facts(), optional=game.mode.may_skip_secret(game))
