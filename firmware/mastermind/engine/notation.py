"""Codes and answers as people type and read them."""

from mastermind.engine.rules import Refusal, Rules
from mastermind.engine.scoring import BLACK, WHITE, answer_of, marks_of

_MARKS = {"B": BLACK, "W": WHITE, ".": 0}


def squeezed(text: str) -> str:
    """Upper case, without the spaces and commas that may stand between pegs."""
    return "".join(text.replace(",", " ").split()).upper()


def format_code(rules: Rules, code: int) -> str:
    return "".join([rules.symbols[colour] for colour in rules.unpack(code)])


def parse_code(rules: Rules, text: str) -> int:
    # A colour may be typed as its button's number, unless some colour is itself named by a digit.
    numbers = "1234567890"[: rules.colours] if rules.symbols.isalpha() else ""
    pegs = []
    for symbol in squeezed(text):
        colour = max(rules.symbols.find(symbol), numbers.find(symbol))
        if colour < 0:
            raise Refusal(f"unknown colour {symbol}; the colours are {rules.symbols}", "colour")
        pegs.append(colour)
    return rules.checked(pegs)


def format_answer(rules: Rules, answer: int) -> str:
    text = "".join(["B" if m == BLACK else "w" if m else "." for m in marks_of(rules, answer)])
    return text if rules.positional else text.rstrip(".") or "-"


def parse_answer(rules: Rules, text: str) -> int:
    text = squeezed(text)
    if text == "-":
        return 0
    if len(text) == 2 and text.isdigit() and not rules.positional:
        # Two digits are the counts of black and white.
        text = "B" * int(text[0]) + "W" * int(text[1])
    for mark in text:
        if mark not in _MARKS:
            rest = ". for none" if rules.positional else "- for none, or two counts: 1A2B is 1 2"
            raise Refusal(f"unknown mark {mark}; use B for black, w for white, {rest}")
    if len(text) > rules.pegs or (rules.positional and len(text) < rules.pegs):
        raise Refusal(f"{len(text)} marks cannot answer {rules.pegs} pegs")
    return answer_of(rules, [_MARKS[mark] for mark in text])
