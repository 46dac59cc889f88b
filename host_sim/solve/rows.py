"""One row as a person types it: a guess, and then its answer."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from host_sim.errors import UserError
from host_sim.solve.answers import Written, read_answer
from host_sim.solve.colours import LETTER_NAMED, read_code
from mastermind.engine.rules import Refusal, Rules

BETWEEN = " \t=,;:|\"'`"  # What may stand around a guess and its answer.
# The dashes and curly quotes that word processors put in, and what was typed.
_PLAIN_MARKS = str.maketrans("\u2010\u2013\u2014\u2212\u201c\u201d\u2018\u2019", "----\"\"''")
_EMOJI_STYLES = str.maketrans("", "", "\ufe0e\ufe0f")  # These only choose how a mark is drawn.
ROW_NUMBER = re.compile(rf"#\d{{1,3}}[.){BETWEEN}]+")
# `row` is how the console's `show` begins a line, and a number is how people do.
_LABEL = re.compile(rf"(?:row\s+)?(?:\d{{1,3}}[.)]\s+|{ROW_NUMBER.pattern})?", re.IGNORECASE)
_POINT_ZERO = re.compile(r"(?<=\d)\.0+\b")  # Programs write the number 1 as 1.0.
_MOST_QUOTED = 40  # Characters of a bad row that an error repeats.


@dataclass(frozen=True)
class TypedRow:
    guess: int
    answer: Written | None  # None if only the guess was given.
    symbols: str  # The guess as it was written.
    in_table: bool = False  # There, a blank cell may stand for no marks.


def plain(text: str) -> str:
    """The text without its typography: no curly quotes, wide digits or invisible marks."""
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS).translate(_EMOJI_STYLES)
    return text.translate({ord(c): None for c in set(text) if unicodedata.category(c) == "Cf"})


def joined(text: str) -> str:
    """A guess or an answer, without what stands between its pegs or its marks."""
    return re.sub(f"[{BETWEEN}]", "", _POINT_ZERO.sub("", text))


def parse_row(rules: Rules, text: str) -> TypedRow:
    """Takes `plain` text, and raises Refusal."""
    guess, answer = _guess_and_answer(rules, text)
    code = read_code(rules, guess)
    return TypedRow(code, read_answer(rules, answer) if answer else None, guess)


def symbols_of(rules: Rules, code: str) -> str:
    """A code that stands alone, with one letter or digit for each peg."""
    return joined(_names_as_letters(rules, code))


def guesses_among(rules: Rules, lines: Iterable[str]) -> Iterator[str]:
    """The guess of each line that has the shape of a row, whatever its colours."""
    for line in lines:
        with suppress(Refusal):
            guess, answer = _guess_and_answer(rules, line)
            if answer:
                read_answer(rules, answer)
            yield guess


def _guess_and_answer(rules: Rules, text: str) -> tuple[str, str]:
    row = _LABEL.sub("", text.strip(BETWEEN), count=1).partition("#")[0]
    row = _POINT_ZERO.sub("", row)
    # A bare number is the row's if a whole guess follows, and it is not as long as a guess itself.
    if (number := re.match(rf"(\d\d?)[{BETWEEN}]+", row)) and len(number[1]) != rules.pegs:
        rest = _names_as_letters(rules, row[number.end() :])
        if re.match(rf"\w{{{rules.pegs}}}\b", rest):
            row = rest
    row = _names_as_letters(rules, row)
    # The guess is its first pegs, which may be spaced out. Failing that, it is the first word.
    parts = re.match(rf"((?:\w[{BETWEEN}]*){{{rules.pegs - 1}}}\w)\b(.*)", row, re.DOTALL)
    first_word = re.split(f"[{BETWEEN}]", row, maxsplit=1)[0]
    if not parts or len(first_word) not in (1, rules.pegs):
        read_code(rules, first_word)
        raise Refusal("write the guess, then = or a space, then the answer")
    guess, answer = joined(parts[1]), joined(parts[2])
    if len(first_word) == 1 and re.fullmatch(r"\d\D+", guess) and rules.symbols.isalpha():
        raise Refusal(f"{first_word} may be a peg or the row's number; write that as {first_word}.")
    return guess, answer


def _names_as_letters(rules: Rules, text: str) -> str:
    """Turns `red red green green 1 1` into `RRGG 1 1`. One name alone may be a code, as RED is."""
    words = re.split(f"[{BETWEEN}]+", text.strip(BETWEEN), maxsplit=rules.pegs)
    names = [word.lower() for word in words[: rules.pegs]]
    if sum(name in LETTER_NAMED for name in names) < 2:
        return text
    for name in names:
        if name not in LETTER_NAMED:
            raise Refusal(f"a code needs {rules.pegs} colours, and {quoted(name)} names none")
    return " ".join(["".join(LETTER_NAMED[name] for name in names), *words[rules.pegs :]])


def quoted(text: str) -> str:
    text = text.strip()
    return f"'{text[:_MOST_QUOTED]}{'...' * (len(text) > _MOST_QUOTED)}'"


def mistake(where: str, text: str, reason: str) -> UserError:
    if "\N{REPLACEMENT CHARACTER}" in text or "\0" in text:
        reason = "some of this is not text; save the file as UTF-8 text or CSV"
    return UserError(f"{where}, {quoted(text)}: {reason}")
