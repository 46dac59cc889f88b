"""Assist: a person enters the rows of a game on another board, and this one prunes and hints."""

from mastermind.engine.notation import parse_answer, parse_code, squeezed
from mastermind.engine.rules import Refusal, Rules
from mastermind.engine.work import finish
from mastermind.game import moves
from mastermind.game.mode import PLAYING, WON, Mode, Position
from mastermind.game.thinker import Thinker
from mastermind.typenames import Iterator, Move, Opening, const

_MOST_ROWS = const(99)


class Assist(Mode):
    title = "Assist: type each row of your own board, such as RRGG Bw"
    board_makes = ()
    secret_optional = True

    def opening(self, rules: Rules, argument: str | None, previous: Position | None) -> Opening:
        if argument:
            raise Refusal("assist takes no secret")
        yield None
        return [(moves.IN_HEAD, 0), (moves.UNCOUNTED, 0)]

    def wants(self, game: Position) -> int | None:
        return game.due

    def can_give_up(self, game: Position) -> bool:
        return False

    def typed_moves(self, game: Position, wants: int, text: str) -> list[Move]:
        if wants == moves.ANSWER:  # A screen has entered the guess.
            return super().typed_moves(game, wants, text)
        rules, text = game.rules, text.replace("=", " ")
        first_word, both = (text.replace(",", " ").split() + [""])[0], squeezed(text)
        if len(first_word) != 1:  # Or a short code would take the first mark for its last peg.
            parse_code(rules, first_word)
        guess, answer = parse_code(rules, both[: rules.pegs]), both[rules.pegs :]
        if not answer:
            raise Refusal("type the code and then its answer, or - if nothing scored")
        return [(moves.GUESS, guess), (moves.ANSWER, parse_answer(rules, answer))]

    def check(self, game: Position, move: Move) -> None:
        if move[0] == moves.RESIGN:
            raise Refusal("the secret is on your own board; type a mode such as break to leave")
        if move[0] == moves.GUESS and game.played() == _MOST_ROWS:
            raise Refusal(f"a game has {_MOST_ROWS} rows at most")
        super().check(game, move)

    def replies(self, game: Position, move: Move, thinker: Thinker) -> Iterator[str]:
        if move[0] == moves.ANSWER:  # The answer was checked by counting, so the count is known.
            yield f"left {finish(thinker.count(game.rows))}" + " # Solved" * game.solved()
        else:
            yield from super().replies(game, move, thinker)

    def outcome(self, game: Position) -> int:
        return WON if game.solved() else PLAYING

    def row_limit(self, game: Position) -> int:
        return 0

    def views(self) -> tuple[str, ...]:
        return "versus", "", "review"

    def ending(self, game: Position, thinker: Thinker) -> Iterator[str]:
        return iter(())

    def shown_secret(self, game: Position, thinker: Thinker) -> int | None:
        return game.rows[-1][0] if game.outcome else None


MODE = Assist
