"""Debounced buttons, as a stream of press, hold and release events.

An import stops the loop for longer than a quick press lasts. So CircuitPython's `keypad` module
reads the contacts in the background, and queues every change with its time, chatter and all.
The debouncers are fed from that queue.
"""

import adafruit_debouncer
import board
import keypad
from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_diff

from mastermind.config.settings import Settings
from mastermind.typenames import Any, const
from mastermind.ui.keys import HOLD, RELEASE, SPARE_KEY, Presses, numbered_pins

SCAN_S = 0.002
_STEADY_MS = const(6)
del adafruit_debouncer.Button  # Its code takes over 1 KB of heap, and is not used.


class _Button:
    def __init__(self, number: int, is_closed: bool) -> None:
        self.number = number
        self.value = is_closed  # The contact, as last queued. The debouncer reads this.
        self.is_down = is_closed  # The same, once it has been steady.
        self.debouncer: Any = None  # It has one only while it is active, which saves 2 KB of heap.
        self.moved_at = 0
        self.until_hold_ms = 0  # Only a press starts this, so one down at power-on gives no hold.


class Buttons:
    def __init__(self, scanner: keypad.Keys | keypad.KeyMatrix | None, numbers: list[int]) -> None:
        """`numbers` has the button of each of the scanner's keys. With no scanner, none works."""
        self.scanner, self._change = scanner, keypad.Event()
        self._is_change_waiting = False
        self._active: list[_Button] = []  # Those that are settling or timing a hold, oldest first.
        self.closed = self._read_afresh()  # A bit for each contact.
        self.buttons = [_Button(n, bool(self.closed >> key & 1)) for key, n in enumerate(numbers)]

    def is_down(self, number: int) -> bool:
        return any(button.number == number and button.is_down for button in self.buttons)

    def poll(self, elapsed: int, hold_ms: int, presses: Presses) -> bool:
        """Add any events to `presses`, and return whether any contact is still settling."""
        self._take_changes()
        settling, place = self._is_change_waiting, 0
        while place < len(self._active):
            button, event = self._active[place], -1
            if button.value != button.is_down:
                button.debouncer.update()
                if button.debouncer.value == button.is_down:
                    settling = True
                else:
                    button.is_down, button.until_hold_ms = button.value, hold_ms * button.value
                    event = button.number | RELEASE * (not button.value)
            elif button.until_hold_ms > 0:
                button.until_hold_ms -= elapsed
                event = button.number | HOLD if button.until_hold_ms <= 0 else -1
            if 0 <= event < SPARE_KEY:
                presses.add(event)
            if button.value == button.is_down and button.until_hold_ms <= 0:
                # CircuitPython would keep it on the heap after `del`.
                self._active.pop(place).debouncer = None
            else:
                place += 1
        return settling

    def without_ghosts(self, closed: int) -> int:
        """The contacts that count as closed, given those that read as closed."""
        return closed

    def _take_changes(self) -> None:
        if not self.scanner:
            return
        queue, change = self.scanner.events, self._change
        while self._is_change_waiting or queue.get_into(change):
            # If the loop was held up, an earlier change may have lasted long enough to count
            # without the debouncer having had its turn. This one then waits until it has.
            self._is_change_waiting = True
            for button in self._active:
                lasted = ticks_diff(change.timestamp, button.moved_at)
                if button.value != button.is_down and lasted > _STEADY_MS:
                    return
            self._is_change_waiting = False
            bit = 1 << change.key_number
            self._set_contacts(self.closed | bit if change.pressed else self.closed & ~bit)
        if queue.overflowed:  # Some changes were lost, and a button must not seem stuck for it.
            self._set_contacts(self._read_afresh())

    def _set_contacts(self, closed: int) -> None:
        self.closed = closed
        closed = self.without_ghosts(closed)
        for button in self.buttons:
            if button.value != closed & 1:
                if button not in self._active:
                    # It rounds down to whole milliseconds, so add half of one for float error.
                    button.debouncer = Debouncer(button, (_STEADY_MS + 0.5) / 1000)
                    self._active.append(button)
                button.value, button.moved_at = not button.value, self._change.timestamp
                button.debouncer.update()
            closed >>= 1

    def _read_afresh(self) -> int:
        """After a reset, CircuitPython 9.1 queues the keys that are up; others, those down."""
        scanner, change, down, up = self.scanner, self._change, 0, 0
        if not scanner:
            return 0
        scanner.events.clear()
        scanner.reset()
        while scanner.events.get_into(change):
            if change.pressed:
                down |= 1 << change.key_number
            else:
                up |= 1 << change.key_number
        return (1 << scanner.key_count) - 1 & ~up if up and not down else down


def single_buttons(settings: Settings) -> Buttons:
    """Each is wired between its own pin and ground, or 3V3."""
    wiring = numbered_pins(settings)
    pins = [getattr(board, name) for _, name in wiring]
    scanner = keypad.Keys(pins, value_when_pressed=settings.buttons_to_3v3, interval=SCAN_S)
    return Buttons(scanner, [number for number, _ in wiring])
