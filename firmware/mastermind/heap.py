"""The one place that knows how CircuitPython uses its small heap."""

import gc
import sys

from mastermind.typenames import Any, Callable, const

_PICO_HEAP = const(162_000)  # A Pico W has more, and its radio may want the rest.
_LEFT_TO_THE_SYSTEM = const(5_000)
_MOST_MADE_UP_NAMES = const(660)
_NAMES_AT_A_TIME = const(110)
_DOUBLING_BYTES = const(6_000)
_anchor: list[int] = []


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
        __import__(name)
    module = sys.modules[name]
    for each in _modules_in(folder):
        if each not in resident:
            del sys.modules[each]
            delattr(sys.modules[folder[:-1]], each[len(folder) :])
    return module


def _modules_in(folder: str) -> list[str]:
    """A list of every module would be too large for a used heap."""
    return [name for name in sys.modules if name.startswith(folder)]


def claim() -> None:
    """Take the heap in one piece, before anything large is imported.

    Left alone, CircuitPython grows its heap only when a collection frees too little, so it runs
    nearly full and collects twice as often. One huge list makes it grow now. The list is then cut
    short but kept, because CircuitPython gives back memory that holds nothing.
    """
    global _anchor
    spare = min(_free(), _PICO_HEAP) - _LEFT_TO_THE_SYSTEM
    try:
        _anchor = [0] * (spare // 4 * 15 // 16)  # 4 bytes an item; 1/16 is the collector's.
        _anchor.clear()
        # A list of only 16 bytes would count as nothing, so make it 32.
        _anchor.extend(range(8))
    except MemoryError:
        pass  # The heap has grown already, to read the settings or to compile source.


def make_room_for_names() -> None:
    """Call this after the start-up imports. It leaves room for about a thousand more names.

    CircuitPython keeps every name that it meets, such as a function's, in one table. The 1,261st
    doubles that table, which takes 9 KB in one piece. A used heap has no such gap, so looking up
    made-up names brings the doubling forward to now.
    """
    free = _free()
    for first in range(0, _MOST_MADE_UP_NAMES, _NAMES_AT_A_TIME):
        for number in range(first, first + _NAMES_AT_A_TIME):
            hasattr(gc, chr(0x100 + number))
        before, free = free, _free()
        if before - free > _DOUBLING_BYTES:
            return


def _free() -> int:
    return int(gc.mem_free())  # type: ignore[attr-defined]
