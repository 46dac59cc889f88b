"""An answer, in the ways that people write one. The console's own way is in the firmware.

Some answers have two readings: 2B is two exact beside 1B2W, but two near beside 1A2B. So an answer
is first read in every style that it fits, and the styles of the other rows then choose.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from mastermind.engine.notation import format_answer, parse_answer
from mastermind.engine.rules import Refusal, Rules


class Style(NamedTuple):
    exact: str
    near: str
    counts_only: bool = False  # It is written 1A2B, and never ABB.


SIGNS = Style("+", "-")
STYLES = (
    Style("B", "W"),
    Style("R", "W"),
    Style("A", "B", counts_only=True),
    Style("B", "C", counts_only=True),  # Bulls and cows.
    Style("S", "B", counts_only=True),  # Strikes and balls.
    SIGNS,
    Style("\N{MEDIUM BLACK CIRCLE}", "\N{MEDIUM WHITE CIRCLE}"),
    Style("\N{LARGE RED CIRCLE}", "\N{MEDIUM WHITE CIRCLE}"),
    Style("\N{BLACK CIRCLE}", "\N{WHITE CIRCLE}"),
    Style("\N{BLACK DIAMOND}", "\N{WHITE CIRCLE}"),  # As the window and the page draw them.
)
_MOST_QUOTED = 20


class NotAnAnswer(Refusal):
    """Text in none of the styles, as against an answer that these rules do not allow."""


@dataclass(frozen=True)
class Written:
    text: str
    readings: dict[Style | None, int]  # None is a reading that uses no marks.


def read_answer(rules: Rules, text: str) -> Written:
    """The text has no spaces."""
    text = text.upper()
    if re.fullmatch(r"\d[-/]?\d", text):
        return from_counts(rules, int(text[0]), int(text[-1]))
    if re.fullmatch(r"[1-9]", text):
        raise Refusal(_either(rules, text, [int(text) << 8, int(text)]))
    readings: dict[Style | None, int] = {}
    if text in ("0", "-", "-" * rules.pegs):
        readings[None] = 0
    if not (text == "-" and rules.positional):
        for style in STYLES:
            if (answer := _in_style(rules, style, text)) is not None:
                readings[style] = answer
    if not readings:
        raise NotAnAnswer(
            f"cannot read {text[:_MOST_QUOTED]}; "
            "write the answer in plain letters or digits, such as Bww or 1-2"
        )
    return Written(text, readings)


def from_counts(rules: Rules, exact: int, near: int) -> Written:
    return Written(f"{exact}-{near}", {None: _counted(rules, exact, near)})


def styles_in_use(answers: Iterable[Written]) -> set[Style | None]:
    """The styles of those answers that fit only one."""
    return {next(iter(each.readings)) for each in answers if len(each.readings) == 1} - {None}


def meaning(rules: Rules, written: Written, styles: set[Style | None]) -> int:
    """The one reading that the styles in use leave. Raises Refusal."""
    left = {answer for style, answer in written.readings.items() if style in styles}
    if not left and written.text == "-":
        return 0  # As on the console.
    left = left or set(written.readings.values())
    if len(left) > 1:
        raise Refusal(_either(rules, written.text, sorted(left, reverse=True)))
    return left.pop()


def in_words(rules: Rules, answer: int) -> str:
    if not answer:
        return "no marks"
    if rules.positional:
        return format_answer(rules, answer)
    counts = zip(divmod(answer, 256), ("exact", "near"), strict=True)
    return " and ".join(f"{count} {kind}" for count, kind in counts if count)


def _in_style(rules: Rules, style: Style, text: str) -> int | None:
    marks = {style.exact: "B", style.near: "w", ".": "."}
    if not style.counts_only and set(text) <= set(marks):
        return parse_answer(rules, "".join(marks[mark] for mark in text))
    # A sign stands before its count, and any other mark after it.
    pairs = text if style == SIGNS else text[::-1]
    if not re.fullmatch(r"(\D\d){1,2}", pairs):
        return None
    counts = dict(zip(pairs[::2], map(int, pairs[1::2]), strict=True))
    if 2 * len(counts) != len(text) or not set(counts) <= {style.exact, style.near}:
        return None
    return _counted(rules, counts.get(style.exact, 0), counts.get(style.near, 0))


def _counted(rules: Rules, exact: int, near: int) -> int:
    if rules.positional:
        raise Refusal("positional rules need B, w or . for each peg, not counts")
    return parse_answer(rules, f"{exact}{near}")


def _either(rules: Rules, text: str, answers: list[int]) -> str:
    readings = " or ".join(in_words(rules, answer) for answer in answers)
    spellings = " or ".join(
        format_answer(rules, answer) if rules.positional else "{}-{}".format(*divmod(answer, 256))
        for answer in answers
    )
    return f"{text} may be {readings}; write {spellings}"
