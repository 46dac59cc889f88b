"""A virtual Pico at the far end of a pseudo-terminal."""

import os
import select

import pytest
from serial import Serial

from host_sim.board import SimulatedBoard

_STEP_MS = 5


def pseudo_terminal():
    if not hasattr(os, "openpty"):
        pytest.skip("this system has no pseudo-terminals")
    try:
        return os.openpty()
    except OSError as error:
        pytest.skip(f"no pseudo-terminal is available: {error}")


def waiting(descriptor, wait=0):
    ready = descriptor is not None and select.select([descriptor], [], [], wait)[0]
    return os.read(descriptor, 4096) if ready else b""


class Cable:
    """The Pico runs only inside `step`, so a test chooses the moment of each mishap."""

    def __init__(self, settings=b"", nvm=b""):
        self._far_end, self._near_end = pseudo_terminal()
        self.name = os.ttyname(self._near_end)
        Serial(self.name).close()  # This turns off the pseudo-terminal's own echo.
        self.board = SimulatedBoard(settings, nvm, seed=1)
        self.pico = self.board.pico
        self.pico.serial.connected = False
        self.board.settle()
        self.pico.on_text.append(self._hear)
        self.sent = self.heard = b""
        self.unknown_commands = ()  # The game takes these for nonsense, as an old one would.
        self.garble = str  # What the cable does to the Pico's text.
        self._mishaps = []

    @property
    def memory(self):
        return bytes(self.pico.nvm.data)

    def play(self, *lines):
        for line in lines:
            self.pico.serial.connected = True
            self.board.type(line)
        self.pico.serial.connected = False
        self.pico.run(_STEP_MS)
        self.heard = b""

    def when(self, condition, mishap):
        """The mishap comes once, before the Pico reads what was last sent."""
        self._mishaps.append((condition, mishap))

    def step(self):
        data = waiting(self._far_end)
        self.sent += data
        for condition, mishap in list(self._mishaps):
            if condition():
                self._mishaps.remove((condition, mishap))
                mishap()
        for word in self.unknown_commands:
            data = data.replace(word, word.replace(b"o", b"~"))
        if data and self._far_end is not None:
            self.pico.send(data)
        self.pico.run(_STEP_MS)

    def print(self, data):
        """Send text as CircuitPython itself does."""
        if self._far_end is not None:
            os.write(self._far_end, data)

    def unplug(self):
        self.pico.serial.connected = False
        if self._far_end is not None:
            os.close(self._far_end)
        self._far_end = None

    def close(self):
        self.unplug()
        os.close(self._near_end)

    def serial(self, **options):
        return _UsbSerial(self, **options | {"timeout": 0})

    def _hear(self, text):
        self.heard += text.encode()
        self.print(self.garble(text).replace("~", "o").encode())


class _UsbSerial(Serial):
    """Adds the DTR that a pseudo-terminal lacks, and runs the Pico whenever it is read."""

    def __init__(self, cable, **options):
        self._cable = cable
        super().__init__(**options)

    def _reconfigure_port(self, force_update=False):
        super()._reconfigure_port(force_update)
        self._cable.pico.serial.connected = True  # The system raises DTR before pyserial has a say.
        self._cable.pico.run(100)

    def _update_dtr_state(self):
        self._cable.pico.serial.connected = self.dtr

    def read(self, size=1):
        self._cable.step()
        return super().read(size)

    def close(self):
        if self.is_open:
            self._cable.pico.serial.connected = False
        super().close()
