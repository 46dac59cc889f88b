"""Finding a board among made-up ports, and opening a port that may refuse."""

import errno
import sys

import pytest
from serial import Serial, SerialException
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from host_sim.errors import UserError
from host_sim.port.finding import find_port
from host_sim.port.link import open_link


def refusal(name):
    with pytest.raises(UserError) as caught, open_link(str(name)):
        pass
    return str(caught.value)


def test_a_port_that_another_command_holds_is_busy(plug_in):
    name = plug_in().name
    with open_link(name):
        assert "in use" in refusal(name)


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
    def refuse(_):
        raise error

    monkeypatch.setattr(Serial, "open", refuse)
    assert advice in refusal(tmp_path / "port")


def test_a_missing_port_and_a_plain_file_are_refused(tmp_path):
    assert "no port" in refusal(tmp_path / "port")
    (tmp_path / "notes").write_text("mine")
    assert "as a serial port" in refusal(tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"


def port(device, vid=0x239A, pid=0x80F4, interface="CircuitPython CDC control"):
    info = ListPortInfo(device, skip_link_detection=True)
    vars(info).update(vid=vid, pid=pid, interface=interface)
    return info


@pytest.fixture
def search(monkeypatch):
    """The port that is chosen from these, or else the reason why none is."""
    if sys.platform != "linux":
        pytest.skip("elsewhere the toolkit lists the ports without pyserial")

    def search(*ports):
        monkeypatch.setattr(list_ports, "comports", lambda: list(ports))
        try:
            return find_port()
        except UserError as error:
            return str(error)

    return search


BUILT_IN, ARDUINO = port("A0", None, None, None), port("A1", 0x2341, 0x43, None)
DEBUG_PROBE = port("A2", 0x2E8A, 0x000C, "CDC-ACM UART Interface")


@pytest.mark.parametrize(
    "board",
    [port("B"), port("B", 0x2E8A, 0x000B), port("B", 0x1209, 1)],
    ids=["pico", "pico-2", "clone"],
)
def test_a_board_is_found_among_other_ports(board, search):
    assert search(BUILT_IN, ARDUINO, DEBUG_PROBE, board) == "B"


def test_a_boards_data_port_is_passed_over(search):
    assert search(port("P3", interface="CircuitPython CDC2 control"), port("P4")) == "P4"


def test_two_boards_are_both_named(search):
    first, *listed = search(port("P4"), port("P3")).splitlines()
    assert "2 boards" in first
    assert [line.split()[0] for line in listed] == ["P3", "P4"]


def test_no_board_is_explained(search):
    assert "cable that carries data" in search()
    said = search(BUILT_IN, ARDUINO)
    assert "A1" in said
    assert "A0" not in said
    assert "MicroPython" in search(port("P3", 0x2E8A, 0x0005, "Board CDC"))
