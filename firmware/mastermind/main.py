"""Start-up. It lights a pixel before the game is imported, so that the board is on at once."""

import time

from mastermind import heap
from mastermind.typenames import Generator

_NAP_S = 0.001


def run() -> None:
    loop = turns()
    try:
        for is_busy in loop:
            if not is_busy:
                time.sleep(_NAP_S)
    finally:
        loop.close()  # Ctrl-C may come during a nap, and the lights must still go out.


def turns() -> Generator[bool, None, None]:
    """The whole firmware, a turn of its loop at a time. It yields False when it could nap."""
    settings, power = heap.load("devices.first_light").switch_on()
    try:
        _anchor = _import_the_game()
        from mastermind.restarts import keep_running

        yield from keep_running(settings, power)
    finally:
        if power:
            power.deinit()  # The switch's own pull-down turns it off.


def _import_the_game() -> object:
    """The caller must hold on to the result, or CircuitPython takes back part of the heap."""
    heap_room = heap.load("devices.heap_room")
    anchor = heap_room.claim()
    # Every import ends with a collection, which is quicker while the heap holds less. So the
    # small modules come first, before the large ones that need them.
    from mastermind.ui import screens, tunes, keys, frame, palette, terminal  # noqa: F401, I001
    from mastermind.game import moves, statistics, thinker  # noqa: F401
    from mastermind.store import journal  # noqa: F401
    from mastermind import restarts  # noqa: F401

    if heap.IS_SOURCE:
        # These stay for ever, so they are compiled while the heap is tidy. Source also has so many
        # names that their table has doubled already.
        from mastermind.ui import drafting  # noqa: F401, I001
        from mastermind.engine import solver, work  # noqa: F401
    else:
        heap_room.make_room_for_names()
    return anchor
