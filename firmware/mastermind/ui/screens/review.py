"""Each guess of the finished game, with a count of lights for its skill."""

from mastermind.typenames import Request
from mastermind.ui import requests
from mastermind.ui.frame import COUNT, Frame
from mastermind.ui.keys import BACK, HINT
from mastermind.ui.screen import View


class Review(View):
    number = 4

    def opened(self, argument: object) -> list[Request]:
        is_rated = len(self.session.skills) == self.session.game.played()
        return [] if is_rated else [(requests.REVIEW, self.session.skills)]

    def press(self, button: int) -> list[Request]:
        return super().press(BACK if button == HINT else button)

    def facts(self) -> dict[str, object]:
        return dict(super().facts(), skills=",".join([str(n) for n in self.session.skills]))

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        painter, game, skills = self.painter, self.session.game, self.session.skills
        for y, n in enumerate(painter.rows_shown(False), 1):
            if n >= game.clues:
                frame.row(0, y, painter.pegs(game.rows[n][0]))
            if 0 <= n - game.clues < len(skills):
                # Even no skill gets one light, to show that the row has been rated.
                lit = max(1, (skills[n - game.clues] * frame.layout.slots + 50) // 100)
                painter.keys(y, [COUNT] * lit)
