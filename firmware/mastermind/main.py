"""Start-up. It lights a pixel before the game is imported, so that the board is on at once."""

import time

from mastermind.loading import borrow
from mastermind.typenames import Generator, const

_NAP_S = 0.001
# Every import ends with a collection, which is quickest on an empty heap, so small modules come
# first. The thinker is here because imports nest only so deep.
_IMPORTED_FIRST = const(
    "engine game.modes store ui.screens ui.console ui.requests ui.tunes ui.keys game.moves "
    "game.choices game.statistics ui.frame ui.palette engine.notation engine._bits "
    "ui.console.terminal store.journal game.thinker"
)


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
        for name in _IMPORTED_FIRST.split():
            __import__("mastermind." + name)
        from mastermind.restarts import keep_running

        yield from keep_running(settings, power)
    finally:
        if power:
            power.value = False
