"""CircuitPython's built-in modules, stubbed over one virtual Pico."""

from __future__ import annotations
import __future__

import array
import binascii
import math
import os
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from types import CodeType, SimpleNamespace
from typing import Any
from unittest import mock

from host_sim.pico._keypad import Scanner, keypad_module
from host_sim.pico._parts import Nvm, Serial
from host_sim.pico._pins import Pins

_PIXEL_BYTE_MICROS = 10


@dataclass(frozen=True)
class _Pin:
    """`microcontroller.Pin`."""

    id: str


@dataclass(frozen=True)
class Chip:
    """What the built-in modules can reach of the Pico that they run on."""

    pins: Pins
    nvm: Nvm
    serial: Serial
    scanners: list[Scanner]
    spend: Callable[[int], None]  # Lets this many microseconds pass.
    sleep: Callable[[float], None]
    ticks_ms: Callable[[], int]
    random_bytes: Callable[[int], bytes]
    send_pixels: Callable[[str, bytes], None]
    sound: Callable[[int], None]
    reload: Callable[[], None]


def built_in_modules(chip: Chip) -> dict[str, Any]:
    def neopixel_write(pin: Any, data: bytes) -> None:
        chip.send_pixels(pin._pin.name, bytes(data))
        chip.spend(len(data) * _PIXEL_BYTE_MICROS)

    stub, named = SimpleNamespace, chip.pins.by_name
    board_id = "raspberry_pi_pico" if "GP0" in named else "virtual"
    return {
        "__future__": __future__,
        "array": array,
        "binascii": binascii,
        "board": stub(board_id=board_id, **{name: _Pin(pin) for name, pin in named.items()}),
        "digitalio": _digitalio(chip),
        "gc": stub(collect=lambda: None, mem_free=lambda: 0),  # A laptop has no such heap.
        "keypad": keypad_module(chip.pins, chip.scanners, chip.ticks_ms),
        "math": stub(log=math.log),
        "microcontroller": stub(nvm=chip.nvm, Pin=_Pin),
        "micropython": stub(const=lambda value: value),
        "neopixel_write": stub(neopixel_write=neopixel_write),
        "os": stub(urandom=chip.random_bytes),
        "pwmio": stub(PWMOut=_pwm_class(chip)),
        "supervisor": stub(
            ticks_ms=chip.ticks_ms, reload=chip.reload, runtime=stub(autoreload=True)
        ),
        "sys": stub(implementation=stub(name="circuitpython", version=(10, 2, 1))),
        "time": stub(sleep=chip.sleep, monotonic_ns=time.perf_counter_ns),
        "traceback": stub(format_exception=traceback.format_exception),
        "usb_cdc": stub(console=chip.serial),
    }


@cache
def _blinka_digitalio() -> CodeType:
    path = str(metadata.distribution("adafruit-blinka").locate_file("digitalio.py"))
    with open(path, encoding="utf-8") as source:
        return compile(source.read(), path, "exec")


def _digitalio(chip: Chip) -> SimpleNamespace:
    """A private copy of Blinka's own digitalio, over this Pico's pins."""
    pins = chip.pins

    class Pin:
        IN, OUT, PULL_UP, PULL_DOWN, OPEN_DRAIN = range(5)

        def __init__(self, name: str) -> None:
            pins.claim(name)
            self.name = name
            self._mode, self._level = self.IN, 0

        def init(self, mode: int, pull: int | None = None) -> None:
            self._mode = mode
            if mode != self.IN:
                self._level = pins.outputs.get(self.name, 0)
            self._drive()
            pins.pull(self.name, None if pull is None else int(pull == self.PULL_UP))

        def value(self, level: int | None = None) -> int:
            if level is None:
                return pins.read(self.name)
            self._level = level
            self._drive()
            return level

        def _drive(self) -> None:
            floats = self._mode == self.IN or (self._mode == self.OPEN_DRAIN and self._level)
            pins.drive(self.name, None if floats else self._level)

        def deinit(self) -> None:
            pins.release(self.name)

    names: dict[str, Any] = {"__name__": "digitalio", "__file__": _blinka_digitalio().co_filename}
    # Or Blinka would drive the real pins of a computer that has some.
    with mock.patch.dict(os.environ, BLINKA_OS_AGNOSTIC="1"):
        exec(_blinka_digitalio(), names)
    names["Pin"] = Pin
    return SimpleNamespace(**names)


def _pwm_class(chip: Chip) -> type:
    class PWMOut:
        def __init__(self, pin: Any, *, duty_cycle: int = 0, variable_frequency: bool) -> None:
            chip.pins.claim(pin.id)
            self._pin, self.frequency = pin.id, 500
            self._duty_cycle = duty_cycle

        def deinit(self) -> None:
            chip.pins.release(self._pin)

        @property
        def duty_cycle(self) -> int:
            return self._duty_cycle

        @duty_cycle.setter
        def duty_cycle(self, duty_cycle: int) -> None:
            self._duty_cycle = duty_cycle
            chip.sound(self.frequency if duty_cycle else 0)

    return PWMOut
