"""`connect` against the virtual Pico over a pseudo-terminal, and against made-up port lists."""

import errno
import os
import select
import subprocess
import sys
import time

import pytest
from serial import Serial, SerialException
from serial.tools.list_ports_common import ListPortInfo

from host_sim.board import SimulatedBoard
from host_sim.errors import UserError
from host_sim.port import connect as module
from host_sim.port.connect import connect
from tests import ROOT

PATIENCE_S = 60  # Only turns a hang into a failure.
PROGRAM = """
import sys
from host_sim.port.connect import connect
from host_sim.errors import UserError
try:
    connect(sys.argv[1], follow="--follow" in sys.argv)
except UserError as error:
    sys.exit(str(error))
"""
TITLE = "\x1b]0;\N{SNAKE}code.py | 10.2.1\x1b\\".encode()


def pseudo_terminal():
    if not hasattr(os, "openpty"):
        pytest.skip("this system has no pseudo-terminals")
    try:
        return os.openpty()
    except OSError as error:
        pytest.skip(f"no pseudo-terminal is available: {error}")


class Bench:
    """`connect` in a process of its own, with a virtual Pico at the far end of its port."""

    def __init__(self, piped=None, settings=b"", options=()):
        self.cable, self.port = pseudo_terminal()
        self.keyboard, self.terminal = pseudo_terminal()
        self.pico = SimulatedBoard(settings, seed=1).pico
        self.pico.serial.connected = False
        self.pico.run(50)
        self.pico.on_text.append(lambda text: os.write(self.cable, text.encode()))
        self.out = self.err = self.sent = b""
        self.process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, os.ttyname(self.port), *options],
            stdin=self.terminal if piped is None else subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=ROOT,
        )
        if piped is not None:
            self.process.stdin.write(piped)
            self.process.stdin.close()
        self.until(lambda: b"Connected" in self.err)
        os.write(self.cable, TITLE)
        self.pico.serial.connected = True  # What DTR does on a real port.

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, (self.out, self.err)
            if data := self._waiting(self.cable):
                self.sent += data
                self.pico.send(data)
            self.pico.run(5)
            self.out += self._waiting(self.process.stdout.fileno())
            self.err += self._waiting(self.process.stderr.fileno(), 0.001)

    def type(self, keys):
        os.write(self.keyboard, keys)

    def unplug(self):
        self.pico.serial.connected = False
        os.close(self.cable)
        self.cable = None

    def finish(self):
        self.until(lambda: self.process.poll() is not None)
        self.out += self.process.stdout.read()
        self.err += self.process.stderr.read()
        assert b"Traceback" not in self.err
        return self.process.returncode

    def terminal_echoes(self):
        import termios

        return bool(termios.tcgetattr(self.terminal)[3] & termios.ECHO)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self.process.stderr.close()
        for descriptor in (self.cable, self.port, self.keyboard, self.terminal):
            if descriptor is not None:
                os.close(descriptor)

    @staticmethod
    def _waiting(descriptor, wait=0):
        ready = descriptor is not None and select.select([descriptor], [], [], wait)[0]
        return os.read(descriptor, 4096) if ready else b""


@pytest.mark.parametrize("key", [b"\x03", b"\x1d"], ids=["ctrl-c", "ctrl-]"])
def test_a_maker_sees_the_warnings_plays_and_leaves_the_game_running(key):
    with Bench(settings=b"MASTERMIND_BRIGHTNES = 5\n") as bench:
        bench.until(lambda: b"ready" in bench.out)
        assert b"MASTERMIND_BRIGHTNES" in bench.out.partition(b"ready")[0]
        assert b"Ctrl-C leaves" in bench.err
        assert not bench.terminal_echoes()
        bench.type(b"score RGBY RGYX\x7fB\r")
        bench.until(lambda: b"\nscore BBww" in bench.out)
        bench.type(key)
        assert bench.finish() == 0
        assert bench.pico.running
        assert bench.terminal_echoes()


