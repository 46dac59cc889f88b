"""Lights one pixel as the settings say, with only built-in modules, which import at once."""

import time

import board
import digitalio
import microcontroller
from neopixel_write import neopixel_write

from mastermind.config.settings import MOST_BYTES, POWER_UP_MS, Settings
from mastermind.typenames import const

_FROM_END = const(2)
_GLOW = const(6)  # On every channel this is a faint white, whatever their order: under 2 mA.
# These run the Pico, and have no header pin.
_INSIDE_A_PICO = const(("GP23", "GP24", "GP25", "A3", "SMPS_MODE", "VBUS_SENSE", "VOLTAGE_MONITOR"))


def switch_on() -> tuple[Settings, digitalio.DigitalInOut | None]:
    """Returns the settings and any power pin, which must stay claimed for the pixel to stay lit."""
    settings = Settings(_settings_file(), board_pins())
    return settings, _light_one_pixel(settings)


def _settings_file() -> bytes:
    """One byte over the limit is enough for the file to be refused."""
    try:
        with open("settings.toml", "rb") as file:
            size = file.seek(0, _FROM_END)  # `read` takes as much heap as it is asked for.
            file.seek(0)
            return file.read(min(size, MOST_BYTES + 1))
    except OSError:
        return b""


def board_pins() -> dict[str, object]:
    """The pins that settings may name."""
    hidden = _INSIDE_A_PICO if board.board_id.startswith("raspberry_pi_pico") else ()
    return {
        name: pin
        for name, pin in board.__dict__.items()  # dir(board) would take 20 ms.
        if isinstance(pin, microcontroller.Pin) and name not in hidden
    }


def _light_one_pixel(settings: Settings) -> digitalio.DigitalInOut | None:
    power = None
    if settings.power_pin:
        power = digitalio.DigitalInOut(getattr(board, settings.power_pin))
        power.switch_to_output(not settings.fault)
    if not settings.fault:
        pin = digitalio.DigitalInOut(getattr(board, settings.pixel_pin))
        pin.switch_to_output()
        if power:
            time.sleep(POWER_UP_MS / 1000)  # Nothing else is running yet.
        glow = bytes([max(_GLOW, settings.least_level)]) * 3
        neopixel_write(pin, glow + bytes(len(settings.pixel_order) - 3))
        pin.deinit()
    return power
