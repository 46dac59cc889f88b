"""What the options ask for, and the hint that answers it."""

from __future__ import annotations

from dataclasses import dataclass

from host_sim.books.recipes import limits_rows, rules_named
from host_sim.errors import UserError
from host_sim.solve.checks import answered, check_play
from host_sim.solve.colours import explained, in_digits, read_code
from host_sim.solve.rows import TypedRow, plain, symbols_of
from host_sim.strength import next_guess
from mastermind.engine.candidates import Candidates
from mastermind.engine.rules import Refusal, Rules
from mastermind.engine.solver import check_strategy
from mastermind.typenames import Row

MOST_SHOWN = 12  # With no more codes left than this, they are shown unasked.
_MOST_PAIRS = 2**31  # The exact search keeps an answer for each code left and each guess.


@dataclass(frozen=True)
class Question:
    rules: Rules
    most_rows: int | None
    secret: int | None
    strategy: str | None
    exact: bool
    list_all: bool

    def rules_as_written(self, typed: list[TypedRow]) -> Rules:
        """Rows in digits get their answer in digits."""
        are_digits = typed and all(row.symbols.isdigit() for row in typed)
        return in_digits(self.rules) if are_digits else self.rules

    def played(self, rules: Rules, typed: list[TypedRow]) -> list[Row]:
        """Raises UserError unless a game could have taken these rows."""
        rows = answered(rules, typed, self.secret)
        check_play(rules, rows, self.most_rows)
        return rows

    def why_no_hint(self, left: Candidates) -> str | None:
        if len(left.rows) == self.most_rows:
            return f"There is no hint, as rows={self.most_rows} allows no more guesses."
        return None

    def check_size(self, left: Candidates) -> None:
        if self.exact and left.count * self.rules.size > _MOST_PAIRS:
            raise UserError(f"{left.count:,} codes are too many for --exact; play a row first")

    def hint(self, left: Candidates) -> tuple[int, float | None]:
        """The guess, and after an exact search the guesses to go on average, this one included."""
        if not self.exact:
            return next_guess(self.strategy or "best", left), None
        if left.count <= 2:
            return left.lowest(), (left.count + 1) / 2
        from host_sim.books.progress import searching

        with searching(f"{left.count:,} codes") as report:
            from host_sim.books.builder import best_next

            guess, total = best_next(left.rules, list(left), report)
        return guess, total / left.count


def question_from(
    rules_text: str, secret_text: str | None, strategy: str | None, exact: bool, list_all: bool
) -> Question:
    rules = rules_named(rules_text)
    # A plastic board may have more rows than ours, so there is no limit unless one is asked for.
    most_rows = rules.rows if limits_rows(rules_text) else None
    if exact and most_rows:
        raise UserError("--exact plays every game to its end, so it cannot keep to rows=")
    if exact and strategy is not None:
        raise UserError("--exact and --strategy each choose the hint; keep one")
    try:
        strategy = None if strategy is None else check_strategy(strategy.lower())
    except Refusal as refusal:
        raise UserError(f"--strategy: {refusal.reason}") from None
    secret = None if secret_text is None else _secret(rules, secret_text)
    return Question(rules, most_rows, secret, strategy, exact, list_all)


def _secret(rules: Rules, text: str) -> int:
    try:
        return read_code(rules, symbols_of(rules, plain(text)))
    except Refusal as refusal:
        raise UserError(f"--secret: {explained(rules, refusal, [])}") from None
