"""`mastermind books` builds the strategy books, and `mastermind bench` measures the solver."""

import tempfile
from pathlib import Path

from rich.console import Console

from host_sim.books.chart import Result, draw_bars, table_of
from host_sim.books.encoding import encode
from host_sim.books.progress import searching
from host_sim.books.recipes import (
    ENOUGH_GUESSES,
    RECIPES,
    Recipe,
    limits_rows,
    recipes_named,
    rules_named,
)
from host_sim.books.tree import Node
from host_sim.errors import UserError
from host_sim.output import say
from host_sim.strength import distribution
from mastermind.engine.rules import STRATEGIES

_QUICK_SIZE = 6**4  # Over more codes, `knuth` and `parts` take too long to wait for.


def build_books(names: list[str], folder: Path) -> None:
    """Build the named books, or all of them if there are no names."""
    recipes = recipes_named(names)
    _check_writable(folder)
    for name, recipe in recipes.items():
        root = _search_with_progress(name, recipe)
        book = encode(name, root)
        path = folder / f"{name}.book"
        try:
            path.write_bytes(book)
        except OSError as error:
            raise UserError(f"cannot write {path}: {error.strerror}") from error
        say(f"{path.name}: total {root.total:,}, worst case {root.worst}, {len(book):,} bytes")


def _check_writable(folder: Path) -> None:
    """Fail now, not after minutes of search."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UserError(
            f"cannot write books to {folder}: {error.strerror}; choose another folder"
        ) from error


def _search_with_progress(name: str, recipe: Recipe) -> Node:
    with searching(name) as report:
        from host_sim.books.builder import build_strategy

        return build_strategy(recipe, report)


def bench(names: list[str]) -> None:
    """Draw the distributions, then the table, for these books or rules, or for every book."""
    asked = {" ".join(name.split()): _recipe_to_play(name) for name in names}
    console = Console(highlight=False, markup=False)
    results = []
    for name, recipe in (asked or RECIPES).items():
        for strategy in _strategies_for(recipe):
            counts = distribution(recipe.rules, strategy, recipe.opening)
            results.append(Result(name, strategy, counts))
            draw_bars(console, results[-1])
    console.print(table_of(results))


def _recipe_to_play(name: str) -> Recipe:
    recipe = RECIPES.get(name) or Recipe(rules_named(name), ENOUGH_GUESSES)
    if limits_rows(name):
        raise UserError(f"'{name}': bench plays every game to its end, so leave out rows=")
    return recipe


def _strategies_for(recipe: Recipe) -> tuple[str, ...]:
    if recipe.opening is not None:
        return ("best",)  # The main book of these rules already shows the other strategies.
    return STRATEGIES if recipe.rules.size <= _QUICK_SIZE else ("first", "best")
