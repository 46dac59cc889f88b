"""`mastermind bench`: how many guesses the firmware's solver takes, over every secret."""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from rich import box
from rich.console import Console
from rich.table import Column, Table

from host_sim.books.recipes import ENOUGH_GUESSES, RECIPES, Recipe, rules_named
from mastermind.engine.candidates import Candidates, all_codes
from mastermind.engine.notation import parse_code
from mastermind.engine.rules import STRATEGIES, Refusal, Rules
from mastermind.engine.solver import choose, choose_fitting
from mastermind.engine.work import finish

Strategy = str | Callable[[Candidates], int | str]

_MOST_ROWS = 100  # A strategy that takes this many is going round in a circle.
_QUICK_SIZE = 6**4  # Over more codes, `knuth` and `parts` take too long to wait for.
_BAR_WIDTH = 40


def distribution(rules: Rules, strategy: Strategy, opening: int | str | None = None) -> list[int]:
    """How many secrets are solved in 1, 2, 3... guesses. `opening` forces the first guess.

    The strategy is a name, or a function from the candidates to a guess. It sees only the rows, so
    secrets that have drawn the same answers share one game.
    """
    solved: Counter[int] = Counter()

    def play(candidates: Candidates, guess: int) -> None:
        if len(candidates.rows) == _MOST_ROWS:
            raise ValueError(f"the strategy has not found a secret in {_MOST_ROWS} guesses")
        for answer, _ in finish(candidates.part_sizes(guess)):
            if answer == rules.win:
                solved[len(candidates.rows) + 1] += 1
            else:
                left = finish(candidates.pruned(guess, answer))
                play(left, next_guess(strategy, left))

    codes = finish(all_codes(rules))
    play(codes, next_guess(strategy, codes) if opening is None else _code(rules, opening))
    return [solved[guesses] for guesses in range(1, max(solved) + 1)]


def total_guesses(counts: list[int]) -> int:
    """The guesses of a distribution, summed over its secrets."""
    return sum(guesses * count for guesses, count in enumerate(counts, start=1))


def next_guess(strategy: Strategy, candidates: Candidates, must_fit: bool = False) -> int:
    """Like `finish`, but passes on the solver's warnings: a damaged book changes the figures."""
    if callable(strategy):
        return _code(candidates.rules, strategy(candidates))
    work = (choose_fitting if must_fit else choose)(strategy, candidates)
    while True:
        try:
            said = next(work)
        except StopIteration as end:
            return int(end.value)
        if isinstance(said, str):
            print(said.strip(), file=sys.stderr)


def _code(rules: Rules, guess: int | str) -> int:
    if isinstance(guess, str):
        return parse_code(rules, guess)
    if not 0 <= guess < rules.size:
        raise Refusal(f"{guess} is not a code; they are numbered from 0 to {rules.size - 1}")
    return rules.checked(rules.unpack(guess))


@dataclass(frozen=True)
class _Result:
    name: str
    strategy: str
    counts: list[int]


def print_strength(names: list[str]) -> None:
    """Draw the distributions, then the table, for these books or rules, or for every book."""
    console = Console(highlight=False, markup=False)
    results = []
    asked = {name: RECIPES.get(name) or Recipe(rules_named(name), ENOUGH_GUESSES) for name in names}
    for name, recipe in (asked or RECIPES).items():
        for strategy in _strategies_for(recipe):
            counts = distribution(recipe.rules, strategy, recipe.opening)
            results.append(_Result(name, strategy, counts))
            _draw_bars(console, results[-1])
    console.print(_table(results))


def _strategies_for(recipe: Recipe) -> tuple[str, ...]:
    if recipe.opening is not None:
        return ("best",)  # The main book of these rules already shows the other strategies.
    return STRATEGIES if recipe.rules.size <= _QUICK_SIZE else ("first", "best")


def _draw_bars(console: Console, result: _Result) -> None:
    block = "#" if console.options.ascii_only else "\N{FULL BLOCK}"
    console.print(f"{result.name} {result.strategy}: secrets by guesses taken", style="bold")
    for guesses, count in enumerate(result.counts, start=1):
        length = -(-count * _BAR_WIDTH // max(result.counts))  # Rounded up, so 1 still shows.
        console.print(f"{guesses:>3} {count:>7,} {block * length}".rstrip(), soft_wrap=True)
    console.print()


def _table(results: list[_Result]) -> Table:
    # Fold a cell that is too long. Rich would add an ellipsis, which some consoles cannot encode.
    words = [Column(title, overflow="fold") for title in ("Rules", "Strategy")]
    numbers = [
        Column(title, justify="right", overflow="fold")
        for title in ("Secrets", "Total", "Average", "Worst")
    ]
    table = Table(*words, *numbers, box=box.SIMPLE_HEAD)
    for result in results:
        secrets, total = sum(result.counts), total_guesses(result.counts)
        figures = f"{secrets:,}", f"{total:,}", f"{total / secrets:.3f}", str(len(result.counts))
        table.add_row(result.name, result.strategy, *figures)
    return table
