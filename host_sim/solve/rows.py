"""Reads guesses and their answers, as people type them or save them."""

from __future__ import annotations

import csv
import re
import unicodedata
from dataclasses import dataclass

from host_sim.errors import UserError
from mastermind.engine.notation import parse_answer, parse_code
from mastermind.engine.rules import Refusal, Rules

_BETWEEN = " \t=,;:|\"'"  # What may stand around a guess and its answer.
# The dashes and curly quotes that word processors put in, and what was typed.
_PLAIN_MARKS = str.maketrans("\u2010\u2013\u2014\u2212\u201c\u201d\u2018\u2019", "----''''")
# `row` is how the console's `show` begins a line, and a number is how people do.
_LABEL = re.compile(r"(?:row\s+)?(?:\d{1,2}[.)]\s+)?", re.IGNORECASE)
_COLUMNS = ("guess", "answer", "score", "black", "exact", "bulls", "white", "near", "cows")
# Whether B counts the exact pegs or the near ones depends on the other letter.
_LETTERS = (("A", "B"), ("B", "W"), ("B", "C"))


@dataclass(frozen=True)
class TypedRow:
    guess: int
    answer: int | None  # None if only the guess was given.


def rows_in_text(rules: Rules, text: str) -> list[TypedRow]:
    """A row to a line, less blank lines and `#` comments. A table starts at its heading."""
    lines = [re.split("#|```", line)[0] for line in text.splitlines()]
    for at, line in enumerate(lines):
        if re.search(r"\bguess\b", line, re.IGNORECASE) and (table := _as_rows(lines[at:])):
            lines = [""] * at + table
            break
    return [parse_row(rules, row, f"line {n}") for n, row in enumerate(lines, 1) if _plain(row)]


def _as_rows(lines: list[str]) -> list[str]:
    """The cells that matter, in their usual order. Empty if the first line is no heading."""
    delimiter = next((mark for mark in "\t;," if mark in lines[0]), " ")
    heading, *rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter == " ")
    names = [_plain(name).lower() for name in heading]
    columns = [names.index(name) for name in _COLUMNS if name in names]
    if "guess" not in names:
        return []
    if len(columns) == 1 or len(heading) == 2:  # Whatever follows the guess is then its answer.
        columns += range(max(columns) + 1, max(map(len, rows), default=0))
    return ["", *(" ".join(row[at] for at in columns if at < len(row)) for row in rows)]


def parse_row(rules: Rules, text: str, where: str) -> TypedRow:
    text = _plain(text)
    row = _LABEL.sub("", text, count=1)
    # The guess is its first pegs, which may be spaced out. Failing that, it is the first word.
    parts = re.match(rf"((?:\w[{_BETWEEN}]*){{{rules.pegs - 1}}}\w)\b(.*)", row)
    first_word = re.split(f"[{_BETWEEN}]", row)[0]
    try:
        if not parts or len(first_word) not in (1, rules.pegs):
            parse_code(rules, first_word)
            raise Refusal("write the guess, then = or a space, then the answer")
        guess, answer = re.sub(r"\W", "", parts[1]), parts[2].strip(_BETWEEN)
        return TypedRow(parse_code(rules, guess), _answer(rules, answer) if answer else None)
    except Refusal as refusal:
        raise UserError(f"{where}, {text[:40]!a}: {refusal.reason}") from None


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS)
    return "".join(c for c in text if unicodedata.category(c) != "Cf").strip(_BETWEEN)


def _answer(rules: Rules, text: str) -> int:
    """As the console takes it, or as counts: 1A2B, 1B2W, 1-2 or 1,2."""
    text = re.sub(f"[{_BETWEEN}]", "", text).upper()
    if re.fullmatch(r"\d[-/]?\d", text):
        readings = {(text[0], text[-1])}
    elif re.fullmatch(r"(\d[A-Z]){1,2}", text):
        counts = dict(zip(text[1::2], text[::2], strict=True))
        pairs = [pair for pair in _LETTERS if set(counts) <= set(pair)]
        readings = {(counts.get(exact, "0"), counts.get(near, "0")) for exact, near in pairs}
        if not readings or 2 * len(counts) != len(text):
            raise Refusal(f"cannot read {text}; write counts as 1A2B, 1B2W or 1-2")
    else:
        return parse_answer(rules, text)
    if len(readings) > 1:
        count = text[0]
        raise Refusal(f"{text} may be {count} exact or {count} near; write {count}-0 or 0-{count}")
    if rules.positional:
        raise Refusal("positional rules need B, w or . for each peg, not counts")
    return parse_answer(rules, "".join(readings.pop()))
