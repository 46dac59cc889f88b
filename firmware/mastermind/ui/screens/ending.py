"""The game is over. Numbered buttons choose a view of it, and Enter plays again.

If the board has named the last code that fits, it first asks whether that is the secret.
"""

from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.game.mode import ASKED, WON
from mastermind.typenames import Facts, const
from mastermind.ui import requests, tunes
from mastermind.ui.frame import COUNT, PULSE, READY, Frame
from mastermind.ui.keys import BACK, ENTER, HINT
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen

# By outcome: the tune, and for how long a first Enter is ignored, so that a doubled press cannot
# sweep the result away.
_TUNES = ((), tunes.WIN, tunes.LOSS, tunes.SCORED)
_GUARD_MS = const((0, 2400, 2400, 1200))
_REVIEW_BUTTON = const(3)


class Ending(Screen):
    _found = False  # The board has finished its own try, which `follow` tells.

    def opened(self, cause: Request | None) -> list[Request]:
        outcome = self.session.game.outcome
        self.name = "asked" if outcome == ASKED else "ending"
        self._guard_ms = _GUARD_MS[outcome] if cause else 0  # It was over before power-on.
        return [requests.Sound(_TUNES[outcome])] if cause else []

    def tick(self, elapsed: int) -> list[Request] | None:
        before, self._guard_ms = self._guard_ms, max(0, self._guard_ms - elapsed)
        found, self._found = self._found, self.session.has_rival_finished()
        return [] if (before and not self._guard_ms) or found != self._found else None

    def press(self, button: int) -> list[Request]:
        game = self.session.game
        was_guarded, self._guard_ms = self._guard_ms, 0
        if button == ENTER:
            return [] if was_guarded else self._enter()
        if button == BACK or (button == HINT and not game.mode.person_guesses()):
            return self._reveal() if button == BACK else []
        views, button = self.views(), _REVIEW_BUTTON if button == HINT else button
        if button == _REVIEW_BUTTON < len(views) and not views[button]:
            raise Refusal("the coach is off; turn it on in the menu", "coach_off")
        if button >= len(views) or not views[button]:
            game.mode.require_playing(game)
        return [requests.Open(views[button])] if button else []

    def take_line(self, word: str, text: str) -> list[Request]:
        if word == "no":
            return self._reveal()
        if word in self.views()[1:] and word:
            return [requests.Open(word)]
        return super().take_line(word, text)

    def hold(self, button: int) -> list[Request]:
        if button == BACK:
            return [requests.Play(moves.UNDO)]
        return self._reveal() if button == HINT else []

    def facts(self) -> Facts:
        offered = [n for n, name in enumerate(self.views(), 1) if name]
        views = [name for name in self.views() if name]
        return {"offered": offered, "views": views, "view": bool(offered)}

    def draw(self, frame: Frame) -> None:
        painter, game = self.painter, self.session.game
        y = painter.game() - 1
        frame.palette([COUNT if name else 0 for name in self.views()])
        if not self._guard_ms:
            painter.mark(0, READY)
        # What pulses is the code that the board asks about, or the row that won.
        if game.outcome == ASKED or (game.outcome == WON and game.solved()):
            code = painter.pegs(self.session.shown_secret() or 0)
            frame.row(0, 0 if game.outcome == ASKED else y, [ink | PULSE for ink in code])

    def views(self) -> list[str]:
        """The screen for each button, or "" if it has none."""
        game, has_coach = self.session.game, self.session.choices.coach
        views = [name if has_coach or name != "review" else "" for name in game.mode.views()]
        return [] if game.outcome == ASKED else ["ending"] + views

    def _enter(self) -> list[Request]:
        game = self.session.game
        if game.outcome == ASKED:
            return [requests.Play(game.mode.reveal_move(), self.session.shown_secret() or 0)]
        if game.mode.before_next:
            return [requests.Open(game.mode.before_next)]
        return [requests.next_game(game)]

    def _reveal(self) -> list[Request]:
        """A person who kept the secret in the head can still tell it."""
        game = self.session.game
        is_in_head = game.secret is None and not game.mode.person_guesses()
        return [requests.Open("reveal")] if is_in_head else []


SCREEN = Ending
