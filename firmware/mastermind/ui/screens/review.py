"""Each guess of the finished game, with a count of lights for its skill."""

from mastermind.engine.notation import format_code
from mastermind.typenames import Facts
from mastermind.ui import requests
from mastermind.ui.frame import COUNT, Frame
from mastermind.ui.keys import BACK, HINT
from mastermind.ui.requests import Request
from mastermind.ui.screen import View


class Review(View):
    number = 4

    def opened(self, cause: Request | None) -> list[Request]:
        is_rated = len(self.session.ratings) == self.session.game.played()
        return [] if is_rated else [requests.Review(self.session.ratings)]

    def press(self, button: int) -> list[Request]:
        return super().press(BACK if button == HINT else button)

    def facts(self) -> Facts:
        rules, ratings = self.session.game.rules, self.session.ratings
        texts = (
            f"{skill}:{luck}:{left}:{before}:" + format_code(rules, ideal)
            for skill, luck, left, before, ideal in ratings
        )
        return dict(super().facts(), skills=[rating[0] for rating in ratings], ratings=texts)

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        painter, game, ratings = self.painter, self.session.game, self.session.ratings
        for y, n in enumerate(painter.rows_shown(False), 1):
            if n >= game.clues:
                frame.row(0, y, painter.pegs(game.rows[n][0]))
            if 0 <= n - game.clues < len(ratings):
                # Even no skill gets one light, to show that the row has been rated.
                lit = max(1, (ratings[n - game.clues][0] * frame.layout.slots + 50) // 100)
                painter.keys(y, [COUNT] * lit)


SCREEN = Review
