"""The books there are, and how hard each is searched. This file needs no NumPy.

A book's name is its size, then u for unique, p for positional and h for hard, and then any
-PATTERN for a further opening. The firmware finds the file by that name.
"""

import re
from dataclasses import dataclass

from host_sim.errors import UserError
from mastermind.engine.notation import parse_code
from mastermind.engine.rules import Refusal, Rules, parse_rules

# More than any optimal strategy of these sizes takes, so it rules nothing out.
ENOUGH_GUESSES = 12
_LONGEST_RULES = 100  # Characters. Every word at once takes about 60.


@dataclass(frozen=True)
class Recipe:
    rules: Rules
    most_guesses: int
    width: int | None = None  # guesses tried for each set; None tries all, which is exact
    opening: int | None = None  # a first guess to build on; None lets the search choose


def rules_named(text: str) -> Rules:
    """Rules as the console takes them, or as a book is named: 4x6u, 4x6p and 4x6h."""
    if len(text) > _LONGEST_RULES:
        raise UserError(f"rules take {_LONGEST_RULES} characters at most, not {len(text):,}")
    spelt = re.sub(r"(?i)^(\d+x\d+)(u?)(p?)(h?)\b", _spelt_out, text.strip().replace("\u00d7", "x"))
    try:
        return parse_rules(spelt)
    except Refusal as refusal:
        raise UserError(f"'{text}': {refusal.reason}") from None


def limits_rows(text: str) -> bool:
    """Do these rules say `rows=`? Once they are read, `rows=10` looks like no word at all."""
    return any(word.startswith("rows=") for word in text.lower().replace(",", " ").split())


def _spelt_out(size: re.Match[str]) -> str:
    words = zip(("unique", "positional", "hard"), size.groups()[1:], strict=True)
    return " ".join([size[1], *(word for word, letter in words if letter)])


def _recipe(name: str, most_guesses: int = ENOUGH_GUESSES, width: int | None = None) -> Recipe:
    size, _, opening = name.partition("-")
    rules = rules_named(size)
    return Recipe(rules, most_guesses, width, parse_code(rules, opening) if opening else None)


# A size that is missing here either is too large, or is played optimally by the search alone.
_OPTIMAL = """
    2x7 2x8 2x9 2x10 3x4 3x5 3x7 3x8 3x9 3x10 4x3 4x4 4x5 5x2 5x4 5x5 6x3 6x4
    3x7u 3x8u 3x9u 3x10u 4x5u 4x7u 4x8u 4x9u 5x5u 5x6u 5x7u 6x6u 3x6p 4x6p 4x6h
"""
# The most guesses allowed. It costs 4x6 one guess in all, and 4x8 two, and the others nothing.
_LIMITED = {"4x6": 5, "3x6": 5, "4x6u": 5, "4x7": 6, "4x8": 6, "4x10u": 7}
_LIMITED |= dict.fromkeys(("4x6-1111", "4x6-1112", "4x6-1122", "4x6-1234"), 6)
# The most guesses and the width, where an exact search would not finish.
_NARROWED = dict.fromkeys(("5x6", "6x5"), (6, 16))
_NARROWED |= dict.fromkeys(("4x9", "4x10", "5x7", "5x8", "6x6"), (7, 16))
RECIPES = (
    {name: _recipe(name, most) for name, most in _LIMITED.items()}
    | {name: _recipe(name) for name in _OPTIMAL.split()}
    | {name: _recipe(name, *effort) for name, effort in _NARROWED.items()}
)


def recipes_named(names: list[str]) -> dict[str, Recipe]:
    """The recipes that a person asked for; no names means all."""
    for name in names:
        if name not in RECIPES:
            books = " ".join(RECIPES)
            raise UserError(f"there is no book named '{name[:_LONGEST_RULES]}'; there are {books}")
    return {name: RECIPES[name] for name in names or RECIPES}
