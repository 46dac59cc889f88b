"""A quicker search for `parts`, which rates every guess at once, one candidate at a time.

Without `positional`, the answer is the same if the secret and the guess change places. So splitting
all codes by their answer to one candidate also tells what every guess would score against it.
"""

from mastermind.engine._bits import each
from mastermind.engine._exact import exact
from mastermind.engine.candidates import Candidates, all_codes
from mastermind.typenames import Work, const

_MOST_SWEPT = const(120)  # Past this, it is quicker to try each distinct guess.
_COUNTER_BITS = const(5)  # Enough for the 27 answers that six pegs can get.


def most_parts(candidates: Candidates) -> Work[int]:
    """The guess with the most parts. A tie goes to a candidate, and then to the lowest."""
    rules, cut = candidates.rules, candidates._cut
    if cut.head_pegs or rules.positional or candidates.count > _MOST_SWEPT:
        return (yield from exact(candidates, minimax=False))
    masks = cut.masks([])
    possible: dict[int, int] = {}  # For each answer, the guesses that can get it.
    for done, secret in enumerate(candidates):
        for answer, guesses in masks.split([], rules.unpack(secret), masks.everything):
            possible[answer] = possible.get(answer, 0) | guesses
            yield 100 * done // candidates.count
    # Count the answers of every guess in binary. Plane n holds bit n of all those counts.
    planes = [0] * _COUNTER_BITS
    for carry in possible.values():
        for n, plane in enumerate(planes):
            planes[n], carry = plane ^ carry, plane & carry
        yield 100
    # From the highest bit down, keep the guesses that have the bit, if any do.
    best = (yield from all_codes(rules))._blocks[0]
    while planes:
        best = best & planes.pop() or best
    return next(each(best & candidates._blocks[0] or best, masks.width))
