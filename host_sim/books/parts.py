"""Splitting a set of codes by a guess, and settling the small parts without a search."""

import numpy as np

from host_sim.books.compiled import compiled
from host_sim.books.space import Codes, Integers, Space


@compiled
def split(
    space: Space, codes: Codes, guess: int, floors: Integers, left: int
) -> tuple[int, Codes, Integers]:
    """Give the guess's floor, the codes grouped by answer, and the parts that need a search.

    Each of those is a row (start, end, floor) into the grouped codes. `left` guesses remain for
    a part, and `floors` is by its size.
    """
    ends = np.zeros(space.win + 1, np.int64)
    for code in codes:
        ends[space.answers[code, guess]] += 1
    ends = np.cumsum(ends) - ends
    grouped = np.empty_like(codes)
    for code in codes:
        answer = space.answers[code, guess]
        grouped[ends[answer]] = code
        ends[answer] += 1

    total = len(codes)
    unsettled = np.empty((space.win, 3), np.int64)
    count = start = 0
    for end in ends[: space.win]:
        size = end - start
        floor, settled = floors[size], size <= 2
        if 2 < size < space.win + 3 and left >= 2:
            # A guess from outside the part totals 2 * size at best. One of the part's own codes
            # totals 2 * size - 1 if it tells the rest apart, and 2 * size if it leaves one pair.
            # In both cases nothing can beat it, so the part needs no search.
            shared = _fewest_shared_answers(space, grouped[start:end])
            floor = max(floor, 2 * size - 1 + min(shared, 1))
            settled = shared == 0 or (shared == 1 and left >= 3)
        total += floor
        if not settled:
            unsettled[count, 0], unsettled[count, 1], unsettled[count, 2] = start, end, floor
            count += 1
        start = end
    return total, grouped, unsettled[:count]


@compiled
def _fewest_shared_answers(space: Space, codes: Codes) -> int:
    """The number of codes, less the most different answers that one of them gets from them all."""
    fewest = len(codes)
    drawn_by = np.full(space.win + 1, -1, np.int64)
    for guess in codes:
        shared = 0
        for code in codes:
            answer = space.answers[code, guess]
            shared += drawn_by[answer] == guess
            drawn_by[answer] = guess
        fewest = min(fewest, shared)
        if fewest == 0:
            break
    return fewest
