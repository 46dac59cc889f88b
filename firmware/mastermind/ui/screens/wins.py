"""The histogram of wins with these rules: the bar in row N is the games won in N guesses."""

from mastermind.game.statistics import GUESSES, WINS
from mastermind.ui.frame import COUNT, CYAN, EMPTY, PULSE, Frame
from mastermind.ui.requests import Request
from mastermind.ui.screen import View


class Wins(View):
    number = 3

    def opened(self, cause: Request | None) -> list[Request]:
        self.result = self.session.result()
        self.tally = self.session.statistics.tally(self.session.kind(), self.result)
        return []

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        wins, last = self.tally[WINS:], min(frame.last_row, len(self.tally) - WINS)
        bars = wins[: last - 1] + [sum(wins[last - 1 :])]  # The last bar is "or more".
        this_game = min(self.result[GUESSES], last) if self.result else 0
        holes = len(frame.holes)
        scale = max(holes, max(bars))  # A light for each win, for as long as they fit.
        for y, count in enumerate(bars, 1):
            lit = (count * holes + scale - 1) // scale
            frame.count(y, [CYAN | PULSE if y == this_game else COUNT] * lit)
        if not any(bars):  # Empty holes, or the board would seem to be off.
            frame.count(1, [EMPTY] * holes)


SCREEN = Wins
