"""Says what is left, what to play, and which row may be mis-scored."""

from __future__ import annotations

import sys

from host_sim.books.recipes import rules_named
from host_sim.books.strength import next_guess
from host_sim.errors import UserError
from host_sim.files import decode_text
from host_sim.output import complain, say
from host_sim.solve.rows import TypedRow, parse_row, rows_in_text
from mastermind.engine.candidates import Candidates, fitting
from mastermind.engine.notation import format_answer, format_code, parse_code
from mastermind.engine.rules import Refusal, Rules
from mastermind.engine.scoring import score
from mastermind.engine.work import finish
from mastermind.game.review import review
from mastermind.typenames import Row

_MOST_LISTED = 12
_MOST_PAIRS = 2**31  # The exact search keeps an answer for each code left and each guess.


def solve(given: list[str], rules_text: str, secret_text: str | None, exact: bool) -> None:
    rules = rules_named(rules_text)
    if exact and rules.hard:
        raise UserError("--exact tries every guess, so it cannot keep to hard rules")
    try:
        secret = None if secret_text is None else parse_code(rules, secret_text)
    except Refusal as refusal:
        raise UserError(f"--secret: {refusal.reason}") from None
    typed = [parse_row(rules, text, f"row {n}") for n, text in enumerate(given, 1)]
    rows = _answered(rules, typed or _rows_from_input(rules), secret)
    left = finish(fitting(rules, rows))
    if not left.count:
        raise UserError(f"no code fits these answers; {_suspects(rules, rows)}")
    if exact and left.count * rules.size > _MOST_PAIRS:
        raise UserError(f"{left.count:,} codes are too many for --exact; play another row first")
    if secret is not None:
        finish(review(rules, rows, 0, [], say))
    say(f"left {left.count}")
    if left.count <= _MOST_LISTED:
        say("codes " + " ".join(format_code(rules, code) for code in left))
    if exact:
        guess, total = _optimal(left)
        say(f"hint {format_code(rules, guess)}")
        say(f"average {total / left.count:.4f} # guesses to go, this one included")
    else:
        say(f"hint {format_code(rules, next_guess('best', left, rules.hard))}")


def _rows_from_input(rules: Rules) -> list[TypedRow]:
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        complain(f"Type a guess and its answer on each line, such as RRGG Bw, and then {end}.")
    data = sys.stdin.buffer.read()
    return rows_in_text(rules, decode_text(data))


def _answered(rules: Rules, typed: list[TypedRow], secret: int | None) -> list[Row]:
    """With the secret, answers may be left out, and those that are given are checked."""
    rows, wrong = [], []
    for number, row in enumerate(typed, 1):
        answer = row.answer if secret is None else score(rules, secret, row.guess)
        if answer is None:
            guess = format_code(rules, row.guess)
            raise UserError(f"row {number} has no answer; for none, write {guess}=-")
        if row.answer not in (None, answer):
            wrong.append(f"row {number} should be {format_answer(rules, answer)}")
        rows.append((row.guess, answer))
    if wrong:
        raise UserError(f"for that secret, {' and '.join(wrong)}")
    return rows


def _suspects(rules: Rules, rows: list[Row]) -> str:
    """A row may be the one that is mis-scored if some code fits all the others."""
    numbers = [
        str(at + 1)
        for at in range(len(rows))
        if finish(fitting(rules, rows[:at] + rows[at + 1 :])).count
    ]
    if not numbers:
        return "more than one row is mis-scored"
    return f"row {' or '.join(numbers)} may be mis-scored"


def _optimal(left: Candidates) -> tuple[int, int]:
    """The guess, and the guesses that all the codes left take between them."""
    if left.count <= 2:
        return left.lowest(), 2 * left.count - 1
    from host_sim.books.progress import searching

    with searching(f"{left.count:,} codes") as report:
        from host_sim.books.builder import best_next

        return best_next(left.rules, list(left), report)
