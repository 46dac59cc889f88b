"""Break: a person guesses the board's secret. With `#N`, it is the same secret for everyone."""

from mastermind.engine.rules import Refusal, Rules
from mastermind.game import moves
from mastermind.game.mode import Mode, Position, random_code
from mastermind.typenames import Iterator, Opening, const

_MOST_DIGITS = const(9)


class Break(Mode):
    title = "Break: guess my secret"

    def opening(self, rules: Rules, argument: str | None, previous: Position | None) -> Opening:
        if not (argument and argument[0] == "#"):
            return (yield from super().opening(rules, argument, previous))
        digits = argument[1:].strip().replace(",", "").lstrip("0")
        if not (digits.isdigit() and len(digits) <= _MOST_DIGITS):
            raise Refusal("games are numbered from #1 to #999999999")
        secret = random_code(rules, _NumberedDice(int(digits)).below)
        return [(moves.NUMBER, int(digits)), (moves.HIDE, secret)]

    def greeting(self, game: Position) -> Iterator[str]:
        number = game.facts["number"]
        yield f"ready # {self.title}" + f", game {number}" * (number > 0)

    def facts(self, game: Position) -> dict[str, int]:
        return {"number": game.latest.get(moves.NUMBER, 0)}


class _NumberedDice:
    """The SplitMix64 generator, whose results for neighbouring seeds are unrelated.

    People share game numbers, so neither this nor `random_code` may ever change.
    """

    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, limit: int) -> int:
        size = 1 << 64
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) % size
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % size
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % size
        return (mixed ^ mixed >> 31) % limit


MODE = Break
