"""The board refuses an unsafe `probe` line by itself, and always goes back to its game."""

import pytest

from host_sim.board import SimulatedBoard
from host_sim.pico import PICO_PINS
from tests.builds import BUILDS
from tests.player import Player


def probe(board, *lines):
    """The last line's reply."""
    for line in lines:
        board.type(f"probe {line}")
        board.wait(200)
    return board.read()[-1]


@pytest.fixture
def probing(player):
    probe(player, "begin")
    return player


@pytest.mark.parametrize("build", BUILDS)
def test_it_lets_go_of_every_pin_and_the_game_goes_on_afterwards(build):
    player = Player(BUILDS[build])
    player.ask("break RGBY", "RRGG")
    assert len(probe(player, "begin").split()) == 1 + 26
    assert not player.pico.pins.outputs
    assert not any(player.pico.wire)
    probe(player, "end")
    assert player.enter("RGBY") == ["answer BBBB", "won 2"]


def test_the_pins_inside_a_pico_are_never_touched():
    inside = ("GP23 SMPS_MODE", "GP24 VBUS_SENSE", "GP25", "A3 VOLTAGE_MONITOR")
    board = SimulatedBoard(pin_names=PICO_PINS + inside)
    board.settle()
    probe(board, "begin")
    assert board.pico.pins.claimed == {pin.split()[0] for pin in PICO_PINS[:-1]}
    for line in ("vouch GP23", "light GP24", "power GP25", "light A3", "light LED"):
        assert "not one of this board's free pins" in probe(board, line)


@pytest.mark.parametrize("line", ["light GP4", "power GP4"])
@pytest.mark.parametrize(
    ("kind", "item"),
    [
        ("grounded", "GP4"),
        ("at_3v3", "GP4"),
        ("joined", frozenset(("GP4", "GP5"))),
        ("diodes", ("GP4", "GP5")),
        ("diodes", ("GP5", "GP4")),
    ],
)
def test_a_pin_that_is_tied_or_joined_is_not_driven(probing, line, kind, item):
    pins, driven = probing.pico.pins, []
    getattr(pins, kind).add(item)
    pins.on_drive.append(lambda _: driven.extend(pins.outputs))
    assert "so it was not driven" in probe(probing, line)
    assert not driven


def test_data_is_not_sent_into_the_power_pin(probing):
    assert probe(probing, "power GP4", "light GP4") == "error GP4 powers the LEDs"
    probing.pico.join_pins("GP4", "GP5", True)
    assert "GP5 is held at 1" in probe(probing, "light GP5")


@pytest.mark.parametrize(("rail", "name"), [("grounded", "ground"), ("at_3v3", "a supply")])
def test_a_pin_vouched_for_wrongly_is_let_go_at_once_and_gets_no_frame(probing, rail, name):
    pins, frames = probing.pico.pins, []
    getattr(pins, rail).add("GP4")
    pins.shorts = []
    probing.pico.on_frame.append(frames.append)
    assert probe(probing, "vouch GP4", "light GP4") == f"error GP4 is wired straight to {name}"
    assert (pins.outputs, frames) == ({}, [])
    pins.shorts = None
    assert "so it was not driven" in probe(probing, "light GP4")


def test_a_frame_that_could_draw_too_much_is_refused(probing):
    assert "add up to 510" in probe(probing, "add 255 0 1", "add 1 4095", "light GP4")
    assert probe(probing, "add 255 0 1", "light GP4") == "done"
    assert probing.pico.wire == b"\xff\xff" + bytes(4094)


@pytest.mark.parametrize("line", ["add 256 0", "add 1 4096", "add 1 -1", "add", "light", "x y"])
def test_a_bad_line_is_refused(probing, line):
    assert probe(probing, line) == "error that is not a probe line"


def test_a_silent_terminal_gets_its_game_back(probing):
    probing.pico.least_nap_ms = 500
    probing.wait(58_000)
    assert not probing.read()
    probing.wait(5000)
    assert probing.read()[-1].startswith("ready")


def test_only_setups_own_line_stops_the_game(player):
    assert player.ask("probe", "probe light GP4") == ["error probe is for mastermind setup"] * 2
