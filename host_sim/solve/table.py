"""Rows under a heading, as a spreadsheet saves them. A column is found by its name alone."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from host_sim.solve.answers import STYLES, from_counts, read_answer
from host_sim.solve.colours import read_code
from host_sim.solve.rows import BETWEEN, TypedRow, joined, parse_row, quoted, symbols_of
from mastermind.engine.rules import Refusal, Rules

_NAMES = {
    "guess": ("guess", "guesses"),
    "answer": ("answer", "score", "result", "feedback", "response", "clue", "mark"),
    "exact": ("exact", "black", "red", "bull", "strike", "right place"),
    "near": ("near", "white", "cow", "ball", "wrong place"),
    "aside": ("#", "no", "number", "row", "turn", "round", "note", "comment"),
}
_KIND_NAMED = {name + s: kind for kind in _NAMES for name in _NAMES[kind] for s in ("", "s")}
_UNKNOWN = "unknown"
_DELIMITERS = "\t;,|"


class UnclearHeading(Refusal):
    """A heading that does not say which column holds what."""


@dataclass(frozen=True)
class Table:
    delimiter: str
    kinds: tuple[str, ...]  # What each column holds.

    @property
    def moves_the_counts(self) -> bool:
        """Are they somewhere other than a typed row has them?"""
        return "exact" in self.kinds and self.kinds != ("guess", "exact", "near")

    def read_row(self, rules: Rules, line: str, more_lines: Iterator[str]) -> TypedRow:
        """A quoted cell may go on into `more_lines`. Raises Refusal."""
        if self.kinds in (("guess",), ("guess", "answer")):
            return replace(parse_row(rules, line), in_table=len(self.kinds) > 1)
        if self.delimiter == " " or self.delimiter not in line:
            cells = re.sub(r"\s#.*", "", line).split()
            if len(cells) < len(self.kinds) - (self.kinds[-1] == "aside"):
                raise Refusal("it has fewer cells than the heading")
        else:
            cells = _cells(chain([line], self._rest_of_cell(rules, more_lines)), self.delimiter)
        return self._row_in(rules, cells)

    def _rest_of_cell(self, rules: Rules, lines: Iterator[str]) -> Iterator[str]:
        for line in lines:
            try:
                self.read_row(rules, line.replace('"', ""), iter(()))
            except Refusal:
                yield " " + line
            else:
                raise Refusal("a quotation mark is left open, and would hide the next row")

    def _row_in(self, rules: Rules, cells: list[str]) -> TypedRow:
        # Cells beyond the heading belong to its last column, and a comment may follow them.
        last = len(self.kinds) - 1
        cells = [*cells[:last], re.sub(r"\s#.*", "", " ".join(cells[last:]))]
        held = dict.fromkeys(self.kinds, "")
        for kind, cell in zip(self.kinds, cells, strict=False):
            held[kind] = f"{held[kind]} {cell}".strip()
        guess = symbols_of(rules, held["guess"])
        code, marks = read_code(rules, guess), joined(held.get("answer", ""))
        answer = read_answer(rules, marks) if marks else None
        if held.get("exact") or held.get("near"):
            counted = from_counts(rules, _count(held["exact"]), _count(held["near"]))
            if answer and counted.readings[None] not in answer.readings.values():
                raise Refusal("its answer and its counts differ")
            answer = counted
        return TypedRow(code, answer, guess, in_table="answer" in held or "exact" in held)


def table_headed_by(line: str) -> Table | None:
    """None if the line is no heading. Raises UnclearHeading."""
    if "guess" not in line.lower():
        return None
    delimiter = next((mark for mark in _DELIMITERS if mark in line), " ")
    cells = line.replace("=", " ").split() if delimiter == " " else _cells(iter([line]), delimiter)
    names = [cell.strip(BETWEEN + "*.") for cell in cells]
    kinds = _kinds(names)
    # With only spaces between them, words that are not known may be a sentence.
    if "guess" not in kinds or (delimiter == " " and _UNKNOWN in kinds):
        return None
    for kind in ("guess", "answer", "exact", "near"):
        if len(same := [n for n, k in zip(names, kinds, strict=True) if n and k == kind]) > 1:
            raise UnclearHeading(f"{quoted(same[0])} and {quoted(same[1])} name the same column")
    is_scored = "answer" in kinds or "exact" in kinds
    if ("exact" in kinds) != ("near" in kinds) or (_UNKNOWN in kinds and not is_scored):
        raise UnclearHeading("name the columns guess and answer, or guess, black and white")
    while not names[len(kinds) - 1]:
        kinds.pop()
    return Table(delimiter, tuple(kinds))


def _kinds(names: list[str]) -> list[str]:
    words = [re.sub(r"^my |[ _](?:peg|pin)s?$", "", name.lower()) for name in names]
    known = dict(_KIND_NAMED)
    for exact, near, _ in STYLES:
        if {exact.lower(), near.lower()} <= set(words):
            known |= {exact.lower(): "exact", near.lower(): "near"}
            break
    kinds = ["aside"]
    for word in words:
        # A column with no name is part of the one before, as under a merged cell.
        kinds.append(known.get(word, _UNKNOWN) if word else kinds[-1])
    return kinds[1:]


def _cells(lines: Iterator[str], delimiter: str) -> list[str]:
    try:
        return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise Refusal(f"this is not well-formed CSV: {error}") from None


def _count(cell: str) -> int:
    if cell in ("", "-"):
        return 0
    if not re.fullmatch(r"\d(?:\.0*)?(?:[eE]\+?0+)?", cell):
        raise Refusal(f"{quoted(cell)} is not a count of pegs")
    return int(cell[0])
