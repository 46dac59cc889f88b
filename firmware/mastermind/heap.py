"""Loads code that should not stay on CircuitPython's small heap."""

import gc
import sys

from mastermind.typenames import Any, Callable, const

# True on a board that has the game as source. Each load must then compile, which takes much heap.
# A laptop runs source too, but it has room to spare, and no figure for its free heap.
IS_SOURCE = __file__.endswith(".py") and getattr(gc, "mem_free", int)() > 0
# A compile takes up to 16 KB, some of it in large pieces. With less than this, room is made first.
_ROOM_TO_COMPILE = const(30_000)

_at_hand: dict[str, Any] = {}  # The module that `keep` gave last, and no other.


def load(name: str, make_room: Callable[[], object] = gc.collect) -> Any:
    """The module `mastermind.NAME`, which takes up heap only while something uses its code.

    The same goes for any helper that it imports from its own folder. Other imports stay for ever.
    If the heap is too full, `make_room` is called to drop whatever can be worked out again.
    """
    name = "mastermind." + name
    folder = name[: name.rfind(".") + 1]
    resident = _modules_in(folder)
    is_cramped = IS_SOURCE and _free() < _ROOM_TO_COMPILE
    try:
        if not is_cramped:
            __import__(name)
    except MemoryError:
        is_cramped = True
    if is_cramped:  # Outside the except block, whose error would still hold heap.
        make_room()
        gc.collect()
        __import__(name)
    module = sys.modules[name]
    for each in _modules_in(folder):
        if each not in resident:
            del sys.modules[each]
            delattr(sys.modules[folder[:-1]], each[len(folder) :])
    return module


def keep(name: str, make_room: Callable[[], object] = gc.collect) -> Any:
    """As `load`, but the module stays at hand, until another takes its place or room is needed."""
    if name not in _at_hand:
        put_away()
        _at_hand[name] = load(name, make_room)
    return _at_hand[name]


def put_away() -> None:
    _at_hand.clear()


def _free() -> int:
    gc.collect()
    return int(gc.mem_free())  # type: ignore[attr-defined]


def _modules_in(folder: str) -> list[str]:
    """A list of every module would be too large for a used heap."""
    return [name for name in sys.modules if name.startswith(folder)]
