"""From a recipe to a strategy: pick the opening, search beneath it, and collect the choices."""

import numpy as np

from host_sim.books.costs import IMPOSSIBLE
from host_sim.books.progress import Report
from host_sim.books.recipes import ENOUGH_GUESSES, Recipe
from host_sim.books.search import Search
from host_sim.books.space import Codes, all_codes, firmware_code, make_space
from host_sim.books.tree import Node
from mastermind.engine.rules import Rules

_SCOUT_WIDTH = 3  # The width of the quick search that picks an opening.


class NoStrategy(Exception):
    """The search found no way to solve every secret within the recipe's guesses."""


def build_strategy(recipe: Recipe, report: Report = lambda stage, done: None) -> Node:
    rules, left = recipe.rules, recipe.most_guesses
    report("scoring", None)
    space = make_space(rules)
    codes = all_codes(space)
    search = Search(space, left, recipe.width)

    report("choosing openings", None)
    openings = _openings(recipe, search, codes)

    return _collect(search, _best_of(openings, search, codes, left, report)[1], codes, left)


def best_next(rules: Rules, secrets: list[int], report: Report) -> tuple[int, int]:
    """The optimal guess when these codes are left, and the total that it leads to."""
    report("scoring", None)
    space = make_space(rules, secrets)
    # Every guess can be made to rule out a code, so as many guesses as codes are always enough.
    codes, left = all_codes(space), min(len(secrets), 2 * ENOUGH_GUESSES)
    search = Search(space, left, None)
    guesses = [guess for guess, _ in search.guesses(codes, left)[0]]
    total, guess = _best_of(guesses, search, codes, left, report)
    assert guess is not None
    return firmware_code(space, guess), total


def _best_of(
    openings: list[int], search: Search, codes: Codes, left: int, report: Report
) -> tuple[int, int | None]:
    """The lowest total that any of these guesses gives, and that guess."""
    searched = 0

    def count_part(size: int) -> None:
        nonlocal searched
        searched += size
        report("searching", searched / (len(openings) * len(codes)))

    bound, choice = IMPOSSIBLE, None
    for index, opening in enumerate(openings):
        searched = index * len(codes)
        total = search.total_with(opening, codes, left, bound, search.space.win, count_part)
        if total < bound:
            bound, choice = total, opening
    return bound, choice


def _openings(recipe: Recipe, search: Search, codes: Codes) -> list[int]:
    """The first guesses that get a full search."""
    space, left = search.space, recipe.most_guesses
    if recipe.opening is not None:
        return [code for code in codes.tolist() if firmware_code(space, code) == recipe.opening]
    if recipe.width is not None:
        # A wide search is too slow to repeat for each opening, so a narrow one picks the opening.
        _, scouted = Search(space, left, _SCOUT_WIDTH).best(codes, left)
        if scouted is not None:
            return [scouted]
    return [guess for guess, _ in search.guesses(codes, left)[0]]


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
