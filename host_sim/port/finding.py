"""Finds the serial port of the board that is plugged in."""

from __future__ import annotations

from collections.abc import Iterable

from adafruit_board_toolkit import circuitpython_serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from host_sim.errors import UserError

_MICROPYTHON = (0x2E8A, 0x0005)  # Its USB vendor and product on a Pico.


def find_port() -> str:
    boards = sorted(circuitpython_serial.repl_comports())
    if len(boards) == 1:
        return boards[0].device
    if boards:
        raise UserError(
            f"found {len(boards)} boards. Unplug all but one, or name its port:{_listed(boards)}"
        )
    others = sorted(port for port in list_ports.comports() if port.vid is not None)
    if any((port.vid, port.pid) == _MICROPYTHON for port in others):
        raise UserError(
            "the board runs MicroPython. Install CircuitPython as hardware/build.md says, then "
            "run `mastermind deploy`."
        )
    raise UserError(
        "found no CircuitPython board. Plug it in with a cable that carries data, without holding "
        "BOOTSEL, and retry once CIRCUITPY appears."
        + (f" Or name another USB port:{_listed(others)}" if others else "")
    )


def _listed(ports: Iterable[ListPortInfo]) -> str:
    return "".join(f"\n  {port.device}  ({port.description})" for port in ports)
