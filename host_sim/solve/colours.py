"""The colours of a guess: by letter, by digit or by name."""

from __future__ import annotations

from collections.abc import Iterable

from mastermind.engine.notation import parse_code
from mastermind.engine.rules import Refusal, Rules

DIGITS = "1234567890"
# The board's own colours, then those of plastic sets. No two share a letter.
LETTER_NAMED = {
    "red": "R", "green": "G", "blue": "B", "yellow": "Y", "magenta": "M", "white": "W",
    "cyan": "C", "orange": "O", "pink": "P", "violet": "V",
    "black": "K", "brown": "N", "purple": "U", "grey": "E", "gray": "E",
}  # fmt: skip


class UnknownColour(Refusal):
    def __init__(self, reason: str, guess: str) -> None:
        super().__init__(reason)
        self.guess = guess


def read_code(rules: Rules, symbols: str) -> int:
    try:
        return parse_code(rules, symbols)
    except Refusal as refusal:
        if refusal.code == "colour" and len(symbols) == rules.pegs:
            raise UnknownColour(refusal.reason, symbols) from None
        raise


def with_symbols(rules: Rules, symbols: str) -> Rules:
    return Rules(
        rules.pegs, len(symbols), symbols, rules.unique, rules.positional, rules.rows, rules.hard
    )


def in_digits(rules: Rules) -> Rules:
    """The same game, with the colours written as the digits that may stand for them."""
    return with_symbols(rules, DIGITS[: rules.colours]) if rules.symbols.isalpha() else rules


def explained(rules: Rules, refusal: Refusal, guesses: Iterable[str]) -> str:
    """The reason, and for an unknown colour the rules that would take it and the other guesses."""
    if not isinstance(refusal, UnknownColour):
        return refusal.reason
    used = "".join(dict.fromkeys("".join([*guesses, refusal.guess]).upper()))
    try:
        other = with_symbols(rules, _symbols_covering(rules, used))
        parse_code(other, refusal.guess)
    except Refusal:
        return refusal.reason
    return f'{refusal.reason}. If it is no typo, use --rules "{other}"'


def _symbols_covering(rules: Rules, used: str) -> str:
    if used.isdigit():
        for size in range(rules.colours, len(DIGITS) + 1):
            for run in (DIGITS, "0123456789"):
                if set(used) <= set(run[:size]):
                    return run[:size]
    if set(used) <= set(alphabet := "ABCDEFGHIJ"[: rules.colours]):
        return alphabet
    if rules.symbols.isalpha():
        used = "".join(symbol for symbol in used if symbol not in DIGITS[: rules.colours])
    # New letters take the places of the last unused ones, and then make the game larger.
    symbols = list(rules.symbols)
    unused = [at for at, symbol in enumerate(symbols) if symbol not in used]
    new = [symbol for symbol in used if symbol not in symbols]
    for at in unused[-len(new) :]:
        symbols[at] = new.pop(0)
    return "".join(symbols + new)
