"""A person scores the board's guess with key pegs."""

from mastermind.engine.rules import Refusal
from mastermind.engine.scoring import BLACK, answer_of, marks_of, score
from mastermind.engine.scoring import WHITE as NEAR
from mastermind.game import moves
from mastermind.typenames import Facts, Move
from mastermind.ui import requests
from mastermind.ui.drafting import Drafting
from mastermind.ui.frame import HALF, PULSE, READY, RED, VIOLET, WHITE, Frame
from mastermind.ui.keys import ENTER, HINT
from mastermind.ui.painter import KEY_INKS
from mastermind.ui.requests import Request

_KEY_PEGS = (BLACK, NEAR, 0)  # What buttons 1, 2 and 3 place, where a hole is as the last,
_BUTTON_INKS = [RED, WHITE, VIOLET | HALF]  # and the light above each.


class Score(Drafting):
    filling, hold_fills = "score", True

    def clear(self) -> None:
        super().clear()
        self.symbols = "Bw."[: self.settings.colour_buttons]
        self.truth: list[int] = []  # After Hint, and until the next press: the buttons to press.

    def press(self, button: int) -> list[Request]:
        self.truth = []
        return super().press(button)

    def take_line(self, word: str, text: str) -> list[Request]:
        self.truth = []
        return self._corrections() if word == "correct" else super().take_line(word, text)

    def submit(self) -> list[Request]:
        if not self.draft:
            raise Refusal("the score is empty", "no_score")
        return self._answer()

    def enter(self) -> list[Request]:
        # On an empty row it takes a hold, so that a doubled Enter cannot answer the next guess.
        return self._corrections() or (self._answer() if self.draft else [])

    def hint(self) -> list[Request]:
        game = self.session.game
        if game.secret is None or game.pending is None:
            return []
        truth = marks_of(self.rules, score(self.rules, game.secret, game.pending))
        self.truth = [_KEY_PEGS.index(key) for key in truth]
        return super().hint()

    def hold(self, button: int) -> list[Request]:
        if button == HINT:
            return [requests.Open("reveal")]
        return self._answer() if button == ENTER else super().hold(button)

    def tap(self, button: int) -> None:
        if button == ENTER:
            raise Refusal("to answer none, press 3 and then Enter, or hold Enter", "no_score")

    def follow(self, move: Move | None) -> bool:
        if move and move[0] == moves.ANSWER:
            self.clear()
        return True

    def facts(self) -> Facts:
        facts = dict(super().facts(), truth="".join(["Bw."[button] for button in self.truth]))
        # A slip must be corrected first, so no row is open until then.
        return dict(facts, filling="") if self._corrections() else facts

    def draw(self, frame: Frame) -> int:
        y = self.painter.game(True)
        inks = [KEY_INKS[_KEY_PEGS[button]] for button in self.draft]
        self.draw_draft(frame, frame.layout.keys_at, y, inks, _BUTTON_INKS[: len(self.symbols)])
        if self.truth:  # It pulses, and has no green mark, because it has not been entered.
            self.painter.keys(y, [(RED, WHITE, VIOLET)[button] | PULSE for button in self.truth])
        elif self._corrections():
            self.painter.mark(0, READY)
        elif self.draft:
            self.painter.mark(y, READY)
        return y

    def _answer(self) -> list[Request]:
        answer = answer_of(self.rules, [_KEY_PEGS[button] for button in self.draft])
        return [requests.Play(moves.ANSWER, answer)]

    def _corrections(self) -> list[Request]:
        """If a revealed secret shows a slip: undo back to that row, and give it its true score."""
        game = self.session.game
        revealed = game.mode.revealed_secret(game)
        for slip in game.clashes(revealed):
            undos: list[Request] = [requests.Play(moves.UNDO)] * (len(game.rows) - slip)
            truth = score(self.rules, revealed or 0, game.rows[slip][0])
            return undos + [requests.Play(moves.ANSWER, truth)]
        return []


SCREEN = Score
