"""Names that only a laptop needs: those of type annotations, and `const`.

CircuitPython ignores annotations, and its compiler replaces `_NAME = const(5)` by the value. So
there each name is only a stand-in, and the compiled game leaves out the lines that import them.
"""

try:
    from typing import Any, BinaryIO, TypeVar  # noqa: I001  A Pico fails at once on this one.
    from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence

    T = TypeVar("T")
    Work = Generator[int | str | None, None, T]  # engine/work.py explains it.
    Move = tuple[int, int]  # Its kind and its value, from game/moves.py.
    Opening = Work[list[Move]]  # The first moves of a game, which may take time to find.
    Row = tuple[int, int]  # A guess and its answer.
    Result = list[int]  # Of a game. game/statistics.py names its places.
    # Of a guess: its skill, its luck, the codes that it left and began with, and the ideal guess.
    Rating = tuple[int, str, int, int, int]
    Facts = dict[str, Any]  # For `follow`. A value is a number, a word, or any iterable of those.
    # Each distinct block of codes, with how many times it occurs under each packed head.
    Groups = list[tuple[int, dict[int, int]]]
except ImportError:
    pass

__all__ = [
    "Any", "BinaryIO", "Callable", "Facts", "Generator", "Groups", "Iterable", "Iterator",
    "Mapping", "Move", "Opening", "Rating", "Result", "Row", "Sequence", "T", "Work",
]  # fmt: skip
for _name in __all__:
    globals().setdefault(_name, object)


def const(value: T) -> T:
    return value
