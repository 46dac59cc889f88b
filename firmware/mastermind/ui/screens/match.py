"""A match's score, a light for each point: player 1 on the left and player 2 on the right."""

from mastermind.game import moves
from mastermind.typenames import Facts, Move
from mastermind.ui import requests, tunes
from mastermind.ui.frame import COUNT, CYAN, PULSE, READY, Frame
from mastermind.ui.keys import BACK, ENTER
from mastermind.ui.requests import Request
from mastermind.ui.screen import View


class Match(View):
    number = 2

    def press(self, button: int) -> list[Request]:
        game = self.session.game
        if button == ENTER:
            return [requests.next_game(game)]
        if button == BACK and game.facts["may_stop"]:
            return [requests.Play(moves.STOP), requests.Sound(tunes.WIN)]
        return super().press(button)

    def follow(self, move: Move | None) -> bool:
        return move == (moves.STOP, 0)  # It stays, as the final score.

    def facts(self) -> Facts:
        return dict(super().facts(), asking=True)

    def draw(self, frame: Frame) -> None:
        facts, layout = self.session.game.facts, frame.layout
        points = facts["points1"], facts["points2"]
        # If a score is too long to show, both lose as many lights, so the lead is still seen.
        hidden = max(0, max(points) - layout.slots * frame.last_row)
        for player, left in enumerate((0, layout.keys_at)):
            has_won = facts["stopped"] and facts["leader"] == player + 1
            for point in range(points[player] - hidden):
                down, across = divmod(point, layout.slots)
                frame.put(left + across, 1 + down, CYAN | PULSE if has_won else COUNT)
        self.painter.mark(0, READY)


SCREEN = Match
