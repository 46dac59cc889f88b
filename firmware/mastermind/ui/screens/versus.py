"""Your guesses on the left, and on the right the board's own for the same secret."""

from mastermind.ui.frame import PULSE, THINKING, Frame
from mastermind.ui.screen import View


class Versus(View):
    number = 2

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        session, game = self.session, self.session.game
        if not session.has_rival_finished():
            self.painter.mark(0, THINKING)
        for x, rows in ((0, game.rows[game.clues :]), (frame.layout.keys_at, session.rival_rows)):
            for y, (guess, answer) in enumerate(rows[-frame.last_row :], 1):
                style = PULSE * (answer == game.rules.win)
                frame.row(x, y, [ink | style for ink in self.painter.pegs(guess)])


SCREEN = Versus
