"""An open serial port to a board: bytes in and out, with a clear error for each failure."""

from __future__ import annotations

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep

from serial import Serial

from host_sim.errors import UserError
from host_sim.port.finding import find_port

_BAUD = 115_200  # USB ignores it, except that 1200 sends a board to its bootloader.
_POLL_S = 0.05
_HANG_UP_S = 0.25


class Link:
    def __init__(self, name: str, serial: Serial) -> None:
        self.name, self._serial = name, serial

    def send(self, data: bytes) -> None:
        # `receive` reports a lost board. pyserial raises TypeError if it is closed in mid-write.
        with suppress(OSError, TypeError):
            self._serial.write(data)

    def receive(self) -> bytes:
        """What has arrived, which is nothing if a short wait brings nothing."""
        try:
            return self._serial.read(self._serial.in_waiting or 1)
        except OSError as error:
            raise UserError(
                f"lost {self.name}: the board was unplugged or reset, or another program took "
                "the port."
            ) from error


@contextmanager
def open_link(port: str | None) -> Iterator[Link]:
    """Open `port`, or that of the one board that is plugged in. A running game then greets."""
    name = port or find_port()
    serial = Serial(baudrate=_BAUD, timeout=_POLL_S, exclusive=True)
    serial.port, serial.dtr = name, False
    try:
        serial.open()
    except OSError as error:
        raise UserError(_why_not_open(name, error)) from error
    with serial:
        _ask_for_greeting(serial)
        yield Link(name, serial)


def _ask_for_greeting(serial: Serial) -> None:
    """The board prints its warnings when DTR rises, and opening a port discards such early text.

    So DTR stays low until the board has noticed, and rises once we are listening.
    """
    with suppress(OSError):  # A pseudo-terminal has no DTR.
        serial.dtr = False
        sleep(_HANG_UP_S)
        serial.read_all()
        serial.dtr = True


def _why_not_open(name: str, error: OSError) -> str:
    # On Windows pyserial gives only text, and a busy port is a PermissionError.
    if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
        return f"there is no port {name}. Leave it out to search for the board."
    if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return (
            f"{name} is in use. Close the other program (Thonny, Mu, screen or another "
            "`mastermind connect`), or wait a few seconds if the board was just plugged in."
        )
    if error.errno == errno.EACCES:
        group = _group_of(name)
        return (
            f"you have no permission to open {name}. Join its group, {group} (on Linux: "
            f"`sudo usermod -aG {group} $USER`), then log out and in again."
        )
    return f"cannot open {name} as a serial port: {error.strerror or error}"


def _group_of(name: str) -> str:
    if sys.platform != "win32":
        with suppress(OSError, KeyError):
            if (group := Path(name).group()) != "root":
                return group
    return "dialout"
