"""Whether rows could have been played as they were given, and which is at fault if not."""

from __future__ import annotations

from host_sim.errors import UserError
from host_sim.solve.answers import SIGNS, meaning, styles_in_use
from host_sim.solve.rows import TypedRow
from mastermind.engine.candidates import Candidates, all_codes
from mastermind.engine.notation import format_answer, format_code
from mastermind.engine.rules import Refusal, Rules
from mastermind.engine.scoring import score
from mastermind.engine.work import finish
from mastermind.typenames import Row

_MOST_NAMED = 3  # Wrong answers that an error spells out.


def answered(rules: Rules, typed: list[TypedRow], secret: int | None) -> list[Row]:
    """With the secret, answers may be left out, and those that are given are checked."""
    rows, wrong = [], []
    styles = styles_in_use(row.answer for row in typed if row.answer)
    for number, row in enumerate(typed, 1):
        guess = format_code(rules, row.guess)
        try:
            given = meaning(rules, row.answer, styles) if row.answer else None
        except Refusal as refusal:
            raise UserError(f"row {number}, {guess}: {refusal.reason}") from None
        answer = given if secret is None else score(rules, secret, row.guess)
        if answer is None:
            # Blank cells are no marks, but the last row may just be waiting for its score.
            if not row.in_table or number == len(typed):
                none = "0" if SIGNS in styles else "-"
                how = f"{none} in its blank cell" if row.in_table else f"{guess}={none}"
                raise UserError(f"row {number}, {guess}, has no answer; for none, write {how}")
            answer = 0
        if given not in (None, answer):
            wrong.append(f"row {number} should be {format_answer(rules, answer)}")
        rows.append((row.guess, answer))
    if len(wrong) > _MOST_NAMED:
        wrong[_MOST_NAMED:] = [f"{len(wrong) - _MOST_NAMED} more would change"]
    if wrong:
        raise UserError(f"for that secret, {' and '.join(wrong)}")
    return rows


def check_play(rules: Rules, rows: list[Row], most_rows: int | None) -> None:
    """Refuse a row that the game would not have taken."""
    if most_rows and len(rows) > most_rows:
        raise UserError(f"there are {len(rows)} rows, but the rules say rows={most_rows}")
    for at, (guess, _) in enumerate(rows):
        which = f"row {at + 1}, {format_code(rules, guess)},"
        if at and rows[at - 1][1] == rules.win:
            raise UserError(f"{which} comes after row {at}, which won the game")
        for number, (earlier, answer) in enumerate(rows[:at] if rules.hard else [], 1):
            if score(rules, guess, earlier) != answer:
                raise UserError(f"the rules are hard, and {which} does not fit row {number}")


def is_won(left: Candidates) -> bool:
    return bool(left.rows) and left.rows[-1][1] == left.rules.win


def suspects(rules: Rules, rows: list[Row]) -> str:
    """A row may be the one that is mis-scored if some code fits all the others."""
    numbers = []
    before = finish(all_codes(rules))
    for number, row in enumerate(rows, 1):
        after = finish(before.pruned(*row))
        # Leaving out a row that ruled nothing out would change nothing.
        if after.count < before.count and _any_fits(before, rows[number:]):
            numbers.append(str(number))
        before = after
    if not numbers:
        return "more than one row is mis-scored"
    return f"row {' or '.join(numbers)} may be mis-scored"


def _any_fits(codes: Candidates, rows: list[Row]) -> bool:
    for row in rows:
        codes = finish(codes.pruned(*row))
    return codes.count > 0
