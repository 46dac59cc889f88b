"""Keep: a person keeps the secret and scores the board's guesses."""

from mastermind.engine.notation import format_answer, format_code, parse_code
from mastermind.engine.rules import Refusal, Rules
from mastermind.engine.scoring import score
from mastermind.game import moves
from mastermind.game.mode import ASKED, LOST, PLAYING, WON, Mode, Position
from mastermind.game.thinker import Thinker
from mastermind.typenames import Iterator, Move, Opening, Work, const

# Keep's own kinds of move. The value of each is a code.
_NAME_CODE = const(4)  # The board names the only code that is left.
_REVEAL = const(5)  # The person tells the secret that was in the head.


class Keep(Mode):
    title = "Keep: I guess your secret"
    board_makes = (moves.GUESS,)
    secret_optional = secret_in_view = True
    until_answer = (_REVEAL,)  # If play goes on, the secret is covered again.

    def opening(self, rules: Rules, argument: str | None, previous: Position | None) -> Opening:
        yield None
        if argument is None:  # The game opens by asking for the secret.
            return []
        return [(moves.HIDE, parse_code(rules, argument)) if argument else (moves.IN_HEAD, 0)]

    def greeting(self, game: Position) -> Iterator[str]:
        """The question that the board is asking."""
        named = game.latest.get(_NAME_CODE)
        if named is not None:
            doubt = " # Is that it? If not, reveal your secret" * (game.outcome == ASKED)
            yield f"solved {format_code(game.rules, named)} {self.guesses(game)}{doubt}"
        elif game.pending is not None:
            yield f"guess {format_code(game.rules, game.pending)}"
        elif game.due == moves.HIDE:
            yield f" {self.reminder(game)}."

    def reminder(self, game: Position) -> str:
        if game.due == moves.HIDE:
            choice = ", or just Enter to keep it in your head"
            return "Enter your secret" + choice * self.may_skip_secret(game)
        if game.pending is not None:
            return f"My guess is {format_code(game.rules, game.pending)}"
        if game.outcome == ASKED:
            return f"Is it {format_code(game.rules, game.latest[_NAME_CODE])}?"
        return ""

    def board_move(self, game: Position, thinker: Thinker, strategy: str) -> Work[Move]:
        is_last = (yield from thinker.count(game.rows)) == 1
        guess = yield from thinker.guess(game.rows, strategy)
        return _NAME_CODE if is_last else moves.GUESS, guess

    def check(self, game: Position, move: Move) -> None:
        kind, value = move
        if kind != moves.UNDO:  # A slip can be undone even after the end.
            super().check(game, move)
        if kind == _NAME_CODE and game.due != moves.GUESS:
            raise Refusal("it is not the time for that")
        if kind == _REVEAL and game.due == moves.HIDE:
            raise Refusal("the secret comes first")
        if kind == _REVEAL and game.secret not in (None, value):
            raise Refusal("that is not the secret you entered", "secret")

    def require_playing(self, game: Position) -> None:
        if game.outcome == ASKED:
            raise Refusal(
                "the game is over if that is your secret; if not, reveal it, or press Back", "asked"
            )
        super().require_playing(game)

    def replies(self, game: Position, move: Move, thinker: Thinker) -> Iterator[str]:
        kind, value = move
        if kind == moves.UNDO:
            yield "undone"
        if kind in (moves.UNDO, moves.GUESS, _NAME_CODE):
            yield from self.greeting(game)
        elif kind == _REVEAL:
            wrong = game.clashes(value)
            for row in wrong:
                answer = score(game.rules, value, game.rows[row][0])
                yield f"wrong {row + 1} {format_answer(game.rules, answer)}"
            if not wrong:
                yield "correct"
            elif not game.outcome:
                yield f" To go on, undo back to row {wrong[0] + 1}, or press Enter on the board."

    def reveal_move(self) -> int:
        return _REVEAL

    def revealed_secret(self, game: Position) -> int | None:
        return game.latest.get(_REVEAL)

    def outcome(self, game: Position) -> int:
        if _NAME_CODE not in game.latest:
            return PLAYING
        if _REVEAL in game.latest:
            return LOST if game.clashes(game.latest[_REVEAL]) else WON
        return WON if game.solved() or game.secret is not None else ASKED

    def why_lost(self, game: Position) -> str:
        return "misscored"

    def guesses(self, game: Position) -> int:
        """The last code counts too, if the board named it without playing it."""
        return game.played() + (_NAME_CODE in game.latest and not game.solved())

    def ending(self, game: Position, thinker: Thinker) -> Iterator[str]:
        return iter(())  # `solved` has said it all.

    def shown_secret(self, game: Position, thinker: Thinker) -> int | None:
        return game.latest.get(_REVEAL, game.latest.get(_NAME_CODE))


MODE = Keep
