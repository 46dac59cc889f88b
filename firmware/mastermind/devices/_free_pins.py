"""The pins that a person can wire to, and that nothing has claimed."""

from digitalio import DigitalInOut

from mastermind.devices.first_light import board_pins
from mastermind.typenames import const

# A board's other names, such as NEOPIXEL_POWER, are for parts of the board itself.
_NUMBERED = const(("GP", "D", "A", "IO"))
_NAMED = const(("SCK", "MOSI", "MISO", "TX", "RX", "SDA", "SCL"))


def header_pins() -> list[tuple[str, object]]:
    """Each name with its pin. Of a pin's several names, the best comes first."""
    pins, found = board_pins(), []
    for name in pins:
        kind = name.rstrip("0123456789")
        if kind in _NUMBERED and kind != name:
            found.append((_NUMBERED.index(kind), len(name), name))
        elif name in _NAMED:
            found.append((len(_NUMBERED), 0, name))
    return [(name, pins[name]) for _, _, name in sorted(found)]


def claim_free(pins: list[tuple[str, object]]) -> list[tuple[str, DigitalInOut]]:
    """Each is an input. The caller must release them."""
    claimed = []
    for name, pin in pins:
        try:
            claimed.append((name, DigitalInOut(pin)))  # type: ignore[arg-type]
        except ValueError:
            pass  # It is in use, perhaps under another name.
    return claimed
