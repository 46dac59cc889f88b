"""The legal codes of some rules, and the answer to every guess at every secret, as arrays.

The search names a code by its row in these arrays, and an answer by its rank among all that occur.
"""

from collections.abc import Callable, Sequence
from itertools import permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mastermind.engine.rules import Rules

Codes = NDArray[np.uint16]  # rows of a Space, ascending
Bytes = NDArray[np.uint8]
Integers = NDArray[np.int64]


class Space(NamedTuple):
    colours: int
    unique: bool
    hard: bool  # a guess must be one of the codes left
    win: int  # the all-black answer, which is also the highest
    digits: Bytes  # [code, peg] is a colour; the codes that may be the secret come first
    answers: Bytes  # [secret, guess] is an answer; wider than a byte only if it has to be
    peg_orders: Bytes  # every permutation of the pegs, the identity first
    meanings: Integers  # each answer as the firmware numbers it


def make_space(
    rules: Rules,
    secrets: Sequence[int] | None = None,
    on_progress: Callable[[float], None] = lambda done: None,
) -> Space:
    """`secrets` are the firmware's numbers of the codes that still fit; by default, all."""
    palette, pegs = range(rules.colours), rules.pegs
    legal = permutations(palette, pegs) if rules.unique else product(palette, repeat=pegs)
    digits = np.array(list(legal), dtype=np.uint8)
    if secrets is not None:
        fits = np.isin(digits @ rules.colours ** np.arange(pegs - 1, -1, -1), secrets)
        digits = np.concatenate([digits[fits], digits[~fits]])
    count = len(digits) if secrets is None else len(secrets)
    answers, meanings = _answer_table(rules, digits, count, on_progress)
    peg_orders = np.array(list(permutations(range(pegs))), dtype=np.uint8)
    win = len(meanings) - 1
    return Space(
        rules.colours, rules.unique, rules.hard, win, digits, answers, peg_orders, meanings
    )


def _answer_table(
    rules: Rules, digits: Bytes, secrets: int, on_progress: Callable[[float], None]
) -> tuple[Bytes, Integers]:
    by_peg = np.ascontiguousarray(digits.T)
    by_colour = np.array([(by_peg == c).sum(0) for c in range(rules.colours)], dtype=np.uint8)
    sides = 1 << rules.pegs if rules.positional else rules.pegs + 1
    table = np.empty((secrets, len(digits)), np.min_scalar_type(sides * sides - 1))
    occurs = np.zeros(sides * sides, dtype=bool)
    for code in range(secrets):
        # Answers are put in order by their key pegs of either kind, and then by the black ones.
        is_black = by_peg == by_peg[:, code, None]
        if rules.positional:
            keys, black = _positional_marks(by_peg, by_colour[:, code], is_black)
        else:
            black = is_black.sum(0, dtype=np.uint8)
            keys = np.minimum(by_colour, by_colour[:, code, None]).sum(0, dtype=np.uint8)
        table[code] = keys * sides + black
        occurs[table[code]] = True
        on_progress(code / secrets / 2)
    places = (np.cumsum(occurs) - 1).astype(table.dtype)
    for code, row in enumerate(table):
        row[:] = places.take(row)
        on_progress((secrets + code + 1) / secrets / 2)
    all_keys, all_black = np.divmod(np.flatnonzero(occurs), sides)
    return table, all_black << 8 | all_keys - all_black


def _positional_marks(
    by_peg: Bytes, held: Bytes, is_black: NDArray[np.bool_]
) -> tuple[Integers, Integers]:
    """For each guess, the pegs that earn any mark and those that earn a black, a bit for each."""
    is_marked = is_black.copy()
    for peg, colours in enumerate(by_peg):
        is_marked[peg] |= (is_marked & (by_peg == colours)).sum(0) < held[colours]
    bits = 1 << np.arange(len(by_peg))
    return bits @ is_marked, bits @ is_black


def all_codes(space: Space) -> Codes:
    """Every code that may be the secret."""
    return np.arange(len(space.answers), dtype=np.uint16)


def firmware_code(space: Space, code: int) -> int:
    """The pegs as digits in base `colours`, which is not always the row."""
    number = 0
    for colour in space.digits[code].tolist():
        number = number * space.colours + colour
    return number
