"""What a set of codes must cost and is likely to cost, going by its size alone.

A set's cost is its total: the guesses still to make, summed over its codes. A floor is a number
that the total cannot be below. All of this is in integers, so every platform ranks guesses alike.
"""

from itertools import product

import numpy as np

from host_sim.books.space import Integers, Space

IMPOSSIBLE = 1 << 40  # the total of a set that cannot be solved in the guesses left
_SCALE = 1 << 24  # Estimates are multiplied by this, so that integers can hold their fractions.


def floor_table(space: Space, most_guesses: int) -> Integers:
    """Floors by [guesses left, branches, size].

    Each is the total if every guess could win, and otherwise split the set into `branches` parts.
    """
    size = len(space.answers)
    floors = np.full((most_guesses + 1, space.win + 1, size + 1), IMPOSSIBLE, dtype=np.int64)
    floors[:, :, 0] = 0
    for left, branches in product(range(1, most_guesses + 1), range(space.win + 1)):
        turns = range(1, left + 1)
        wins = [min(branches ** (turn - 1), size) for turn in turns]
        totals = np.cumsum(np.repeat(turns, wins)[:size])
        floors[left, branches, 1 : len(totals) + 1] = totals
    return floors


def estimate_table(space: Space) -> Integers:
    """Likely totals by size, times `_SCALE`: 2n - 1 + 0.4 n ln(1 + n / 12) for n codes.

    The first terms are exact for a set that one of its own codes tells apart. The last grows as
    the number of further guesses does. A harmonic sum stands in for the logarithm.
    """
    sizes = np.arange(1, len(space.answers) + 1, dtype=np.int64)
    logarithms = np.cumsum(_SCALE // (sizes + 12))
    estimates = np.zeros(len(sizes) + 1, dtype=np.int64)
    estimates[1:] = (2 * sizes - 1) * _SCALE + sizes * logarithms * 2 // 5
    return estimates
