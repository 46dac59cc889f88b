"""Says what is left, what to play, and which row may be mis-scored."""

from __future__ import annotations

import sys

from host_sim.books.recipes import limits_rows, rules_named
from host_sim.errors import UserError
from host_sim.output import complain
from host_sim.solve.checks import answered, check_play, suspects
from host_sim.solve.rows import plain
from host_sim.solve.text import MOST_BYTES, rows_in_arguments, rows_in_file
from host_sim.strength import next_guess
from mastermind.engine.candidates import Candidates, fitting
from mastermind.engine.notation import format_code, parse_code
from mastermind.engine.rules import Refusal
from mastermind.engine.work import finish
from mastermind.game.review import review

_MOST_LISTED = 12
_MOST_PAIRS = 2**31  # The exact search keeps an answer for each code left and each guess.


def solve(given: list[str], rules_text: str, secret_text: str | None, exact: bool) -> None:
    rules = rules_named(rules_text)
    # A plastic board may have more rows than ours, so there is no limit unless one is asked for.
    most_rows = rules.rows if limits_rows(rules_text) else None
    if exact and (rules.hard or most_rows):
        raise UserError("--exact tries every guess to the end, so it cannot keep to hard or rows=")
    try:
        secret = None if secret_text is None else parse_code(rules, plain(secret_text))
    except Refusal as refusal:
        raise UserError(f"--secret: {refusal.reason}") from None
    typed, note = (rows_in_arguments(rules, given), "") if given else rows_in_file(rules, _input())
    rows = answered(rules, typed, secret)
    check_play(rules, rows, most_rows)
    left = finish(fitting(rules, rows))
    if not left.count:
        raise UserError(f"no code fits these answers; {suspects(rules, rows)}")
    if exact and left.count * rules.size > _MOST_PAIRS:
        raise UserError(f"{left.count:,} codes are too many for --exact; play another row first")
    if note:
        complain(note)
    if secret is not None:
        finish(review(rules, rows, 0, [], print))
    print(f"left {left.count}")
    if left.count <= _MOST_LISTED:
        print("codes", *(format_code(rules, code) for code in left))
    if exact:
        print(end="", flush=True)  # The search may take hours.
        guess, total = _optimal(left)
        print(f"hint {format_code(rules, guess)}")
        print(f"average {total / left.count:.4f} # guesses to go, this one included")
    elif len(rows) == most_rows and rows[-1][1] != rules.win:
        complain(f"There is no hint, as rows={most_rows} allows no more guesses.")
    else:
        print(f"hint {format_code(rules, next_guess('best', left))}")


def _input() -> bytes:
    if sys.stdin is None:  # It was closed before Python started.
        return b""
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        complain(f"Type a guess and its answer on each line, such as RRGG Bw, and then {end}.")
    return sys.stdin.buffer.read(MOST_BYTES + 1)


def _optimal(left: Candidates) -> tuple[int, int]:
    """The guess, and the guesses that all the codes left take between them."""
    if left.count <= 2:
        return left.lowest(), 2 * left.count - 1
    from host_sim.books.progress import searching

    with searching(f"{left.count:,} codes") as report:
        from host_sim.books.builder import best_next

        return best_next(left.rules, list(left), report)
