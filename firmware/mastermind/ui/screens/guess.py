"""A person fills a row with a guess."""

from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.typenames import Facts, Move
from mastermind.ui import requests
from mastermind.ui.drafting import Drafting
from mastermind.ui.frame import PULSE, READY, WRONG, Frame
from mastermind.ui.requests import Request
from mastermind.ui.screen import SLIP_MS


class Guess(Drafting):
    filling = "guess"
    _hinted_pegs = 0
    _ms_since_guess = SLIP_MS

    def clear(self) -> None:
        super().clear()
        self.hold_fills = not self.rules.unique
        # The row as it was when Enter or Hint was pressed. The result may come later, and replaces
        # the row only if the person has not changed it since.
        self._submitted: list[int] = []
        self._copy: list[int] | None = None  # The last row, if Enter has just copied it.
        self._hint: list[int] | None = None

    def tick(self, elapsed: int) -> None:
        self._ms_since_guess = min(self._ms_since_guess + elapsed, SLIP_MS)

    def place(self, button: int) -> list[Request]:
        wanted, self._copy = super().place(button), None
        return wanted

    def enter(self) -> list[Request]:
        rows = self.session.game.rows
        if rows and not self.draft and self._ms_since_guess >= SLIP_MS:
            self.draft = self.rules.unpack(rows[-1][0])
            self._copy = self.draft[:]
            return []
        if self.draft == self._copy:  # Or pressing Enter over and over would use up the rows.
            raise Refusal(
                "that is the last row; press a peg's number and then a colour first", "copy"
            )
        return self.submit()

    def submit(self) -> list[Request]:
        code, self._submitted = self.rules.checked(self.pegs()), self.draft[:]
        return [requests.Play(moves.GUESS, code)]

    def hint(self) -> list[Request]:
        if not self.session.choices.coach:
            raise Refusal("the coach is off; turn it on in the menu", "coach_off")
        if not self.session.game.mode.hint_pegs:
            raise Refusal("there are no hints in this game", "no_hints")
        self._submitted = self.draft[:]
        return [requests.Hint(self._pegs_to_hint())]

    def take_hint(self, code: int) -> None:
        if self.draft == self._submitted:
            self._hinted_pegs = pegs = self._pegs_to_hint()
            self.draft, self.picked = self.rules.unpack(code)[:pegs] + self.draft[pegs:], -1
            self._submitted = self.draft[:]
            # Remembering a hint that is only partly shown would tell when the rest is right.
            self._hint = self.draft[:] if pegs == self.rules.pegs else None

    def follow(self, move: Move | None) -> bool:
        if move and move[0] == moves.GUESS:
            self._ms_since_guess = 0
            if self.draft == self._submitted:
                self.clear()
        elif move and move[0] == moves.WITHDRAW and not self.draft:
            self.draft = self.rules.unpack(move[1])
        return True

    def facts(self) -> Facts:
        session = self.session
        return dict(
            super().facts(),
            clash=[row + 1 for row in self._clashes()],
            repeats=not self.rules.allows(self.pegs()),
            hinted=self.draft == self._hint,
            hinted_pegs=self._hinted_pegs,
            can_hint=session.choices.coach and min(session.game.mode.hint_pegs, self.rules.pegs),
        )

    def draw(self, frame: Frame) -> int:
        painter, clashes = self.painter, self._clashes()
        y = painter.game(True, clashes) + (self.session.game.pending is not None)
        inks = [painter.hues[colour] for colour in self.draft]
        if not self.rules.allows(self.pegs()):
            inks = [ink | PULSE * (self.draft.count(peg) > 1) for ink, peg in zip(inks, self.draft)]
            painter.mark(y, WRONG)
        elif self.is_full() and not (clashes and self.rules.hard):
            painter.mark(y, READY)
        self.draw_draft(frame, 0, y, inks, painter.hues)
        return y

    def _pegs_to_hint(self) -> int:
        return min(self._hinted_pegs + self.session.game.mode.hint_pegs, self.rules.pegs)

    def _clashes(self) -> list[int]:
        """The rows that the coach marks, because they rule a guess out."""
        game, has_coach = self.session.game, self.session.choices.coach
        if self.draft == self._hint:
            return []  # The best guess often cannot be the secret, and is no mistake for that.
        if self.is_full():
            if self.painter.alert == "clash" or (has_coach and game.mode.warns_before_enter):
                return game.clashes(self.rules.pack(self.draft))
        elif has_coach and game.played() and not (self.draft or game.mode.warns_before_enter):
            # A wrong guess always clashes with its own row, so leave that row out.
            return game.clashes(game.rows[-1][0])[:-1]
        return []


SCREEN = Guess
