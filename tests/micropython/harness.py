"""Runs the code.py of the current folder under MicroPython, over the page's stubs, with its "nvm".

Whenever the firmware naps, this prints a NAP line and obeys one line of standard input, so that
the tests themselves take none of the heap.
"""

import binascii
import builtins
import gc
import os
import sys

import ffi
import micropython
import uctypes
from stubs import Stub, Wiring


class PixelBuf:
    """Built into CircuitPython, where it takes none of the heap but its buffer."""

    def __init__(self, size, **settings):
        self._data = bytearray(3 * size)

    def __setitem__(self, index, colour):
        for at, shift in enumerate((8, 16, 0)):
            self._data[3 * index + at] = colour >> shift & 255

    def fill(self, colour):
        for index in range(len(self._data) // 3):
            self[index] = colour

    def show(self):
        self._transmit(self._data)


def ticks_ms():
    world.now += 1
    if world.least_free and world.now % 16 == 0:
        gc.collect()
        world.least_free = min(world.least_free, gc.mem_free())
    return (world.now // 4 - 65536) % (1 << 29)


def sleep(seconds):
    world.now += world.nap
    if world.now < world.until or seconds > 0.001:  # A longer sleep is for the LEDs' supply.
        return
    print("NAP")
    command, _, rest = sys.stdin.readline().rstrip("\n").partition(" ")
    if command == "type":
        wiring.serial.incoming = rest.encode() + b"\r"
    elif command == "down":
        keys, ms = rest.split()
        wiring.down, world.until = int(keys), world.now + 4 * int(ms)
    elif command == "nap":
        world.nap = 4 * int(rest)
    elif command == "wire":
        print(binascii.hexlify(wiring.wire).decode())
    elif command == "free":
        gc.collect()
        print(gc.mem_free())
    elif command == "least":  # The first of these starts the watch.
        gc.collect()
        world.least_free = world.least_free or gc.mem_free()
        print(world.least_free)
    elif command == "names":
        micropython.qstr_info()
    else:
        sys.exit()


def urandom(size):
    world.seed = (world.seed * 1103515245 + 12345) % (1 << 31)
    return (world.seed >> 7).to_bytes(size, "little")


def format_exception(error):
    sys.print_exception(error)
    sys.exit(1)


def flash():
    """On a Pico the nvm is no part of the heap."""
    nvm = uctypes.bytearray_at(ffi.open(None).func("p", "malloc", "i")(4096), 4096)
    with open("nvm", "rb") as file:
        file.readinto(nvm)
    return nvm


def import_and_collect(name, *arguments, load=__import__):
    """CircuitPython collects after loading each module, which keeps its heap compact."""
    known = name in sys.modules
    module = load(name, *arguments)
    if not known:
        gc.collect()
    return module


world = Stub(now=0, nap=8, until=0, seed=1, least_free=0)
wiring = Wiring(flash(), ticks_ms)
sys.path[:] = ["", "lib"]
sys.modules.update(
    adafruit_pixelbuf=Stub(PixelBuf=PixelBuf),
    os=Stub(urandom=urandom, listdir=os.listdir),
    time=Stub(sleep=sleep, monotonic_ns=lambda: ticks_ms() * 1_000_000),
    traceback=Stub(format_exception=format_exception),
)
builtins.__import__ = import_and_collect
__import__("code")
