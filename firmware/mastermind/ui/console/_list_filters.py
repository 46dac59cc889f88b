"""The usual ways to prune, a code at a time, which `bench` times beside the engine's."""

from mastermind.engine.rules import Rules
from mastermind.engine.scoring import score
from mastermind.typenames import Callable, Work, const

ANSWER = const(1 << 8 | 1)  # One black and one white.


def in_slices(method: Callable[..., list[int]], rules: Rules, guess: int) -> Work[int]:
    """How many codes a filter keeps. A used heap has no gap for one list of them all."""
    kept = 0
    for at in range(0, rules.size, 36):
        kept += len(method(rules, range(at, at + 36), guess))
        yield None
    return kept


def filter_plainly(rules: Rules, codes: range, guess: int) -> list[int]:
    return [code for code in codes if score(rules, code, guess) == ANSWER]


def filter_tuned(rules: Rules, codes: range, guess: int) -> list[int]:
    """As fast as a loop over codes gets: no calls, and no allocation for a code that fails."""
    colours, pegs = rules.colours, list(reversed(rules.unpack(guess)))
    wanted = bytes([pegs.count(colour) for colour in range(colours)])
    spare, kept = bytearray(wanted), []
    for code in codes:
        rest = code
        black = total = 0
        spare[:] = wanted
        for peg in pegs:
            colour = rest % colours
            rest //= colours
            if colour == peg:
                black += 1
            if spare[colour]:
                spare[colour] -= 1
                total += 1
        if black << 8 | total - black == ANSWER:
            kept.append(code)
    return kept
