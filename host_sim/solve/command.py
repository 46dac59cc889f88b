"""Says what is left and what to play, in lines that a program can read."""

from __future__ import annotations

import sys

from host_sim.errors import UserError
from host_sim.output import complain
from host_sim.solve.checks import is_won, suspects
from host_sim.solve.question import MOST_SHOWN, Question
from host_sim.solve.text import MOST_BYTES, rows_in_arguments, rows_in_file
from host_sim.solve.turns import take_turns
from mastermind.engine.candidates import Candidates, fitting
from mastermind.engine.notation import format_code
from mastermind.engine.work import finish
from mastermind.game.review import review


def solve(question: Question, given: list[str]) -> None:
    if given:
        typed, note = rows_in_arguments(question.rules, given), ""
    elif sys.stdin is None:  # It was closed before Python started.
        typed, note = [], ""
    elif sys.stdin.isatty():
        take_turns(question)
        return
    else:
        typed, note = rows_in_file(question.rules, sys.stdin.buffer.read(MOST_BYTES + 1))
    rules = question.rules_as_written(typed)
    rows = question.played(rules, typed)
    left = finish(fitting(rules, rows))
    if not left.count:
        raise UserError(f"no code fits these answers; {suspects(rules, rows)}")
    question.check_size(left)
    if note:
        complain(note)
    if question.secret is not None:
        finish(review(rules, rows, 0, [], print))
    print(f"left {left.count}")
    if question.list_all:
        print(*(format_code(rules, code) for code in left), sep="\n")
    elif left.count <= MOST_SHOWN:
        print("codes", *(format_code(rules, code) for code in left))
    # A list ends with its last code, unless a kind of hint was asked for too.
    if not question.list_all or question.strategy or question.exact:
        _advise(question, left)


def _advise(question: Question, left: Candidates) -> None:
    if is_won(left):
        print(f"solved {format_code(left.rules, left.lowest())} {len(left.rows)}")
    elif reason := question.why_no_hint(left):
        complain(reason)
    else:
        print(end="", flush=True)  # An exact search may take hours.
        guess, average = question.hint(left)
        print(f"hint {format_code(left.rules, guess)}")
        if average:
            print(f"average {average:.4f} # guesses to go, this one included")
