"""Opens the serial console of a real board."""

from __future__ import annotations

import errno
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from serial import Serial
from serial.tools import list_ports, miniterm
from serial.tools.list_ports_common import ListPortInfo

from host_sim.errors import UserError
from host_sim.port.captioning import Captioning

_ADAFRUIT, _RASPBERRY_PI = 0x239A, 0x2E8A  # USB vendors. Only the Pico 2 uses the second.
_PICO_2, _MICROPYTHON = (_RASPBERRY_PI, 0x000B), (_RASPBERRY_PI, 0x0005)
_BAUD = 115_200  # USB ignores it, except that 1200 sends a board to its bootloader.
_POLL_S = 0.05
_HANG_UP_S = 0.25
_START_UP_S = 20.0

_CTRL_C, _CTRL_T = b"\x03", b"\x14"
_LEAVE = re.compile(rb"[\x03\x1d]")  # Ctrl-C, and the Ctrl-] of other serial terminals.
_KEYS = "Ctrl-C leaves. Ctrl-T stops the game for Python's prompt, and Ctrl-D starts it again."

# The board answers lines in order, and refuses this one by name, changing nothing. So its refusal
# marks the end of the replies, however long a search stays silent.
_END_MARK = "end-of-input"
_LAST_LINE = f"strategy {_END_MARK}\r".encode()
_WINDOW_TITLE = re.compile(r"\x1b\].*?\x1b\\")  # CircuitPython sends one whenever it likes.
_STOPPED = ("Code done running", "Code stopped by auto-reload", " warning: restarted after")


def connect(port: str | None, follow: bool = False) -> None:
    """Talk to the board at `port`, or to the one that is plugged in, until the person leaves.

    With `follow`, also say in sentences what its lights show.
    """
    name = port or _find_port()
    with suppress(KeyboardInterrupt, BrokenPipeError), _open(name) as board:
        _ask_for_greeting(board)
        captioning = Captioning(lambda data: _send(board, data))

        def receive() -> bytes:
            return captioning.filter(_receive(board)) if follow else _receive(board)

        if sys.stdin.isatty():
            _converse(board, receive)
        else:
            _answer_pipe(board, receive, stay_if_empty=follow)


def _find_port() -> str:
    ports = sorted(list_ports.comports())
    consoles: dict[str, ListPortInfo] = {}
    # A boot.py can give a board a second port, for data. The console is the first.
    for port in sorted(ports, key=lambda port: ("CDC2" in _interface(port), port.location or "")):
        if _is_circuitpython(port):
            consoles.setdefault(port.serial_number or port.device, port)
    boards = sorted(consoles.values())
    if len(boards) == 1:
        return boards[0].device
    if boards:
        raise UserError(
            f"found {len(boards)} boards. Unplug all but one, or choose:{_commands(boards)}"
        )
    if any((port.vid, port.pid) == _MICROPYTHON for port in ports):
        raise UserError(
            "the board runs MicroPython. Install CircuitPython as hardware/build.md says, then "
            "run `mastermind deploy`."
        )
    others = [port for port in ports if port.vid is not None]
    raise UserError(
        "found no CircuitPython board. Plug it in with a cable that carries data, without holding "
        "BOOTSEL, and retry once CIRCUITPY appears."
        + (f" Or choose another USB port:{_commands(others)}" if others else "")
    )


def _interface(port: ListPortInfo) -> str:
    return port.interface or ""  # Windows never names it.


def _is_circuitpython(port: ListPortInfo) -> bool:
    named = _interface(port).startswith("CircuitPython")
    return named or port.vid == _ADAFRUIT or (port.vid, port.pid) == _PICO_2


def _commands(ports: Iterable[ListPortInfo]) -> str:
    return "".join(f"\n  mastermind connect {port.device}  ({port.description})" for port in ports)


def _open(name: str) -> Serial:
    board = Serial(baudrate=_BAUD, timeout=_POLL_S, exclusive=True)
    board.port, board.dtr = name, False
    try:
        board.open()
    except OSError as error:
        raise UserError(_why_not_open(name, error)) from error
    return board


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


def _ask_for_greeting(board: Serial) -> None:
    """The board prints its warnings when DTR rises, and opening a port discards such early text.

    So DTR stays low until the board has noticed, and rises once we are listening.
    """
    with suppress(OSError):  # A pseudo-terminal has no DTR.
        board.dtr = False
        time.sleep(_HANG_UP_S)
        board.read_all()
        board.dtr = True


def _converse(board: Serial, receive: Callable[[], bytes]) -> None:
    # Only miniterm's console is used. Its terminal ends in a traceback when a board is unplugged.
    console = miniterm.Console()
    left = threading.Event()

    def send_keys() -> None:
        while keys := _keys(console):
            typed, *after_leaving = _LEAVE.split(keys)
            _send(board, typed.replace(b"\n", b"\r").replace(_CTRL_T, _CTRL_C))
            if after_leaving:
                break
        left.set()

    console.setup()
    try:
        print(f"Connected to {board.port}.\n{_KEYS}", file=sys.stderr, flush=True)
        _in_background(send_keys)
        while not left.is_set():
            console.write_bytes(receive())
    finally:
        console.cleanup()
        print(file=sys.stderr)


def _answer_pipe(board: Serial, receive: Callable[[], bytes], stay_if_empty: bool) -> None:
    """Send all of standard input, and print the replies without their echoes."""

    def send_lines() -> None:
        last = b""
        while data := _input():
            _send(board, last := data)
        if last or not stay_if_empty:
            _send(board, _LAST_LINE if last[-1:] in b"\r\n" else b"\r" + _LAST_LINE)

    print(f"Connected to {board.port}.", file=sys.stderr, flush=True)
    deadline = time.monotonic() + _START_UP_S
    greeted, unfinished = False, b""
    # Nothing is sent before the greeting, or Python's prompt might run it.
    while greeted or time.monotonic() < deadline:
        *lines, unfinished = (unfinished + receive()).split(b"\n")
        for raw in lines:
            line = _WINDOW_TITLE.sub("", raw.decode("ascii", "replace")).rstrip()
            if line.startswith("error") and _END_MARK in line:
                return
            if not line.startswith(">"):
                print(line.replace("\ufffd", "?"), flush=True)
            if greeted and line.startswith(_STOPPED):
                raise UserError("the game stopped before it had answered all of the input.")
            if not greeted and line.startswith("ready"):
                greeted = True
                _in_background(send_lines)
    raise UserError(
        f"the game is not running on {board.port}, so nothing was sent. Plug the board in again, "
        "or run `mastermind deploy`."
    )


def _in_background(work: Callable[[], None]) -> None:
    threading.Thread(target=work, daemon=True).start()  # A wait for input cannot be cancelled.


def _keys(console: miniterm.Console) -> bytes:
    if sys.platform == "win32":
        return str(console.getkey()).encode(errors="replace")  # type: ignore[func-returns-value]
    return _input()


def _input() -> bytes:
    """Unbuffered, as Python aborts at exit if a thread is still waiting inside sys.stdin."""
    try:
        return os.read(sys.stdin.fileno(), 256)
    except OSError:
        return b""


def _send(board: Serial, data: bytes) -> None:
    # The reader reports a lost board. pyserial raises TypeError if it is closed in mid-write.
    with suppress(OSError, TypeError):
        board.write(data)


def _receive(board: Serial) -> bytes:
    try:
        return board.read(board.in_waiting or 1)
    except OSError as error:
        raise UserError(
            f"lost {board.port}: the board was unplugged or reset, or another program took the "
            "port. Run `mastermind connect` again."
        ) from error
