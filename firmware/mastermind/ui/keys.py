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
_DIMMED_PERCENT = const(25)
_MOST_WAITING = const(96)


def numbered_pins(settings: Settings) -> list[tuple[int, str]]:
    """Each button's number, with its pin."""
    pins = list(enumerate(settings.colour_pins)) + list(enumerate(settings.control_pins, ENTER))
    return [pair for pair in pins if pair[1]]


class Presses:
    """Events that wait their turn. With none for a while, the board dims and then sleeps."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.menu = MENU if settings.control_pins[MENU - ENTER] else ENTER  # The button for it.
        # If Menu or Back is missing, a hold of another button stands in for it.
        self._stand_ins = {ENTER: MENU} if self.menu == ENTER else {}
        if not settings.control_pins[BACK - ENTER]:
            self._stand_ins[settings.colour_buttons - 1] = BACK
        self.waiting: list[int] = []
        self.is_fresh = False  # An event has come since this was last cleared.
        self.percent = 100  # Of the usual brightness. It is 0 in sleep.
        self._idle_ms = 0
        # This press does no more: it woke the board, or was down at power-on, or was a stand-in.
        self._ignored_button = self.menu

    def add(self, event: int) -> None:
        button = event & BUTTON
        if event == button:
            self._ignored_button = -1 if self.percent else button
            self.wake()
        if button == self._ignored_button:
            return
        events, self.is_fresh = [event], True
        if button in self._stand_ins and event & HOLD:
            events, self._ignored_button = [self._stand_ins[button]], button
        elif button in self._stand_ins:
            # Until it comes up, nobody knows whether it will be held.
            events = [button, event] if event & RELEASE else []
        # However many presses wait for a search, there is room for the Back that ends it.
        if len(self.waiting) < _MOST_WAITING + (BACK in events):
            self.waiting += events

    def wake(self) -> None:
        self._idle_ms, self.percent = 0, 100

    def tick(self, elapsed: int, is_searching: bool) -> None:
        if is_searching:
            self.wake()
        elif self.percent and self.settings.sleep_minutes:
            self._idle_ms += elapsed
            sleep_ms = 60_000 * self.settings.sleep_minutes
            if self._idle_ms >= sleep_ms * 3 // 10:
                self.percent = 0 if self._idle_ms >= sleep_ms else _DIMMED_PERCENT
