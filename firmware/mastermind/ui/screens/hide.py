"""A person enters a secret in the top row."""

from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.typenames import Facts
from mastermind.ui import requests
from mastermind.ui.drafting import Drafting
from mastermind.ui.requests import Request


class Hide(Drafting):
    def clear(self) -> None:
        super().clear()
        self.is_secret = not self.session.game.mode.secret_in_view

    def submit(self) -> list[Request]:
        if not self.draft and self.session.game.mode.secret_optional:
            return [requests.Play(moves.IN_HEAD)]
        return [requests.Play(moves.HIDE, self.rules.checked(self.pegs()))]

    def take_line(self, word: str, text: str) -> list[Request]:
        if word == "draft" and text:
            raise Refusal("those pegs cannot go in this row")
        if word == "peek":
            return [requests.Peek(text != "off")]
        return super().take_line(word, text)

    def facts(self) -> Facts:
        game, facts = self.session.game, super().facts()
        is_covered = self.is_secret and not self.painter.peeking
        top = "" if is_covered else facts["draft"]
        stars = "".join(["_" if peg == "_" else "*" for peg in facts["draft"]])
        return dict(facts, draft=stars, top=top, optional=game.mode.may_skip_secret(game))


SCREEN = Hide
