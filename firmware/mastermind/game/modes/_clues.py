"""Makes a numbered puzzle, the same on every machine."""

from mastermind.engine.candidates import all_codes
from mastermind.engine.rules import Rules
from mastermind.engine.scoring import score
from mastermind.engine.work import reporting
from mastermind.game.mode import random_code
from mastermind.typenames import Work, const

_LEVELS = const((10, 30))  # After each of these numbers, puzzles aim for one clue more.
_DRAWS = const(3)
_MOST_WEAK_CLUES = const(6)


class _Dice:
    """`random` gives different sequences on a Pico and a laptop."""

    def __init__(self, seed: int) -> None:
        self._state = seed * 2654435761

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % (1 << 64)
        return (self._state >> 33) % limit


def make_puzzle(rules: Rules, number: int) -> Work[tuple[int, list[tuple[int, int]]]]:
    """The secret and its clues. Higher numbers have weaker clues, so more must be combined."""
    dice = _Dice(number)
    level = sum(number > last for last in _LEVELS)
    wanted = rules.pegs - 1 + level
    tries = 3 if rules.size <= 1296 else 1
    made = []
    for done in range(tries):
        secret = random_code(rules, dice.below)
        percent = 100 * done // tries
        rows = yield from reporting(_narrow(rules, secret, dice, level), percent)
        rows = yield from reporting(_without_redundant(rules, rows), percent + 50 // tries)
        made.append((abs(len(rows) - wanted), secret, rows))
        if len(rows) == wanted:
            break
    return min(made)[1:]


def _narrow(rules: Rules, secret: int, dice: _Dice, level: int) -> Work[list[tuple[int, int]]]:
    """Add clues until only the secret fits, each the strongest or weakest of a few drawn."""
    with (yield from all_codes(rules)) as left:
        while left.count > 1:
            # If nothing better is drawn, any other candidate rules itself out.
            guess = next(code for code in left if code != secret)
            clues = []
            for _ in range(_DRAWS):
                drawn = random_code(rules, dice.below)
                answer = score(rules, secret, drawn)
                count = yield from left.count_if(drawn, answer)
                if count < left.count and drawn != secret:
                    clues.append((count, drawn))
            if clues:
                guess = (max if level and len(left.rows) < _MOST_WEAK_CLUES else min)(clues)[1]
            yield from left.prune(guess, score(rules, secret, guess))
        return left.rows


def _without_redundant(rules: Rules, rows: list[tuple[int, int]]) -> Work[list[tuple[int, int]]]:
    # Clues with the most black pegs give most away, so they are the first to go.
    for row in sorted(rows, key=lambda row: (-row[1], row[0])):
        others = [other for other in rows if other != row]
        if (yield from _leave_one_code(rules, others)):
            rows = others
    return rows


def _leave_one_code(rules: Rules, rows: list[tuple[int, int]]) -> Work[bool]:
    with (yield from all_codes(rules)) as left:
        for guess, answer in reversed(rows):  # The last were strong enough to finish it.
            if left.count > 1:
                yield from left.prune(guess, answer)
        return left.count == 1
