"""Puzzle: clue rows that exactly one code fits."""

from mastermind.engine.rules import Refusal, Rules, parse_number
from mastermind.game import moves
from mastermind.game.mode import WON, Mode, Position, row_lines
from mastermind.heap import keep
from mastermind.typenames import Iterator, Opening


class Puzzle(Mode):
    title = "Puzzle: one code fits the clues"
    # With one code left, a whole hint or an early warning would give the solution away.
    hint_pegs = 1
    warns_before_enter = False

    def opening(self, rules: Rules, argument: str | None, previous: Position | None) -> Opening:
        if argument:
            number = parse_number("a puzzle", argument)
        elif previous:  # One that was lost comes again.
            number = previous.facts["number"] + (previous.outcome == WON)
        else:
            number = self.choices.puzzle
        if not number:
            raise Refusal("puzzles are numbered from 1")
        secret, clues = yield from keep("game.modes._clues").make_puzzle(rules, number)
        return [(moves.NUMBER, number), (moves.HIDE, secret)] + [
            (moves.CLUE, guess) for guess, _ in clues
        ]

    def greeting(self, game: Position) -> Iterator[str]:
        yield from row_lines(game)
        yield f"ready # Puzzle {game.facts['number']}: one code fits the clues"

    def record(self, game: Position) -> None:
        # One that was chosen by its number leaves the person's place in the series alone.
        if game.outcome == WON and game.facts["number"] == self.choices.puzzle:
            self.choices.set("puzzle", self.choices.puzzle + 1)

    def facts(self, game: Position) -> dict[str, int]:
        return {"number": game.latest.get(moves.NUMBER, 1)}


MODE = Puzzle
