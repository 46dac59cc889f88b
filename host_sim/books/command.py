"""`mastermind books`: build the strategy books and write them to a folder."""

import tempfile
from pathlib import Path

from host_sim.books.encoding import encode
from host_sim.books.progress import searching
from host_sim.books.recipes import Recipe, recipes_named
from host_sim.books.tree import Node
from host_sim.errors import UserError
from host_sim.output import say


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
