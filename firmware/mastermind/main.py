"""Start-up. It lights a pixel before the game is imported, so that the board is on at once."""

import time

from mastermind.loading import borrow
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
    settings, power = borrow("devices.first_light").switch_on()
    try:
        from mastermind.devices.heap import claim_heap

        claim_heap()
        # Every import ends with a collection, which is quickest while the heap is still empty.
        for name in ("engine", "game.modes", "store", "ui.screens", "ui.console"):
            __import__("mastermind." + name)
        __import__("mastermind.game.thinker")  # Imports nest only so deep, so start at the far end.
        from mastermind.restarts import keep_running

        yield from keep_running(settings, power)
    finally:
        if power:
            power.value = False
