"""Keeps the small heap in good order.

CircuitPython keeps every name that it meets, such as a function's, in one table. The 1,261st name
doubles that table, which takes 9 KB in one piece. After a few games the heap has no such gap, so
if the table is to double, it must do so during start-up.
"""

import gc
import os
import sys

from mastermind.loading import borrow
from mastermind.typenames import Iterator, const

_SMALL_GAPS = const(500)
_PICO_HEAP = const(162_000)  # A Pico W has more, and its radio may want the rest.
_LEFT_TO_THE_SYSTEM = const(5_000)
_PADDING_NAMES = const(200)  # Run as source, the game starts about 100 names short of doubling.
_LOADED_LATE = const("engine game game.modes ui.screens ui.console")
_SELDOM_USED = const("bench.mpy")  # Its names would fill the table for a rare command.
_anchor: list[int] = []
_room_for_names: list[bytearray] = []


def claim_heap() -> None:
    """Take the heap in one piece, before anything large is imported.

    Left alone, CircuitPython grows its heap only when a collection frees too little, so it runs
    nearly full and collects twice as often. One huge list makes it grow now. The list is then cut
    short but kept, because CircuitPython gives back memory that holds nothing.
    """
    global _anchor
    spare = min(gc.mem_free(), _PICO_HEAP) - _LEFT_TO_THE_SYSTEM  # type: ignore[attr-defined]
    try:
        _anchor = [0] * (spare // 4 * 15 // 16)  # 4 bytes an item; 1/16 is the collector's.
        _anchor.clear()
        # A list of only 16 bytes would count as nothing, so make it 32.
        _anchor.extend(range(8))
    except MemoryError:
        pass  # The heap has grown already, to read the settings or to compile source.
    if __file__.endswith(".mpy"):
        # Compiled, the game may never need the larger table. Keep a gap until we know.
        _room_for_names.append(bytearray(10_000))
    else:
        # As source, it always will. Looking up made-up names doubles the table now.
        for n in range(_PADDING_NAMES):
            hasattr(gc, str(n))


def meet_names() -> Iterator[bool]:
    """Load each compiled module for a moment, so that playing brings no new names."""
    root, _, suffix = __file__.rpartition("/devices/heap")
    for folder in _LOADED_LATE.split() if suffix == ".mpy" else ():
        for file in os.listdir(root + "/" + folder.replace(".", "/")):
            name = folder + "." + file[: -len(suffix)]
            is_wanted = file.endswith(suffix) and file[1] != "_" and file != _SELDOM_USED
            if is_wanted and "mastermind." + name not in sys.modules:
                try:
                    borrow(name)
                except MemoryError:
                    _room_for_names.clear()
                    # The table must double. A made-up name does that before code can fill the gap.
                    hasattr(gc, name + "?")
                    borrow(name)
                yield True
    _room_for_names.clear()


def fill_small_gaps() -> None:
    """After a collection, this halves the time of the next prune.

    Every allocation searches from the first free block, past all the small gaps that imports leave.
    """
    for n in range(_SMALL_GAPS):
        _ = (n,)
