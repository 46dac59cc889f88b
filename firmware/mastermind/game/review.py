"""Rates each guess of a finished game, to tell skill from luck."""

from math import log

from mastermind.engine.candidates import PartSizes, fitting
from mastermind.engine.notation import format_code
from mastermind.engine.rules import Refusal
from mastermind.engine.solver import choose, choose_fitting
from mastermind.engine.work import reporting
from mastermind.game.game import Game
from mastermind.typenames import Callable, Work


def review(game: Game, skills: list[int], say: Callable[[str], None]) -> Work[None]:
    """Says the skill and luck of each row played, and fills `skills`, from 0 to 100."""
    if not game.outcome or not game.mode.person_guesses():
        raise Refusal("a review follows a game in which you guessed")
    rules = game.rules
    pick = choose_fitting if rules.hard else choose
    skills.clear()
    left = yield from fitting(rules, game.rows[: game.clues])
    for done, (guess, answer) in enumerate(game.rows[game.clues :]):
        percent = 100 * done // game.played()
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
        luck = (3 * balance > left.count) - (3 * balance < -left.count)
        del sizes
        skills.append(skill)
        say(
            f"rated {game.clues + done + 1} {skill} {('unlucky', 'even', 'lucky')[luck + 1]} # "
            + f"{format_code(rules, guess)} left {got} of {left.count}; "
            + f"I would play {format_code(rules, ideal)}"
        )
        yield from reporting(left.prune(guess, answer), percent)


def _expected(sizes: PartSizes, win: int) -> int:
    """The codes left, summed over every secret."""
    return sum(size * size for answer, size in sizes if answer != win)
