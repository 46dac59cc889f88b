"""CircuitPython's built-in modules, for MicroPython. The page and tests/micropython share them."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Stub:
    def __init__(self, **names: object) -> None:
        for name, value in names.items():
            setattr(self, name, value)


class Console:
    connected, stalled, out_waiting, incoming = True, False, 0, b""

    @property
    def in_waiting(self) -> int:
        return len(self.incoming)

    def read(self, size: int) -> bytes:
        data, self.incoming = self.incoming[:size], self.incoming[size:]
        return data


class Wiring:
    """What the stubs read and write. Making one installs them."""

    def __init__(self, nvm: bytearray, ticks_ms: "Callable[[], int]") -> None:
        self.nvm, self.serial, self.ticks_ms = nvm, Console(), ticks_ms
        self.down = 0  # A bit for each key that is down, as the scanner numbers them.
        self.wire = b""
        self.piezo: Any = Stub(frequency=0, duty_cycle=0)
        board = Stub(board_id="raspberry_pi_pico")
        for number in range(29):
            setattr(board, f"GP{number}", number)

        def keys(pins: "Any", columns: "Any" = (0,), **settings: object) -> _Keys:
            return _Keys(self, len(pins) * len(columns))

        modules: dict[str, Any] = sys.modules
        modules.update(
            __future__=Stub(annotations=None),
            board=board,
            digitalio=Stub(DigitalInOut=_Pin, Direction=Stub(OUTPUT=1), Pull=Stub(UP=1, DOWN=0)),
            keypad=Stub(Keys=keys, KeyMatrix=keys, Event=Stub),
            microcontroller=Stub(nvm=nvm, Pin=int),
            neopixel_write=Stub(neopixel_write=self.neopixel_write),
            pwmio=Stub(PWMOut=lambda pin, **settings: self.piezo),
            supervisor=Stub(ticks_ms=ticks_ms),
            usb_cdc=Stub(console=self.serial),
        )

    def neopixel_write(self, pin: object, data: bytes) -> None:
        self.wire = data


class _Pin:
    def __init__(self, pin: int) -> None:
        self.pin = pin

    def switch_to_output(self, value: bool = False) -> None:
        self.value = value

    def switch_to_input(self, pull: int) -> None:
        self.value = bool(pull)

    def deinit(self) -> None:
        pass


class _Keys:
    """A scanner and its queue in one. The loop looks at the keys each time one moves."""

    overflowed = False

    def __init__(self, wiring: Wiring, key_count: int) -> None:
        self.wiring, self.key_count, self.events = wiring, key_count, self
        self.down = 0  # The keys that the firmware has been told of.

    def get_into(self, event: "Any") -> bool:
        moved = self.down ^ self.wiring.down
        for key in range(self.key_count) if moved else ():
            if moved >> key & 1:
                self.down ^= 1 << key
                event.key_number, event.pressed = key, bool(self.down >> key & 1)
                event.timestamp = self.wiring.ticks_ms()
                return True
        return False

    def clear(self) -> None:
        pass

    def reset(self) -> None:
        self.down = 0
