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
    Kind = tuple[int, str]  # Of game: a mode's number, and rules such as "4x6 unique".
    Result = tuple[int, int]  # 1 if a hint or an undo helped; the guesses, or 0 for a loss.
    Request = tuple[Any, ...]  # A verb from ui/requests.py, and its arguments.
    # Each distinct block of codes, with how many times it occurs under each packed head.
    Groups = list[tuple[int, dict[int, int]]]
except ImportError:
    pass

__all__ = [
    "Any", "BinaryIO", "Callable", "Generator", "Groups", "Iterable", "Iterator", "Kind", "Mapping",
    "Move", "Opening", "Request", "Result", "Row", "Sequence", "T", "Work",
]  # fmt: skip
for _name in __all__:
    globals().setdefault(_name, object)


def const(value: T) -> T:
    return value
