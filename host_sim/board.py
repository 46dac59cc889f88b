"""The finished object: a virtual Pico with the firmware on it, and buttons and pixels wired up."""

from __future__ import annotations

from collections.abc import Iterable

from host_sim import bundle
from host_sim.lights import Light, Lights
from host_sim.pico import PICO_PINS, VirtualPico
from mastermind.config.layout import PICO_MILLIAMPS
from mastermind.config.settings import Settings
from mastermind.ui.keys import CONTROL_NAMES, HOLD_MS

PRESS_MS = 50
LONG_PRESS_MS = HOLD_MS + 100


class SimulatedBoard:
    """Powered on when made. Buttons are named "1" to "10", "enter", "back", "hint" and "menu".

    `buttons` has the pin of each, or on a keypad the two that it joins, such as "GP2+GP10".
    """

    def __init__(
        self,
        settings: bytes = b"",
        nvm: bytes = b"",
        seed: int | None = None,
        pin_names: Iterable[str] = PICO_PINS,
    ) -> None:
        self.drive = bundle.contents() | {bundle.SETTINGS: settings}
        self.pico = VirtualPico(self.drive, nvm, seed, pin_names)
        self.settings = Settings(settings, self.pico.pins.by_name)
        if self.settings.power_pin:
            self.pico.supply_pin = self.pico.pins.named(self.settings.power_pin)
        self.buttons = {str(n + 1): pin for n, pin in enumerate(self.settings.colour_pins)}
        controls = zip(CONTROL_NAMES, self.settings.control_pins, strict=True)
        self.buttons.update(
            (name.lower(), pin) for name, pin in controls if pin or self.settings.fault
        )
        pins = self.pico.pins
        self._rail = pins.at_3v3 if self.settings.buttons_to_3v3 else pins.grounded
        self.bounce_ms = 0  # Each contact chatters this long as it closes and opens.
        self._lights = Lights(self.settings)
        self._unread: list[str] = []
        self.pico.on_text.append(self._unread.append)
        self.pico.power_on()

    def wait(self, ms: int) -> None:
        self.pico.run(ms)

    def settle(self) -> None:
        """Run until the firmware has read all that was typed and has nothing left to do."""
        self.pico.run(1)
        while self.pico.running and not self.pico.napping:
            self.pico.run(1)

    def set_button(self, name: str, down: bool) -> None:
        """Close or open a contact. This takes `bounce_ms`."""
        if self.settings.fault:
            return  # The pins may not exist, and the firmware reads none of them.
        for ms in range(self.bounce_ms):
            self._set_contact(name, down == (ms % 2 == 0))
            self.pico.run(1)
        self._set_contact(name, down)

    def is_down(self, name: str) -> bool:
        pins = self.pico.pins
        ends = frozenset(pins.by_name.get(pin, pin) for pin in self.buttons[name].split("+"))
        return ends in pins.joined if len(ends) > 1 else ends <= self._rail

    def press(self, name: str, ms: int = PRESS_MS) -> None:
        """Press for `ms`, then leave it up for PRESS_MS."""
        for down, span in ((True, ms), (False, PRESS_MS)):
            self.set_button(name, down)
            self.wait(max(0, span - self.bounce_ms))

    def hold(self, name: str) -> None:
        self.press(name, LONG_PRESS_MS)

    def type(self, line: str) -> None:
        """Type a line, and run until it is answered."""
        self.pico.send(line.encode(errors="replace") + b"\r")
        self.settle()

    def read(self) -> list[str]:
        """The whole console lines printed since the last call, echoes included."""
        *lines, rest = "".join(self._unread).split("\r\n")
        self._unread[:] = [rest]
        return lines

    def lights(self) -> list[list[Light]]:
        return self._lights.grid(self.pico.wire)

    def picture(self) -> list[str]:
        return self._lights.text(self.pico.wire)

    def milliamps(self) -> float:
        if not self.pico.pixels_have_power:
            return PICO_MILLIAMPS
        return self._lights.milliamps(self.pico.wire)

    def _set_contact(self, name: str, closed: bool) -> None:
        pin, _, other = self.buttons[name].partition("+")
        if other:
            self.pico.join_pins(pin, other, closed)
        else:
            (self._rail.add if closed else self._rail.discard)(self.pico.pins.named(pin))
