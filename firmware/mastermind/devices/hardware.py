"""Everything wired to the Pico, claimed once at power-on."""

import os

import board
import microcontroller
import pwmio
import usb_cdc
from digitalio import DigitalInOut

from mastermind.config.settings import Settings
from mastermind.devices.buttons import Buttons, single_buttons
from mastermind.devices.pixels import Pixels
from mastermind.typenames import const

_PORT_BUFFER = const(256)
_MOST_READ = const(64)


class Piezo:
    def __init__(self, name: str) -> None:
        self.pwm = pwmio.PWMOut(getattr(board, name), duty_cycle=0, variable_frequency=True)
        self.hertz = 0

    def sound(self, hertz: int) -> None:
        if hertz != self.hertz:
            self.hertz = hertz
            if hertz:
                self.pwm.frequency = hertz
            self.pwm.duty_cycle = 0x8000 if hertz else 0


class Port:
    """The USB serial port, used so that it can never block."""

    def __init__(self) -> None:
        self._serial = usb_cdc.console  # None if boot.py turned the console off.
        if self._serial is not None:
            self._serial.timeout = 0

    def connected(self) -> bool:
        return self._serial is not None and self._serial.connected

    def read(self) -> bytes:
        # Not sys.stdin, which doubles CRLF and blocks on a stray non-ASCII byte.
        if self._serial is None or not self._serial.in_waiting:
            return b""
        return self._serial.read(min(self._serial.in_waiting, _MOST_READ))

    def room(self) -> int:
        """`print` spins if given more than this while the reader has stalled."""
        return 0 if self._serial is None else _PORT_BUFFER - self._serial.out_waiting

    def write(self, text: str) -> None:
        print(text, end="")


class Hardware:
    def __init__(self, settings: Settings, power: DigitalInOut | None) -> None:
        self.settings = settings
        self.port = Port()
        self.nvm: bytearray = microcontroller.nvm  # type: ignore[assignment]
        # With a fault no pin is touched, since any of them may be the wrong one.
        self.buttons = Buttons(None, [])
        self.pixels: Pixels | None = None
        self.piezo: Piezo | None = None
        if settings.fault:
            return
        # Only a board that has a keypad pays the time and heap to load its code.
        if settings.keypad_keys:
            from mastermind.devices.matrix import Matrix

            self.buttons = Matrix(settings)
        else:
            self.buttons = single_buttons(settings)
        self.pixels = Pixels(settings, power)
        if settings.piezo_pin:
            self.piezo = Piezo(settings.piezo_pin)

    def random(self, limit: int) -> int:
        return int.from_bytes(os.urandom(3), "little") % limit

    def turn_off(self) -> None:
        if self.piezo:
            self.piezo.sound(0)
        if self.pixels:
            self.pixels.turn_off()
