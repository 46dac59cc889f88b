"""The search behind `best` when no book has the position.

It rates as many guesses as a fixed budget of work allows. Changing any number in this file changes
which guesses are chosen.
"""

from mastermind.engine._bits import count
from mastermind.engine._masks import list_masks
from mastermind.engine.candidates import Candidates, _scatter
from mastermind.typenames import Work, const

_SAMPLE_SIZE = const(128)
_STRIDE = const(241)  # A prime above the sample size, so its multiples visit each code once.
_CLASSIC_CODES = const(1296)
# Work is counted in made-up units, which roughly follow the time that a Pico takes.
_SMALL_BUDGET = const(88_000)  # For games no larger than the classic one.
_LARGE_BUDGET = const(290_000)
_WORK_PER_GUESS = const(500)
_WORK_PER_PART = const(50)
_WORK_PER_POSITIONAL_PART = const(200)
_MOST_REWARD_PER_PART = const(32)
_PARTS_PER_SLICE = const(8)


def bounded(candidates: Candidates, must_fit: bool = False) -> Work[int]:
    """A good guess for a fixed amount of work, judged on a sample of the candidates."""
    rules = candidates.rules
    budget = _LARGE_BUDGET if rules.size > _CLASSIC_CODES else _SMALL_BUDGET
    piles: list[list[int]] = [[], []]  # Code n of the sample is piles[n % 2][n // 2].
    yield from candidates.sample_into(piles, _SAMPLE_SIZE)
    total = len(piles[0]) + len(piles[1])
    codes = (piles[n % 2][n // 2] for n in range(total))
    masks = yield from list_masks(candidates._cut, rules, codes, total, copies=2)
    work_per_part = _WORK_PER_POSITIONAL_PART if rules.positional else _WORK_PER_PART
    work_per_part += total // 2  # A larger sample has wider masks, which take longer.
    best, lowest_cost = 0, total * total + 1  # Every guess costs less than this.
    spent = turn = 0
    while spent < budget:
        # Even turns try the sampled codes themselves, until each has been tried.
        at = turn // 2 * _STRIDE % total
        pegs = rules.unpack(piles[at % 2][at // 2])
        if turn % 2 or turn >= 2 * total:
            # Other turns copy up to three pegs from a second code. Such a blend seldom wins at
            # once, but often splits the candidates better.
            at = _scatter(turn, total)
            other = rules.unpack(piles[at % 2][at // 2])
            for change in range(1 + turn % 3):
                # The primes here only stir the turn number, to pick the two places.
                stirred = (turn + change) * (turn + 3) * 31 % 1009
                pegs[stirred % rules.pegs] = other[stirred // 7 % rules.pegs]
        turn += 1
        spent += _WORK_PER_GUESS
        percent = min(100, 100 * spent // budget)
        yield percent
        if not rules.allows(pegs):
            continue
        code = rules.pack(pegs)
        can_win = code in candidates
        if must_fit and not can_win:
            continue
        parts = squares = 0
        for _, part in masks.split([], pegs, masks.everything):
            parts += 1
            squares += count(part, total) ** 2
            if parts % _PARTS_PER_SLICE == 0:
                yield percent
        spent += parts * work_per_part
        # The sum of squares is low when the parts are of equal size, which matters most while many
        # codes are left. The reward for each part, and for a chance to win, matters near the end.
        cost = squares - min(total, _MOST_REWARD_PER_PART) * (parts + can_win)
        if cost < lowest_cost:
            best, lowest_cost = code, cost
            if can_win and parts == total:  # It tells every code apart, so nothing can beat it.
                break
    return best
