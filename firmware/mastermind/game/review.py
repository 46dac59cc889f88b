"""Rates each guess of a finished game, to tell skill from luck."""

from math import log

from mastermind.engine.candidates import PartSizes, fitting
from mastermind.engine.notation import format_code
from mastermind.engine.rules import Rules
from mastermind.engine.solver import choose, choose_fitting
from mastermind.engine.work import reporting
from mastermind.typenames import Callable, Rating, Row, Work

_LUCK = ("unlucky", "even", "lucky")


def review(
    rules: Rules, rows: list[Row], clues: int, ratings: list[Rating], say: Callable[[str], None]
) -> Work[None]:
    """Says the skill and luck of each row after the clues, and fills `ratings`."""
    pick = choose_fitting if rules.hard else choose
    ratings.clear()
    left = yield from fitting(rules, rows[:clues])
    for done, (guess, answer) in enumerate(rows[clues:]):
        percent = 100 * done // (len(rows) - clues)
        ideal = yield from reporting(pick("best", left), percent)
        par = _expected((yield from reporting(left.part_sizes(ideal), percent)), rules.win)
        sizes = yield from reporting(left.part_sizes(guess), percent)
        own = _expected(sizes, rules.win)
        # Skill compares how many times each guess can be expected to halve the codes left.
        useless = left.count**2
        skill = 100 if own <= par else par and int(100 * log(useless / own) / log(useless / par))
        # Luck weighs the secrets that would have left more codes against those leaving fewer.
        got = 0 if answer == rules.win else sizes.add(answer, 0)
        balance = 0
        for other, size in sizes:
            leaves = 0 if other == rules.win else size
            balance += size * ((leaves > got) - (leaves < got))
        luck = _LUCK[1 + (3 * balance > left.count) - (3 * balance < -left.count)]
        del sizes
        ratings.append((skill, luck, got, left.count, ideal))
        say(
            f"rated {clues + done + 1} {skill} {luck} # "
            + f"{format_code(rules, guess)} left {got} of {left.count}; "
            + f"I would play {format_code(rules, ideal)}"
        )
        yield from reporting(left.prune(guess, answer), percent)


def _expected(sizes: PartSizes, win: int) -> int:
    """The codes left, summed over every secret."""
    return sum(size * size for answer, size in sizes if answer != win)
