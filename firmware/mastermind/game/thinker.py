"""The board's reasoning: the codes that still fit, and the next guess.

It is given rules and answered rows, and never a secret. While a person thinks, it works out what
it will be asked for next. That is the very same search, only started early.
"""

from mastermind.engine._masks import discard_masks
from mastermind.engine.candidates import Candidates, all_codes
from mastermind.engine.rules import Rules
from mastermind.heap import put_away
from mastermind.typenames import Row, Work, const

# Preparing for an answer takes a second set of candidates. Above this size the heap has no room.
_MOST_CODES_TO_PREPARE = const(32_768)
_MOST_ANSWERS_TO_PREPARE = const(24)


class Thinker:
    _candidates: Candidates | None
    _is_whole = False  # No prune of them has been left half done.
    _rows_fitted: list[Row] | None  # `left` and `lowest` know these, even after `forget`.
    # The plan, and the position and strategy that it was made for.
    _plan: Work[None] | None
    _rows: list[Row] | None
    _pending: int | None
    _strategy: str
    # A position is known by its number of rows and the last of them.
    _counts: dict[object, int]  # The codes left, for each search that the plan has begun.
    _guesses: dict[object, int]  # The result of each that it has finished.

    def __init__(self, rules: Rules, must_fit: bool) -> None:
        self.rules, self.must_fit = rules, must_fit
        self._candidates = self._rows_fitted = None
        self._left = self._lowest = 0
        self._drop_plan()

    def forget(self) -> None:
        """Free the heap. Everything can be worked out again from the rows."""
        self._discard()
        self._drop_plan()

    def make_room(self) -> None:
        """Free the masks and the strategy's code as well. No search may be under way."""
        self.forget()
        discard_masks()
        put_away()

    def load_strategy(self, strategy: str) -> None:
        """Loading code can take the room of the candidates, so it comes before a search begins."""
        # The solver is imported at the first search, so that start-up need not wait for it.
        from mastermind.engine.solver import prepare

        prepare(strategy, self.rules, self.make_room)

    def left(self, rows: list[Row]) -> int:
        """How many codes fit these rows, or 0 if that has not been worked out."""
        return self._left if rows == self._rows_fitted else 0

    def lowest(self, rows: list[Row]) -> int | None:
        """The first of those codes."""
        return self._lowest if self.left(rows) else None

    def catch_up(self, rows: list[Row]) -> Work[None]:
        """After this, `left` and `lowest` know these rows."""
        if not self.left(rows):
            yield from self.fit(rows)

    def fit(self, rows: list[Row]) -> Work[Candidates]:
        """The codes that fit these rows. They last only until the next load or move."""
        if not (self._candidates and self._is_whole and self.left(rows)):
            self._drop_plan()
        return (yield from self._fit(rows))

    def count(self, rows: list[Row]) -> Work[int]:
        """How many codes fit these rows."""
        return self.left(rows) or self._counts.get(_key(rows)) or (yield from self.fit(rows)).count

    def guess(self, rows: list[Row], strategy: str) -> Work[int]:
        key = _key(rows)
        if strategy != self._strategy or key not in self._counts:
            self._drop_plan()
            self.load_strategy(strategy)
            return (yield from self._choose(strategy, (yield from self.fit(rows))))
        while key not in self._guesses:  # The plan is in the middle of this very search.
            assert self._plan
            yield next(self._plan)
        return self._guesses[key]

    def plan(self, rows: list[Row], pending: int | None, strategy: str) -> Work[None] | None:
        """What is left of the work that can be done before the person moves.

        With a guess pending, that is the next guess for each likely answer. With none, a hint.
        """
        if rows is not self._rows or pending != self._pending or strategy != self._strategy:
            self._drop_plan()
            self.load_strategy(strategy)
            self._rows, self._pending, self._strategy = rows, pending, strategy
            self._plan = self._work_ahead(rows)
        return self._plan

    def drop_unfinished_plan(self) -> None:
        if self._plan:
            self._drop_plan()

    def rest(self) -> None:
        """Free what heap can be freed without losing a result."""
        self.drop_unfinished_plan()
        if self._candidates:
            self._candidates.forget_masks()

    def _choose(self, strategy: str, left: Candidates) -> Work[int]:
        from mastermind.engine.solver import choose, choose_fitting

        return (choose_fitting if self.must_fit else choose)(strategy, left)

    def _discard(self) -> None:
        if self._candidates:
            self._candidates.discard()
        self._candidates = None

    def _drop_plan(self) -> None:
        self._plan = self._rows = self._pending = None
        self._strategy, self._counts, self._guesses = "", {}, {}

    def _fit(self, rows: list[Row]) -> Work[Candidates]:
        left = self._candidates
        if left and self._is_whole and left.rows == rows:
            return left
        if not (left and self._is_whole and left.rows == rows[: len(left.rows)]):
            self._discard()  # Two large sets would crowd the heap.
            left = self._candidates = yield from all_codes(self.rules)
        self._is_whole = False
        for guess, answer in rows[len(left.rows) :]:
            yield from left.prune(guess, answer)
        self._is_whole, self._rows_fitted = True, rows
        self._left, self._lowest = left.count, left.count and left.lowest()
        return left

    def _work_ahead(self, rows: list[Row]) -> Work[None]:
        guess, left = self._pending, (yield from self._fit(rows))
        if guess is None:
            yield from self._search(left)
        elif self.rules.size <= _MOST_CODES_TO_PREPARE:
            likeliest: list[tuple[int, int]] = []
            for answer, size in (yield from left.part_sizes(guess)):
                likeliest = sorted(likeliest + [(-size, answer)])[:_MOST_ANSWERS_TO_PREPARE]
                yield None
            for _, answer in likeliest:
                yield from self._search((yield from left.pruned(guess, answer)))
        self._plan = None

    def _search(self, left: Candidates) -> Work[None]:
        key = _key(left.rows)
        self._counts[key] = left.count
        self._guesses[key] = yield from self._choose(self._strategy, left)
        yield None  # So that `guess` gets its result before the plan goes on or ends.


def _key(rows: list[Row]) -> object:
    return len(rows), rows[-1] if rows else None
