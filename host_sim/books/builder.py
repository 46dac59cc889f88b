"""From a recipe to a strategy: pick the opening, search beneath it, and collect the choices."""

from collections.abc import Callable
from functools import partial

import numpy as np

from host_sim.books.costs import IMPOSSIBLE
from host_sim.books.progress import Report
from host_sim.books.recipes import ENOUGH_GUESSES, Recipe
from host_sim.books.search import Search
from host_sim.books.space import Codes, all_codes, firmware_code, make_space
from host_sim.books.tree import Node
from mastermind.engine.rules import Rules

_SCOUT_WIDTH = 3  # The width of the quick search that picks an opening.
_Progress = Callable[[float], None]  # It is told how much of a stage is done.


class NoStrategy(Exception):
    """The search found no way to solve every secret within the recipe's guesses."""


def build_strategy(recipe: Recipe, report: Report = lambda stage, done: None) -> Node:
    rules, left = recipe.rules, recipe.most_guesses
    space = make_space(rules, None, partial(report, "scoring"))
    codes = all_codes(space)
    search = Search(space, left, recipe.width)

    openings = _openings(recipe, search, codes, partial(report, "choosing the opening"))
    _, opening = _best_of(openings, search, codes, left, partial(report, "searching"))
    return _collect(search, opening, codes, left)


def best_next(rules: Rules, secrets: list[int], report: Report) -> tuple[int, int]:
    """The optimal guess when these codes are left, and the total that it leads to."""
    space = make_space(rules, secrets, partial(report, "scoring"))
    # Every guess can be made to rule out a code, so as many guesses as codes are always enough.
    codes, left = all_codes(space), min(len(secrets), 2 * ENOUGH_GUESSES)
    search = Search(space, left, None)
    guesses = search.first_guesses(codes, left)
    total, guess = _best_of(guesses, search, codes, left, partial(report, "searching"))
    assert guess is not None
    return firmware_code(space, guess), total


def _best_of(
    openings: list[int], search: Search, codes: Codes, left: int, on_progress: _Progress
) -> tuple[int, int | None]:
    """The lowest total that any of these guesses gives, and that guess."""
    searched = 0

    def count_part(size: int) -> None:
        nonlocal searched
        searched += size
        on_progress(searched / (len(openings) * len(codes)))

    bound, choice = IMPOSSIBLE, None
    for index, opening in enumerate(openings):
        searched = index * len(codes)
        total = search.total_with(opening, codes, left, bound, search.space.win, count_part)
        if total < bound:
            bound, choice = total, opening
    return bound, choice


def _openings(recipe: Recipe, search: Search, codes: Codes, on_progress: _Progress) -> list[int]:
    """The first guesses that get a full search."""
    on_progress(0)
    space = search.space
    if recipe.opening is not None:
        return [code for code in codes.tolist() if firmware_code(space, code) == recipe.opening]
    if recipe.width is None:
        return search.first_guesses(codes, recipe.most_guesses)
    # A wide search is too slow to repeat for each opening, so a narrow one picks the opening. It
    # has no limit on its guesses, since it may be too narrow to meet one.
    scout = Search(space, ENOUGH_GUESSES, _SCOUT_WIDTH)
    openings = scout.first_guesses(codes, ENOUGH_GUESSES)
    _, opening = _best_of(openings, scout, codes, ENOUGH_GUESSES, on_progress)
    assert opening is not None
    return [opening]


def _collect(search: Search, guess: int | None, codes: Codes, left: int) -> Node:
    """The tree of the search's best choices for these codes, starting with `guess`."""
    if guess is None:
        raise NoStrategy(f"found no way to solve {len(codes)} codes in {left} guesses")
    answers = search.space.answers[codes, guess]
    children = {}
    total, longest = len(codes), 0
    for answer in np.unique(answers[answers != search.space.win]).tolist():
        part = codes[answers == answer]
        if len(part) <= 2:  # The firmware tries one or two codes in turn, without a book.
            total += 2 * len(part) - 1
            longest = max(longest, len(part))
        else:
            child = _collect(search, search.best(part, left - 1)[1], part, left - 1)
            children[divmod(int(search.space.meanings[answer]), 256)] = child
            total += child.total
            longest = max(longest, child.worst)
    return Node(firmware_code(search.space, guess), children, total, longest + 1)
