"""Chooses a guess. Effort is counted in work, never in time, so every machine chooses alike."""

from mastermind.engine._bounded import bounded
from mastermind.engine.candidates import Candidates
from mastermind.engine.rules import STRATEGIES, Refusal
from mastermind.heap import IS_SOURCE, load
from mastermind.typenames import Any, Work

_warned_books: set[str] = set()
# The module book.py. It leaves the heap during rules that have no book, which need the most room.
# A source install keeps it, because a search leaves no room to compile it again.
_book_reader: Any = load("engine.book") if IS_SOURCE else None


def check_strategy(name: str) -> str:
    if name not in STRATEGIES:
        raise Refusal(f"unknown strategy {name}; use {', '.join(STRATEGIES)}")
    return name


def choose(strategy: str, candidates: Candidates) -> Work[int]:
    """The strategy's next guess. docs/engine.md describes each strategy."""
    check_strategy(strategy)
    if not candidates.count:
        raise Refusal("no code fits these answers")
    # With one or two codes left, nothing beats trying them in turn.
    if strategy == "first" or candidates.count <= 2:
        return candidates.lowest()
    # Most people never choose `parts` or `knuth`, so their code is loaded only for the search.
    if strategy == "parts":
        sweep = load("engine._sweep")
        yield 0  # Loading takes a whole slice.
        if sweep.can_sweep(candidates):
            return int((yield from sweep.most_parts(candidates)))
    if strategy in ("parts", "knuth"):
        exact = load("engine._exact").exact
        yield 0
        return int((yield from exact(candidates, strategy == "knuth")))
    if strategy != "best":
        raise Refusal(f"strategy {strategy} is listed in STRATEGIES, but `choose` does not play it")
    guess = yield from _from_book(candidates, must_fit=False)
    return (yield from bounded(candidates)) if guess is None else guess


def choose_fitting(strategy: str, candidates: Candidates) -> Work[int]:
    """As `choose`, but always one of the candidates, which is what the rule `hard` asks for."""
    guess = None
    if strategy == "best" and candidates.count > 2:
        guess = yield from _from_book(candidates, must_fit=True)
    if guess is None:
        guess = yield from choose(strategy, candidates)
    return guess if guess in candidates else (yield from bounded(candidates, must_fit=True))


def _from_book(candidates: Candidates, must_fit: bool) -> Work[int | None]:
    global _book_reader
    rules, rows, book = candidates.rules, candidates.rows, _book_reader or load("engine.book")
    name = book.book_name(rules, must_fit)
    _book_reader = book if name or IS_SOURCE else None
    if name:
        try:
            guess: int | None = book.look_up(rules, name, rows)
            if guess is not None:
                return guess
        except OSError:
            name = book.book_for_rows(rules, name, rows)
            if name not in _warned_books:
                _warned_books.add(name)
                yield f" warning: {name}.book is missing or damaged; searching instead"
        yield 0  # Reading the book has used up this slice.
    return None
