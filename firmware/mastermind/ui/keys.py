"""Button events. Colour buttons are 0 to 9; HOLD or RELEASE may be added to any button."""

from mastermind.config.settings import Settings
from mastermind.typenames import const

ENTER, BACK, HINT, MENU = range(10, 14)
CONTROL_NAMES = ("Enter", "Back", "Hint", "Menu")
BUTTON = 15
HOLD = 16
RELEASE = 32
HOLD_MS = 600
SPARE_KEY = 64  # Plus its place, this numbers a keypad's unused key. It gives no events.
_DIM_MS = const(3 * 60_000)
_SLEEP_MS = const(10 * 60_000)
_DIMMED_PERCENT = const(25)
_MOST_WAITING = const(96)


def numbered_pins(settings: Settings) -> list[tuple[int, str]]:
    """Each button's number, with its pin."""
    return list(enumerate(settings.colour_pins)) + list(enumerate(settings.control_pins, ENTER))


class Presses:
    """Events that wait their turn. With none for a while, the board dims and then sleeps."""

    def __init__(self) -> None:
        self.waiting: list[int] = []
        self.percent = 100  # Of the usual brightness. It is 0 in sleep.
        self._idle_ms = 0
        self._waking_button = -1  # The press that wakes the board does nothing else.

    def add(self, event: int) -> None:
        if not event & (HOLD | RELEASE):
            self._waking_button = -1 if self.percent else event
            self.wake()
        # However many presses wait for a search, there is room for the Back that ends it.
        has_room = len(self.waiting) < _MOST_WAITING + (event == BACK)
        if has_room and event & BUTTON != self._waking_button:
            self.waiting.append(event)

    def wake(self) -> None:
        self._idle_ms, self.percent = 0, 100

    def tick(self, elapsed: int, is_searching: bool) -> None:
        if is_searching:
            self.wake()
        elif self.percent:
            self._idle_ms += elapsed
            if self._idle_ms >= _DIM_MS:
                self.percent = 0 if self._idle_ms >= _SLEEP_MS else _DIMMED_PERCENT
