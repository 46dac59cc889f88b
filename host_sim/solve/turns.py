"""At a keyboard: offers a guess, takes its score or any other row, and answers at once."""

from __future__ import annotations

import difflib
import io
import re
import sys
from contextlib import suppress
from dataclasses import replace

from host_sim.errors import UserError
from host_sim.output import say
from host_sim.solve.answers import NotAnAnswer, in_words, read_answer
from host_sim.solve.checks import is_won, suspects
from host_sim.solve.colours import explained, in_digits
from host_sim.solve.question import MOST_SHOWN, Question
from host_sim.solve.rows import TypedRow, joined, parse_row, plain
from host_sim.solve.text import check_count
from mastermind.engine.candidates import fitting
from mastermind.engine.notation import format_code
from mastermind.engine.rules import Refusal
from mastermind.engine.work import finish
from mastermind.game.review import review

_COMMANDS = ("undo", "list", "help", "quit", "exit")


def take_turns(question: Question) -> None:
    with suppress(ImportError):  # Windows has none, and its console edits lines by itself.
        import readline  # noqa: F401 (importing it gives `input` the arrow keys)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    turns = _Turns(question)
    turns.say_help()
    turns.advise()
    while not turns.is_over:
        try:
            turns.take(plain(input("> ")).strip())
        except EOFError:
            say("")
            return
        except SystemExit:
            say("")  # After Ctrl-C, the shell's prompt gets a line of its own.
            raise
        except Refusal as refusal:
            guesses = [row.symbols for row in turns.typed]
            say(f"Not taken: {explained(question.rules, refusal, guesses)}.")
        except UserError as error:
            say(f"Not taken: {error}.")


class _Turns:
    """The rows so far. A line that is refused changes nothing."""

    def __init__(self, question: Question) -> None:
        self.typed: list[TypedRow] = []
        self.is_over = False
        self._question = question
        self._left = finish(fitting(question.rules, []))
        self._offer: TypedRow | None = None  # The guess that a score alone is for.

    def say_help(self) -> None:
        rules = self._left.rules
        guess = format_code(rules, rules.pack([peg % rules.colours for peg in range(rules.pegs)]))
        marks = "Bw".ljust(rules.pegs, ".") if rules.positional else "Bw"
        counts = "" if rules.positional else " or 1-1"
        say(
            f"The rules are {rules}.",
            f"Type each guess's score: {marks}{counts} is one exact and one near, and 0 is none.",
            f"For a guess of your own, type it first: {guess} {marks}",
            "You can also type undo, list, help or quit.",
        )

    def take(self, line: str) -> None:
        """Raises Refusal or UserError."""
        word = line.lower()
        if undo := re.fullmatch(r"undo(?: +(?:row +)?(\d{1,3}))?", word):
            self._undo(int(undo[1] or len(self.typed)))
        elif word == "list":
            self._say_codes()
        elif word in ("help", "?"):
            self.say_help()
        elif word in ("quit", "exit"):
            self.is_over = True
        elif line and not line.startswith("# "):
            try:
                self._take_row(self._read(line))
            except Refusal:
                if meant := difflib.get_close_matches(word, _COMMANDS, n=1, cutoff=0.7):
                    raise Refusal(f"that is no row or score; the command is {meant[0]}") from None
                raise

    def advise(self) -> None:
        left, question = self._left, self._question
        rules, self._offer = left.rules, None
        say("")
        if not left.count:
            self._offer = self.typed[-1]
            say(
                f"No code fits: {suspects(rules, left.rows)}.",
                "Type that row again with its right score, or undo, or undo and its number.",
            )
        elif is_won(left):
            if question.secret is not None:
                finish(review(rules, left.rows, 0, [], say))
            say(f"Solved in {len(left.rows)}: the code is {format_code(rules, left.lowest())}.")
            self.is_over = True
        else:
            say("1 code fits." if left.count == 1 else f"{left.count:,} codes fit.")
            if 1 < left.count <= MOST_SHOWN or (question.list_all and left.rows):
                self._say_codes()
            self._make_offer()

    def _make_offer(self) -> None:
        left, question = self._left, self._question
        if reason := question.why_no_hint(left):
            say(reason)
            return
        try:
            question.check_size(left)
            guess, average = question.hint(left)
        except UserError as error:
            say(f"There is no hint: {error}.")
            return
        self._offer = TypedRow(guess, None, format_code(left.rules, guess))
        to_go = f" ({average:.4f} guesses to go, on average)" if average else ""
        say(f"Row {len(left.rows) + 1}: try {self._offer.symbols}{to_go}")

    def _say_codes(self) -> None:
        codes = [format_code(self._left.rules, code) for code in self._left]
        for start in range(0, len(codes), MOST_SHOWN):
            say("  " + " ".join(codes[start : start + MOST_SHOWN]))
        if not codes:
            say("No code fits.")

    def _read(self, line: str) -> TypedRow:
        """BBWW is both a score and a guess. It is the score, unless the secret gives the scores."""
        rules = self._question.rules
        row: TypedRow | Refusal
        try:
            row = parse_row(rules, line)
            if self._question.secret is not None:
                return row
        except Refusal as refusal:
            row = refusal
        marks = joined(line.partition("#")[0])
        try:
            answer = read_answer(rules, marks or line)
        except Refusal as refusal:
            if isinstance(row, TypedRow):
                return row
            is_long_enough = isinstance(refusal, NotAnAnswer) and len(marks) >= rules.pegs
            raise (row if is_long_enough else refusal) from None
        if self._offer is None:
            raise Refusal("type the guess before its score")
        return replace(self._offer, answer=answer)

    def _take_row(self, row: TypedRow) -> None:
        if row.answer is None and self._question.secret is None:
            self._offer = row
            say(f"Now type the score of {row.symbols.upper()}.")
        elif not self._left.count and any(old.guess == row.guess for old in self.typed):
            rescored = [
                replace(old, answer=row.answer) if old.guess == row.guess else old
                for old in self.typed
            ]
            self._change_to(rescored, row)
        else:
            self._change_to([*self.typed, row], row)

    def _undo(self, number: int) -> None:
        if not 1 <= number <= len(self.typed):
            raise Refusal(f"there is no row {f'{number} ' if self.typed else ''}to undo")
        self._change_to(self.typed[: number - 1] + self.typed[number:], None)

    def _change_to(self, typed: list[TypedRow], newest: TypedRow | None) -> None:
        check_count(len(typed))
        question, rules, before = self._question, self._left.rules, self._left.rows
        if newest:
            rules = in_digits(question.rules) if newest.symbols.isdigit() else question.rules
        rows = question.played(rules, typed)
        self.typed, self._left = typed, finish(fitting(rules, rows))
        if not newest:
            say("Taken back.")
        # A new row can change how an earlier one is read, so each row that differs is said.
        for at, (guess, answer) in enumerate(rows):
            if before[at : at + 1] != [(guess, answer)]:
                verb = "is now" if at < len(before) else "is"
                say(f"Row {at + 1} {verb} {format_code(rules, guess)}: {in_words(rules, answer)}.")
        self.advise()
