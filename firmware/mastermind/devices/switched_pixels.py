"""Pixels whose supply has a switch. It is off while the frame is dark, as it is in sleep."""

from adafruit_ticks import ticks_diff, ticks_ms
from digitalio import DigitalInOut

from mastermind.config.settings import POWER_UP_MS, Settings
from mastermind.devices.pixels import Pixels


class SwitchedPixels(Pixels):
    def __init__(self, settings: Settings, power: DigitalInOut) -> None:
        super().__init__(settings)
        self.power = power
        self._rising_since: int | None = None

    def show(self, cells: bytearray, phase: int, level: int, palette: int) -> bool:
        if not any(cells):
            self.turn_off()
            return True
        if not self.power.value:
            self.power.value, self._rising_since = True, ticks_ms()
        if self._rising_since is not None:
            if ticks_diff(ticks_ms(), self._rising_since) < POWER_UP_MS:
                return False
            self._rising_since = None
        return super().show(cells, phase, level, palette)

    def turn_off(self) -> None:
        if self.power.value:  # Data would feed LEDs that have no supply.
            super().turn_off()
            self.power.value = False
