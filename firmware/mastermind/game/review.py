"""Rates each guess of a finished game, to tell skill from luck."""

from math import log

from mastermind.engine.candidates import Candidates, PartSizes, all_codes
from mastermind.engine.notation import format_code
from mastermind.engine.rules import Rules
from mastermind.engine.solver import choose, choose_fitting
from mastermind.engine.work import reporting
from mastermind.typenames import Callable, Rating, Row, Work

_LUCK = ("unlucky", "even", "lucky")


def review(
    rules: Rules, rows: list[Row], clues: int, ratings: list[Rating], say: Callable[[str], None]
) -> Work[None]:
    """Says the skill and luck of each row after the clues, going on from those in `ratings`."""
    with (yield from all_codes(rules)) as left:
        for row, (guess, answer) in enumerate(rows):
            percent = 100 * len(ratings) // max(1, len(rows) - clues)
            if row == clues + len(ratings):
                skill, luck, got, _, ideal = rating = yield from reporting(
                    _rate(left, guess, answer), percent
                )
                ratings.append(rating)
                say(
                    f"rated {row + 1} {skill} {luck} # "
                    + f"{format_code(rules, guess)} left {got} of {left.count}; "
                    + f"I would play {format_code(rules, ideal)}"
                )
            yield from reporting(left.prune(guess, answer), percent)


def _rate(left: Candidates, guess: int, answer: int) -> Work[Rating]:
    win = left.rules.win
    ideal = yield from (choose_fitting if left.rules.hard else choose)("best", left)
    par = _expected((yield from left.part_sizes(ideal)), win)
    sizes = yield from left.part_sizes(guess)
    own = _expected(sizes, win)
    # Skill compares how many times each guess can be expected to halve the codes left.
    useless = left.count**2
    skill = 100 if own <= par else par and int(100 * log(useless / own) / log(useless / par))
    # Luck weighs the secrets that would have left more codes against those leaving fewer.
    got = 0 if answer == win else sizes.add(answer, 0)
    balance = 0
    for other, size in sizes:
        leaves = 0 if other == win else size
        balance += size * ((leaves > got) - (leaves < got))
    del sizes  # On a Pico, a generator that has ended may still hold its variables.
    luck = _LUCK[1 + (3 * balance > left.count) - (3 * balance < -left.count)]
    return skill, luck, got, left.count, ideal


def _expected(sizes: PartSizes, win: int) -> int:
    """The codes left, summed over every secret."""
    return sum(size * size for answer, size in sizes if answer != win)
