"""Chooses a guess. Effort is counted in work, never in time, so every machine chooses alike."""

from mastermind.engine._bounded import bounded
from mastermind.engine._masks import forget_masks
from mastermind.engine.candidates import Candidates
from mastermind.engine.rules import STRATEGIES, Refusal, Rules
from mastermind.engine.shelf import book_name
from mastermind.heap import keep, put_away
from mastermind.typenames import Any, Callable, Work

_warned_books: set[str] = set()
_FILE_OF = {"best": "engine.book", "knuth": "engine._exact", "parts": "engine._sweep"}


def prepare(strategy: str, rules: Rules, make_room: Callable[[], None] = forget_masks) -> None:
    """Load the code that a search will need, while the candidates can still make room for it."""
    if strategy == "best" and not (book_name(rules) or (rules.hard and book_name(rules, True))):
        put_away()
    elif strategy in _FILE_OF:
        _code_of(strategy, make_room)


def _code_of(strategy: str, make_room: Callable[[], None] = forget_masks) -> Any:
    return keep(_FILE_OF[strategy], make_room)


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
    if strategy == "parts":
        return int((yield from _code_of(strategy).most_parts(candidates)))
    if strategy == "knuth":
        return int((yield from _code_of(strategy).exact(candidates, minimax=True)))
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
    rules, rows = candidates.rules, candidates.rows
    name = book_name(rules, must_fit)
    if name:
        book = _code_of("best")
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