@pytest.mark.parametrize("piped", [None, b""], ids=["keyboard", "no input"])
def test_follow_captions_the_buttons_in_sentences(piped):
    with Bench(piped, options=["--follow"]) as bench:
        bench.until(lambda: b"Your row is empty." in bench.out)
        bench.pico.set_pin("GP9", True)
        bench.until(lambda: b"Your row: green." in bench.out)
        assert b"Guess the secret." in bench.out
        assert b"screen" not in bench.out
        assert b"follow" not in bench.out


def test_ctrl_t_interrupts_the_board():
    with Bench() as bench:
        bench.type(b"\x14")
        bench.until(lambda: not bench.pico.running)
        assert bench.sent == b"\x03"


def test_unplugging_is_explained_and_the_terminal_is_restored():
    with Bench() as bench:
        bench.until(lambda: b"ready" in bench.out)
        bench.unplug()
        assert bench.finish() == 1
        assert b"unplugged" in bench.err
        assert bench.terminal_echoes()


def test_piped_input_is_answered_to_the_end_without_echoes():
    lines = b"strategy knuth\r\nbreak RGBY\n" + b"left\n" * 60 + b"RGBY"
    with Bench(piped=lines) as bench:
        assert bench.finish() == 0
    replies = [line.partition(" #")[0] for line in bench.out.decode().splitlines()]
    assert [reply for reply in replies if not reply.startswith(" ")] == [
        *("ready", "strategy knuth", "ready"),
        *["left 1296"] * 60,
        *("answer BBBB", "won 1"),
    ]


def test_an_empty_pipe_prints_just_the_greeting():
    with Bench(piped=b"") as bench:
        assert bench.finish() == 0
    *warnings, last = bench.out.splitlines()
    assert all(line.startswith(b" warning") for line in warnings)
    assert last.startswith(b"ready")


def test_a_pipe_fails_if_the_game_stops():
    with Bench(piped=b"left\n") as bench:
        bench.pico.power_off()
        os.write(bench.cable, b"ready\r\n\r\nCode stopped by auto-reload. Reloading soon.\r\n")
        assert bench.finish() == 1
        assert b"stopped before" in bench.err


@pytest.fixture
def silent_port():
    cable, port = pseudo_terminal()
    yield cable, os.ttyname(port)
    os.close(cable)
    os.close(port)


@pytest.fixture
def piped_left(tmp_path, monkeypatch):
    (tmp_path / "input").write_text("left\n")
    with (tmp_path / "input").open() as lines:
        monkeypatch.setattr(sys, "stdin", lines)
        yield


def test_a_pipe_sends_nothing_to_a_board_that_never_greets(silent_port, piped_left, monkeypatch):
    cable, name = silent_port
    monkeypatch.setattr(module, "_START_UP_S", 0.1)
    with pytest.raises(UserError, match="not running"):
        connect(name)
    assert not select.select([cable], [], [], 0)[0]


def test_a_port_that_another_connect_holds_is_busy(silent_port):
    _, name = silent_port
    with Serial(name, exclusive=True), pytest.raises(UserError, match="in use"):
        connect(name)


class UsbPort:
    """A port with DTR, which a pseudo-terminal lacks. As with pyserial, opening discards input."""

    def __init__(self, **_):
        self.pico = SimulatedBoard(b"MASTERMIND_BRIGHTNES = 5\n").pico
        self.received = bytearray()
        self.pico.on_text.append(lambda text: self.received.extend(text.encode()))
        self.write = self.pico.send
        self.is_open, self._dtr = False, True

    def open(self):
        self.pico.run(500)  # The system raises DTR before pyserial has a say.
        self.received.clear()
        self.is_open = True
        self.dtr = self._dtr

    def _set_dtr(self, level):
        self._dtr = level
        if self.is_open:
            self.pico.serial.connected = level

    dtr = property(fset=_set_dtr)
    in_waiting = property(lambda self: len(self.received))

    def read(self, size):
        self.pico.run(5)
        data, self.received[:size] = bytes(self.received[:size]), b""
        return data

    def read_all(self):
        return self.read(self.in_waiting)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass


