"""Choosing the guesses worth searching for a set of codes."""

import numpy as np
from numpy.typing import NDArray

from host_sim.books.compiled import compiled
from host_sim.books.space import Codes, Integers, Space
from host_sim.books.symmetry import find_symmetry, is_lowest_of_its_kind


@compiled
def promising_guesses(
    space: Space, codes: Codes, floor_rows: Integers, estimates: Integers, bound: int, width: int
) -> tuple[Integers, Integers, int]:
    """Up to `width` guesses that might total under `bound`, likeliest first, and their floors.

    Last comes the most parts that any guess leaves. No guess leaves more of a subset, so that picks
    the row of floors, which like `estimates` is by a part's size. A `width` of all loses nothing.
    """
    size = len(codes)
    merits, branches = _merits(space, codes)
    floors = floor_rows[branches]
    symmetry = find_symmetry(space, codes)
    scratch = np.empty((2, space.colours), np.int64)
    sizes = np.empty(space.win + 1, np.int64)
    # Rating a guess is slow, so only those of highest merit are rated. Merit predicts the total
    # less well for a larger set, so the quota grows with the set.
    quota = min(width * size, len(merits))
    guesses = np.empty(quota, np.int64)
    guess_floors = np.empty(quota, np.int64)
    ratings = np.empty(quota, np.int64)
    rated = 0

    top_merit = np.int64(merits.max())
    for merit in range(top_merit, max(3 * size - bound, 1), -1):
        for guess in range(len(merits)):
            if merits[guess] != merit or not is_lowest_of_its_kind(space, symmetry, guess, scratch):
                continue
            sizes[:] = 0
            for code in codes:
                sizes[space.answers[code, guess]] += 1
            floor, rating, largest = size, 0, 0
            for part in sizes[: space.win]:
                floor += floors[part]
                rating += estimates[part]
                largest = max(largest, part)
            if floor >= bound:
                continue
            # With no part above two codes, the floor is the true total. No guess has a lower one.
            if largest <= 2 and merit == top_merit:
                return np.full(1, guess, np.int64), np.full(1, floor, np.int64), branches
            guesses[rated], guess_floors[rated], ratings[rated] = guess, floor, rating
            rated += 1
            if rated == quota:
                break
        if rated == quota:
            break
    best = np.argsort(ratings[:rated], kind="mergesort")[:width]  # stable, so ties never vary
    return guesses[best], guess_floors[best], branches


@compiled
def _merits(space: Space, codes: Codes) -> tuple[Codes, int]:
    """Each guess's merit, and the most parts that any guess leaves if it does not win.

    Merit is the number of answers, plus one if the guess can win. A part of n codes costs at least
    2n - 1, so no guess totals under 3 * len(codes) - merit. A guess that `hard` forbids has none.
    """
    merits = np.zeros(len(space.digits), np.uint16)
    for word in range(space.win // 32 + 1):
        drawn = _answers_drawn(space, codes, word)
        for guess in range(len(drawn)):
            merits[guess] += _count_bits(drawn[guess])
    if space.hard:
        own_merits = merits[codes]
        merits[:] = 0
        merits[codes] = own_merits
    for code in codes:
        merits[code] -= 1
    branches = int(merits.max())
    for code in codes:
        merits[code] += 2
    return merits, branches


@compiled
def _answers_drawn(space: Space, codes: Codes, word: int) -> NDArray[np.uint32]:
    """For each guess, a bit for each answer that it draws. Word 0 has answers 0 to 31, and so on.

    Most of a search's time is spent here. Loops with no branches compile to vector instructions.
    """
    drawn = np.zeros(len(space.digits), np.uint32)
    for code in codes:
        answers = space.answers[code]
        if space.win < 32:  # Only `positional` has more, and asking for the word is the slow part.
            for guess in range(len(drawn)):
                drawn[guess] |= np.uint32(1) << (answers[guess] & np.uint8(31))
        else:
            for guess in range(len(drawn)):
                is_in_word = np.uint32(answers[guess] >> np.uint8(5) == word)
                drawn[guess] |= is_in_word << (answers[guess] & np.uint8(31))
    return drawn


@compiled
def _count_bits(word: np.uint32) -> np.uint32:
    """The set bits, added up in pairs, then in fours, then in bytes.

    Numba would widen each step to 64 bits, and then half as many would fit a vector.
    """
    word = np.uint32(word - (word >> 1 & 0x55555555))
    word = np.uint32((word & 0x33333333) + (word >> 2 & 0x33333333))
    word = np.uint32(word + (word >> 4) & 0x0F0F0F0F)
    return np.uint32(word * 0x01010101) >> 24
