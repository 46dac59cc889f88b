"""How many guesses a strategy takes, over every secret. docs/engine.md shows how to use it."""

from collections import Counter
from collections.abc import Callable

from host_sim.output import complain
from mastermind.engine.candidates import Candidates, all_codes
from mastermind.engine.notation import format_code, parse_code
from mastermind.engine.rules import Refusal, Rules
from mastermind.engine.solver import choose, choose_fitting
from mastermind.engine.work import finish

Strategy = str | Callable[[Candidates], int | str]

_MOST_ROWS = 100  # A strategy that takes this many is going round in a circle.


def distribution(rules: Rules, strategy: Strategy, opening: int | str | None = None) -> list[int]:
    """How many secrets are solved in 1, 2, 3... guesses. `opening` forces the first guess.

    The strategy is a name, or a function from the candidates to a guess. It sees only the rows, so
    secrets that have drawn the same answers share one game. Raises Refusal if it breaks `hard`, or
    needs more guesses than `rows` allows. The usual ten rows are a person's limit, and not its.
    """
    most_rows = _MOST_ROWS if rules.rows == Rules().rows else rules.rows
    solved: Counter[int] = Counter()

    def play(candidates: Candidates, guess: int) -> None:
        if len(candidates.rows) == most_rows:
            raise Refusal(f"the strategy has not found a secret in {most_rows} guesses")
        if guess in candidates:
            solved[len(candidates.rows) + 1] += 1
            if candidates.count == 1:
                return
        elif rules.hard:
            code = format_code(rules, guess)
            raise Refusal(f"the rules are hard, and the strategy's {code} does not fit the rows")
        for answer, _ in finish(candidates.part_sizes(guess)):
            if answer != rules.win:
                left = finish(candidates.pruned(guess, answer))
                play(left, next_guess(strategy, left))

    codes = finish(all_codes(rules))
    play(codes, next_guess(strategy, codes) if opening is None else _code(rules, opening))
    return [solved[guesses] for guesses in range(1, max(solved) + 1)]


def total_guesses(counts: list[int]) -> int:
    """The guesses of a distribution, summed over its secrets."""
    return sum(guesses * count for guesses, count in enumerate(counts, start=1))


def next_guess(strategy: Strategy, candidates: Candidates) -> int:
    """The board's hint. It passes on the solver's warnings: a damaged book changes the figures."""
    if callable(strategy):
        return _code(candidates.rules, strategy(candidates))
    work = (choose_fitting if candidates.rules.hard else choose)(strategy, candidates)
    while True:
        try:
            said = next(work)
        except StopIteration as end:
            return int(end.value)
        if isinstance(said, str):
            complain(said.strip())


def _code(rules: Rules, guess: int | str) -> int:
    if isinstance(guess, str):
        return parse_code(rules, guess)
    if not 0 <= guess < rules.size:
        raise Refusal(f"{guess} is not a code; they are numbered from 0 to {rules.size - 1}")
    return rules.checked(rules.unpack(guess))
