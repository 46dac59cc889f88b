"""The board in the page: the firmware on a Chip, with buttons and lights wired up."""

from __future__ import annotations

from host_sim.lights import Light, Lights
from host_sim.play.web.in_browser.chip import NVM_SIZE, Chip
from mastermind.config.settings import Settings
from mastermind.main import turns
from mastermind.ui.keys import CONTROL_NAMES

# The firmware thinks ahead in turns that it calls idle. One that takes this long was not.
_THINKING_TURN_MS = 3


class Board:
    """Powered on when made. The face takes it for a SimulatedBoard."""

    def __init__(self, chip: Chip, memory: bytes) -> None:
        with open("settings.toml", "rb") as file:
            self.pico, self.settings = chip, Settings(file.read())
        names = [str(n + 1) for n in range(self.settings.colour_buttons)]
        names += [name.lower() for name in CONTROL_NAMES]
        self.buttons = {name: 1 << key for key, name in enumerate(names)}  # Its bit in `down`.
        self._lights = Lights(self.settings)
        chip.nvm[:] = memory + b"\xff" * (NVM_SIZE - len(memory))
        chip.serial.incoming = b""
        chip.down = 0
        chip.on_text.clear()
        self._turns = turns()

    def power_off(self) -> None:
        self._turns.close()

    def turn(self) -> bool:
        """Run one turn of the firmware's loop. Returns False if it had nothing to do."""
        self.pico.ticks_ms()
        began = self.pico.now_ms
        is_busy = next(self._turns)
        self.pico.ticks_ms()
        return is_busy or self.pico.now_ms - began >= _THINKING_TURN_MS

    def set_button(self, name: str, down: bool) -> None:
        self.pico.down = self.pico.down & ~self.buttons[name] | self.buttons[name] * down

    def is_down(self, name: str) -> bool:
        return bool(self.pico.down & self.buttons[name])

    def palette(self) -> int:
        return self._lights.palette

    def send(self, data: bytes) -> None:
        self.pico.serial.incoming += data

    def lights(self) -> list[list[Light]]:
        return self._lights.grid(self.pico.wire)
