"""All the rows that were given. Every line is used, or is blank or a comment, or is named."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from host_sim.errors import UserError
from host_sim.files import decode_text
from host_sim.solve.colours import explained
from host_sim.solve.rows import (
    BETWEEN,
    ROW_NUMBER,
    TypedRow,
    guesses_among,
    mistake,
    parse_row,
    plain,
    quoted,
)
from host_sim.solve.table import Table, UnclearHeading, table_headed_by
from mastermind.engine.rules import Refusal, Rules

MOST_ROWS = 200
MOST_BYTES = 1024 * 1024

# Markdown's fence around a block, and its rule under a heading.
_DECORATION = re.compile(r"```[a-z]*|[|: ]*---[-|:+ ]*")
# How a table's heading starts when its first column is named #.
_NUMBER_COLUMN = re.compile(r'#"? *[\t;,|].*guess', re.IGNORECASE)

csv.field_size_limit(MOST_BYTES)  # Its own limit is 128 KB.


def rows_in_arguments(rules: Rules, arguments: list[str]) -> list[TypedRow]:
    check_count(len(arguments))
    rows = []
    for number, text in enumerate(arguments, 1):
        try:
            rows.append(parse_row(rules, plain(text)))
        except Refusal as refusal:
            reason = explained(rules, refusal, guesses_among(rules, map(plain, arguments)))
            raise mistake(f"row {number}", text, reason) from None
    return rows


def rows_in_file(rules: Rules, data: bytes) -> tuple[list[TypedRow], str]:
    """The rows, and a note that names a table's title, if one was passed over."""
    if len(data) > MOST_BYTES:
        raise UserError(f"the input is too large: the limit is 1 MB, or {MOST_BYTES:,} bytes")
    reader = _Reader(rules)
    all_lines = plain(decode_text(data)).splitlines()
    lines = enumerate(all_lines, 1)
    more_lines = (line for _, line in lines)

    def mistake_at(where: str, line: str, refusal: Refusal) -> UserError:
        read = [row.symbols for row in reader.rows]
        guesses = chain(read, guesses_among(rules, all_lines[:MOST_ROWS]))
        return mistake(where, line, explained(rules, refusal, guesses))

    # Lines that come first and are not rows: a title if a heading follows, or else mistakes.
    strays: list[tuple[str, str, Refusal]] = []
    for number, line in lines:
        try:
            reader.take(line, more_lines)
        except Refusal as refusal:
            fault = f"line {number}", line, refusal
            if reader.table or isinstance(refusal, UnclearHeading):
                raise mistake_at(*fault) from None
            strays.append(fault)
        if strays and not reader.table and (reader.rows or len(strays) > MOST_ROWS):
            break
    if not strays:
        return reader.rows, ""
    if not reader.table:
        raise mistake_at(*strays[0])
    where, line, _ = strays[0]
    others = f", and the others down to {strays[-1][0]}" * (len(strays) > 1)
    return reader.rows, f"Left out above the heading: {where}, {quoted(line)}{others}"


def check_count(rows: int) -> None:
    if rows > MOST_ROWS:
        raise UserError(f"there are too many rows: the limit is {MOST_ROWS}")


class _Reader:
    """Tells rows from headings and comments, a line at a time."""

    def __init__(self, rules: Rules) -> None:
        self.rows: list[TypedRow] = []
        self._rules = rules
        self.table: Table | None = None
        self._rows_start_with_hash = False

    def take(self, line: str, more_lines: Iterator[str]) -> None:
        bare = line.strip(BETWEEN)
        if not bare or _DECORATION.fullmatch(line.strip()):
            return
        if self._is_comment(line, bare):
            # Some programs write their heading as a comment, and its order must not be lost.
            with suppress(Refusal):
                table = table_headed_by(line.replace("#", "", 1))
                if table and table.moves_the_counts:
                    self.table = table
            return
        try:
            row = self._read_row(line, more_lines)
        except Refusal:
            if not (table := table_headed_by(line)):
                raise
            self.table = table
            return
        if self.rows and self._rows_start_with_hash != bare.startswith("#"):
            raise Refusal("only some rows start with #; put a space after # to make a comment")
        self._rows_start_with_hash = bare.startswith("#")
        self.rows.append(row)
        check_count(len(self.rows))

    def _is_comment(self, line: str, bare: str) -> bool:
        """A line that starts with #, unless that belongs to its first cell, as in #1 or #N/A."""
        if not bare.startswith("#") or ROW_NUMBER.match(bare) or _NUMBER_COLUMN.match(bare):
            return False
        if self.table and not bare.startswith("# "):
            with suppress(Refusal):
                self._read_row(line, iter(()))
                return False
        return True

    def _read_row(self, line: str, more_lines: Iterator[str]) -> TypedRow:
        if self.table:
            return self.table.read_row(self._rules, line, more_lines)
        return parse_row(self._rules, line)
