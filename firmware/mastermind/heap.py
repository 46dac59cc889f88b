"""Loads code that should not stay on CircuitPython's small heap."""

import gc
import sys

from mastermind.typenames import Any, Callable

# True on a board that has the game as source. Each load must then compile, which takes much heap.
# A laptop runs source too, but has room to spare. Only a board's gc has `mem_free`.
IS_SOURCE = __file__.endswith(".py") and hasattr(gc, "mem_free")


def load(name: str, make_room: Callable[[], None] = gc.collect) -> Any:  # type: ignore[assignment]
    """The module `mastermind.NAME`, which takes up heap only while something uses its code.

    The same goes for any helper that it imports from its own folder. Other imports stay for ever.
    If the heap is too full, `make_room` is called and the import is tried again.
    """
    name = "mastermind." + name
    folder = name[: name.rfind(".") + 1]
    resident = _modules_in(folder)
    try:
        __import__(name)
    except MemoryError:
        make_room()
    __import__(name)  # Outside the except block, whose error would still hold heap.
    module = sys.modules[name]
    for each in _modules_in(folder):
        if each not in resident:
            del sys.modules[each]
            delattr(sys.modules[folder[:-1]], each[len(folder) :])
    return module


def _modules_in(folder: str) -> list[str]:
    """A list of every module would be too large for a used heap."""
    return [name for name in sys.modules if name.startswith(folder)]
