"""Plain Mastermind that shares no code with the engine."""

from collections import Counter
from itertools import permutations, product
from operator import eq


def codes(pegs, colours, unique=False):
    """Every legal code as a tuple, lowest first."""
    return list(
        permutations(range(colours), pegs) if unique else product(range(colours), repeat=pegs)
    )


def answer(secret, guess, positional=False):
    """The answer as the console writes it."""
    assert len(secret) == len(guess)
    if positional:
        return _marks(secret, guess)
    black = sum(map(eq, secret, guess))
    unmatched = list(secret)
    for peg in guess:
        if peg in unmatched:
            unmatched.remove(peg)
    return "B" * black + "w" * (len(secret) - len(unmatched) - black) or "-"


def _marks(secret, guess):
    spare = [s for s, g in zip(secret, guess, strict=True) if s != g]
    marks = ""
    for s, g in zip(secret, guess, strict=True):
        if s == g:
            marks += "B"
        elif g in spare:
            marks += "w"
            spare.remove(g)
        else:
            marks += "."
    return marks


def fitting(legal, rows, positional=False):
    left = list(legal)
    for guess, given in rows:
        left = [code for code in left if answer(code, guess, positional) == given]
    return left


def choose(strategy, legal, left, positional=False):
    def rank(guess):
        sizes = Counter(answer(secret, guess, positional) for secret in left)
        return max(sizes.values()) if strategy == "knuth" else -len(sizes), guess not in left, guess

    return min(legal, key=rank)
