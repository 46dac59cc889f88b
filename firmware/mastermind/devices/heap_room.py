"""Prepares the heap at start-up, for the way that CircuitPython uses it."""

import gc

from mastermind.typenames import const

_PICO_HEAP = const(162_000)  # A Pico W has more, and its radio may want the rest.
# The heap borrows this when none of its own gaps is large enough, as a compile may need.
_LEFT_TO_THE_SYSTEM = const(5_000)
_MOST_MADE_UP_NAMES = const(660)
_NAMES_AT_A_TIME = const(110)
_DOUBLING_BYTES = const(6_000)


def claim() -> list[int]:
    """Take the heap in one piece, before anything large is imported.

    Left alone, CircuitPython grows its heap only when a collection frees too little, so it runs
    nearly full and collects twice as often. One huge list makes it grow now. The list is then cut
    short, and the caller keeps it, because CircuitPython gives back memory that holds nothing.
    """
    anchor = []
    spare = min(_free(), _PICO_HEAP) - _LEFT_TO_THE_SYSTEM
    try:
        anchor = [0] * (spare // 4 * 15 // 16)  # 4 bytes an item; 1/16 is the collector's.
        anchor.clear()
        # A list of only 16 bytes would count as nothing, so make it 32.
        anchor.extend(range(8))
    except MemoryError:
        pass  # The heap has grown already, to read the settings or to compile source.
    return anchor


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
