"""An answer, in the ways that people write one. The console's own way is in the firmware."""

from __future__ import annotations

import re

from mastermind.engine.notation import parse_answer
from mastermind.engine.rules import Refusal, Rules

# The letters for exact and near, in each style. Which of them B counts depends on the other letter.
LETTER_PAIRS = (("A", "B"), ("B", "W"), ("B", "C"))


def read_answer(rules: Rules, text: str) -> int:
    """As the console takes it, or as counts: 1A2B, 1B2W or 1-2. The text has no spaces."""
    text = text.upper()
    if re.fullmatch(r"\d[-/]?\d", text):
        return answer_from_counts(rules, int(text[0]), int(text[-1]))
    if re.fullmatch(r"(\d[A-Z]){1,2}", text):
        return answer_from_counts(rules, *_lettered_counts(text))
    if not text.isascii():
        raise Refusal("write the answer in plain letters or digits, such as Bww or 1-2")
    return parse_answer(rules, text)


def answer_from_counts(rules: Rules, exact: int, near: int) -> int:
    if rules.positional:
        raise Refusal("positional rules need B, w or . for each peg, not counts")
    return parse_answer(rules, f"{exact}{near}")


def _lettered_counts(text: str) -> tuple[int, int]:
    counts = dict(zip(text[1::2], map(int, text[::2]), strict=True))
    pairs = [pair for pair in LETTER_PAIRS if set(counts) <= set(pair)]
    readings = {(counts.get(exact, 0), counts.get(near, 0)) for exact, near in pairs}
    if not readings or 2 * len(counts) != len(text):
        raise Refusal(f"cannot read {text}; write counts as 1A2B, 1B2W or 1-2")
    if len(readings) > 1:
        count = text[0]
        raise Refusal(f"{text} may be {count} exact or {count} near; write {count}-0 or 0-{count}")
    return readings.pop()
