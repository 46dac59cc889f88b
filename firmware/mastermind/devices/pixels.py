"""Sends frames down the pixel wire, each through the current limiter.

If their supply has a switch, it is off while the frame is dark, as it is in sleep.
"""

from array import array

import board
import neopixel
from adafruit_ticks import ticks_diff, ticks_ms
from digitalio import DigitalInOut

from mastermind.config.settings import POWER_UP_MS, Settings
from mastermind.ui.palette import PALETTES, PHASES, SHADES, byte_budget, channels


class Pixels:
    def __init__(self, settings: Settings, power: DigitalInOut | None) -> None:
        self.power = power
        self._rising_since: int | None = None
        layout, order = settings.layout, settings.pixel_order
        pin = getattr(board, settings.pixel_pin)
        self.strip = neopixel.NeoPixel(pin, layout.count, auto_write=False, pixel_order=order)
        across, down = range(layout.margin, layout.margin + layout.columns), range(layout.height)
        self._places = array("H", [layout.index(x, y) for y in down for x in across])
        self._budget, self.least = byte_budget(settings), settings.least_level
        # A tint is `shade << 4 | hue`. Colours are worked out when first needed.
        self._tints = bytearray(len(self._places))
        self.colours = [-1] * (16 * len(SHADES))
        self._loads = array("H", [0] * len(self.colours))
        self.level = self.palette = self._load = 0
        self.unsent = True
        self._limited_cells, self._limited_from = b"", 0  # The last frame that had to be dimmed.

    def show(self, cells: bytearray, phase: int, level: int, palette: int) -> bool:
        """Returns False if the LEDs cannot take a frame yet. Then call it again soon.

        It allocates nothing unless the level, the palette or a colour is new.
        """
        if self.power:
            if not any(cells):
                self.turn_off()
                return True
            if not self.power.value:
                self.power.value, self._rising_since = True, ticks_ms()
            since = self._rising_since
            if since is not None and ticks_diff(ticks_ms(), since) < POWER_UP_MS:
                return False
            self._rising_since = None
        # A dimmed frame stays dimmed, or all of it would throb as its pulsing lights do.
        is_limited = level == self._limited_from and cells == self._limited_cells
        self._paint(cells, PHASES[phase], self.level if is_limited else level, palette)
        if not is_limited:
            self._limited_from = 0
        while self._load > self._budget:
            self._limited_cells, self._limited_from = bytes(cells), level
            self._paint(cells, PHASES[phase], self.level * self._budget // self._load, palette)
        if self.unsent:
            self.strip.show()
            self.unsent = False
        return True

    def turn_off(self) -> None:
        if not self.power or self.power.value:  # Data would feed LEDs that have no supply.
            self.strip.fill(0)
            self.strip.show()
        if self.power:
            self.power.value = False
        self.level, self._limited_from = -1, 0  # So the next frame is painted and sent whole.

    def _paint(self, cells: bytearray, shades: bytes, level: int, palette: int) -> None:
        tints, colours, strip = self._tints, self.colours, self.strip
        if level != self.level or palette != self.palette:
            self.level, self.palette, self._load, self.unsent = level, palette, 0, True
            for tint in range(len(colours)):  # A used heap may have no gap for a new list.
                colours[tint] = -1
            for at in range(len(tints)):
                tints[at] = 0
            strip.fill(0)
        for at in range(len(cells)):
            ink = cells[at]
            tint = ink and shades[ink >> 4] << 4 | ink & 15
            if tint != tints[at]:
                if colours[tint] < 0:
                    self._mix(tint)
                self._load += self._loads[tint] - self._loads[tints[at]]
                strip[self._places[at]] = colours[tint]
                tints[at] = tint
                self.unsent = True

    def _mix(self, tint: int) -> None:
        hue, shade = tint & 15, SHADES[tint >> 4]
        if shade < 0:  # The style EXACT. The limiter's level still bounds it.
            red = green = blue = min(hue, self.level)
        else:
            weights = PALETTES[self.palette][hue - 1]
            red, green, blue = channels(weights, self.level, shade, self.least)
        self.colours[tint] = red << 16 | green << 8 | blue
        self._loads[tint] = red + green + blue
