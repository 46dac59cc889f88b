"""Keeps the small heap in good order."""

import gc
import os
import sys

from mastermind.loading import borrow
from mastermind.typenames import Iterator, const

_SMALL_GAPS = const(500)
_PICO_HEAP = const(162_000)  # A Pico W has more, and its radio may want the rest.
_LEFT_TO_THE_SYSTEM = const(5_000)
_PADDING_NAMES = const(200)  # Source starts about 100 names short of doubling their table.
_LOADED_LATE = const("engine game game.modes ui.screens ui.console")
_SELDOM_USED = const("bench.mpy")  # Its names are not worth their room.
_anchor: list[int] = []
_room_for_names: list[bytearray] = []


def claim_heap() -> None:
    """Take the heap in one piece, before anything large is imported.

    Left alone, CircuitPython grows it only when a collection fails, so it runs nearly full and
    collects twice as often. An area stays for as long as anything in it does: here, a short list.
    """
    global _anchor
    spare = min(gc.mem_free(), _PICO_HEAP) - _LEFT_TO_THE_SYSTEM  # type: ignore[attr-defined]
    try:
        _anchor = [0] * (spare // 4 * 15 // 16)  # The collector keeps tables in the rest.
        _anchor.clear()
        # CircuitPython gives an area back if only its first 16 bytes are in use, so use 32.
        _anchor.extend(range(8))
    except MemoryError:
        pass  # It has grown already, to read the settings or to compile.
    # Names are kept for good, in a table that doubles as it fills. The 1,261st takes 9 KB in one
    # piece, which a used heap lacks. So if that has to come, it must come during start-up.
    if __file__.endswith(".mpy"):
        _room_for_names.append(bytearray(10_000))  # Until `meet_names` has run.
    else:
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
                    # A new name doubles the table now, before the module's code takes that room.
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