def test_warnings_are_not_lost_to_the_opening_of_the_port(piped_left, monkeypatch, capsys):
    monkeypatch.setattr(module, "Serial", UsbPort)
    connect("usb")
    assert capsys.readouterr().out.count("unknown key") == 1


def refuse_with(monkeypatch, error):
    def refuse(_):
        raise error

    monkeypatch.setattr(Serial, "open", refuse)


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (SerialException(errno.EACCES, "could not open port"), "usermod -aG dialout"),
        (SerialException(errno.EBUSY, "could not open port"), "in use"),
        (SerialException("could not open port 'COM3': PermissionError(13, 'Denied')"), "in use"),
        (SerialException("could not open port 'COM3': FileNotFoundError(2, 'No')"), "no port"),
    ],
)
def test_a_port_that_will_not_open_is_explained(error, advice, tmp_path, monkeypatch):
    refuse_with(monkeypatch, error)
    with pytest.raises(UserError, match=advice):
        connect(str(tmp_path / "port"))


def test_a_missing_port_and_a_plain_file_are_refused(tmp_path):
    with pytest.raises(UserError, match="no port"):
        connect(str(tmp_path / "port"))
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(UserError, match="as a serial port"):
        connect(str(tmp_path / "notes"))
    assert (tmp_path / "notes").read_text() == "mine"


def port(device, vid=0x239A, pid=0x80F4, **details):
    info = ListPortInfo(device, skip_link_detection=True)
    vars(info).update(vid=vid, pid=pid, **details)
    return info


def search(monkeypatch, *ports):
    """What `connect` says with these ports, all of them busy so that it names its choice."""
    monkeypatch.setattr(module.list_ports, "comports", lambda: list(ports))
    refuse_with(monkeypatch, SerialException(errno.EBUSY, "busy"))
    with pytest.raises(UserError) as caught:
        connect(None)
    return str(caught.value)


BUILT_IN, ARDUINO = port("A0", None, None), port("A1", 0x2341, 0x43)
DEBUG_PROBE = port("A2", 0x2E8A, 0x000C)


@pytest.mark.parametrize(
    "board",
    [
        port("B"),
        port("B", pid=0x8120),
        port("B", 0x2E8A, 0x000B),
        port("B", pid=0x8162),
        port("B", 0x1209, 1, interface="CircuitPython CDC control"),
    ],
    ids=["pico", "pico-w", "pico-2", "pico-2-w", "clone"],
)
def test_a_board_is_found_among_other_ports(board, monkeypatch):
    assert search(monkeypatch, BUILT_IN, ARDUINO, DEBUG_PROBE, board).startswith("B is in use")


@pytest.mark.parametrize(
    ("console", "data"),
    [
        ({"interface": "CircuitPython CDC control"}, {"interface": "CircuitPython CDC2 control"}),
        ({"location": "1-2:x.0"}, {"location": "1-2:x.2"}),
    ],
)
def test_a_boards_data_port_is_passed_over(console, data, monkeypatch):
    ports = port("P3", serial_number="E6", **data), port("P4", serial_number="E6", **console)
    assert search(monkeypatch, *ports).startswith("P4 is in use")


def test_two_boards_are_offered_as_commands(monkeypatch):
    said = search(monkeypatch, port("P3", serial_number="E6"), port("P4", serial_number="E7"))
    assert "2 boards" in said
    assert "mastermind connect P3" in said
    assert "mastermind connect P4" in said


def test_no_board_is_explained(monkeypatch):
    assert "cable that carries data" in search(monkeypatch)
    said = search(monkeypatch, BUILT_IN, ARDUINO)
    assert "connect A1" in said
    assert "A0" not in said
    assert "MicroPython" in search(monkeypatch, port("P3", 0x2E8A, 0x0005))
