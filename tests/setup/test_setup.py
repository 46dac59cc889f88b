"""`mastermind setup`, against virtual Picos whose owners answer from what they see."""

import os
import random
import sys
import tomllib

import pytest

from host_sim.errors import UserError
from host_sim.setup.person import Terminal
from mastermind.config.settings import Settings
from tests.builds import BUILDS
from tests.drive.drives import copies
from tests.effort import effort
from tests.setup.drawer import Parts, random_parts, tiled, walk

MINE = b'# Caf\xc3\xa9\r\nCIRCUITPY_WIFI_PASSWORD = "a#b"\r\nMASTERMIND_SLEEP_MINUTES = 5\r\n'
BLINKING = [
    b'MASTERMIND_PIXEL_PIN = "GP99"\r\nMASTERMIND_POWER_PIN = "GP7"\r\n',
    b'MASTERMIND_LAYOUT = "big"\r\nMASTERMIND_COLOUR_BUTTONS = 9\r\n',
    b"MASTERMIND_MAX_MILIAMPS = 300\r\nMASTERMIND_CHANNEL_MILLIAMPS = lots\r\n",
]


@pytest.mark.parametrize("seed", range(effort(12, 200)))
def test_any_wiring_is_found_safely_and_then_plays(bench, seed):
    dice = random.Random(seed)
    parts = random_parts(dice)
    board = bench(parts, MINE + dice.choice([b"", BUILDS["keypad"], *BLINKING]))
    said = board.set_up()
    assert "refused" not in said
    assert said.splitlines()[-2].startswith("Saved. The game is running. Eject the drive")

    wires = {pin for ends in parts.buttons.values() if len(ends) > 1 for pin in ends}
    assert board.driven <= {parts.data, parts.power} | (wires if parts.latches else set())
    assert 20 * max(map(sum, board.frames)) / 255 <= 40

    data = board.file.read_bytes()
    assert data.startswith(MINE)
    assert tomllib.loads(data.decode())["MASTERMIND_PIEZO_PIN"] == parts.piezo
    settings = Settings(data)
    assert settings.pixel_order == parts.order
    assert [settings.layout.index(*at) for at in parts.chain] == list(range(len(parts.chain)))

    board.pico.serial.connected = True
    board.cable.board.type("break RGBY")
    for key in "1234":
        board.built.press(key)
    row = [board.built.lit()[settings.layout.margin + x, 1] for x in range(4)]
    assert row == ["R", "G", "B", "GR"]
    board.built.press("#")
    assert board.cable.board.read()[-1].startswith("won 1")
    assert sum(map(bool, settings.colour_pins + settings.control_pins)) == len(parts.buttons)


def test_the_board_is_dark_and_asks_few_questions_for_four_tiles(bench):
    board = bench(Parts(tiled(walk(8, 8, snakes=False), walk(2, 2, from_bottom=True))))
    said = board.set_up(("Enter", lambda: "" if board.built.lit() else "#"))
    assert '"16x16 top-left rows straight tiles=2x2 tiles-bottom-left tiles-serpentine"' in said
    assert said.count("Where is") <= 4
    assert [copy["settings.toml"] for copy in copies()] == [b""]


def test_answers_that_fit_nothing_are_said_to_and_asked_again(bench):
    board = bench(Parts(walk(11, 12)))
    said = board.set_up(
        ("data wire", "GP25"),
        ("colour is it now", "green"),
        ("How many", "lots"),
        ("How many", "40x40"),
        ("How many", "12 by 11"),
        ("Where is", "13 1"),
        ("Where is", "5 5"),
        ("Where is", "Top left"),
    )
    for words in (
        "one of GP0 GP1",
        "fit no LED",
        "5 to 32",
        "are 1 to 12",
        "fits no 12x11",
        "again",
    ):
        assert words in said
    assert '"11x12 top-left rows serpentine"' in board.file.read_text()


def test_one_strip_is_told_how_to_be_cut(bench):
    assert "Cut 7 rows of 8" in bench(Parts(walk(8, 7))).set_up(("How many", "60"))


@pytest.mark.parametrize("rail", ["grounded", "at_3v3"])
def test_a_pin_that_is_tied_is_not_driven_without_the_owners_word(bench, rail):
    board = bench(Parts())
    getattr(board.pico.pins, rail).add("GP22")
    said = board.set_up(("data wire", "22"), ("free of", "no"), ("piezo", "22"), ("free of", "no"))
    assert "GP22 is left alone" in said
    assert board.driven == {"GP0"}


def test_a_buttons_pin_named_for_the_leds_is_let_go_before_it_is_pressed(bench):
    board = bench(Parts(to_3v3=True))

    def press_it():
        board.built.press("#")
        assert not board.pico.pins.outputs
        return "nothing"

    said = board.set_up(("data wire", "1"), ("What colour", press_it))
    assert "data wire goes to DIN" in said
    assert 'ENTER_PIN = "GP1"' in said


def test_a_button_pressed_twice_or_two_at_once_is_asked_for_again(bench):
    said = bench(Parts()).set_up(("colour 1", "#"), ("colour 1", "12"))
    assert "GP1 to GND, which is Enter already" in said
    assert "Press one button at a time" in said
    assert 'COLOUR_PINS = "GP2 GP3"' in said
    assert 'BACK_PIN = "none"' in said


def test_the_buttons_can_be_done_again(bench):
    said = bench(Parts()).set_up(("Enter", "2"), ("colour 2", "#"), ("meant to", "no"))
    assert 'ENTER_PIN = "GP1"' in said


def test_buttons_wired_two_ways_are_refused(bench):
    board = bench(Parts(buttons=Parts().buttons | {"3": ("GP4", "GP5")}))
    said = board.set_up(("colour 3", "3"), ("colour 3", ""))
    assert "GP4 to GP5, but Enter is GP1 to GND" in said


def test_buttons_to_3v3_on_an_early_pico_2_are_explained(bench):
    board = bench(Parts(to_3v3=True, latches=True), BUILDS["keypad"])
    said = board.set_up(("Enter", lambda: board.built.set_button("#", True) or ""))
    assert "needs a 4.7k resistor" in said
    assert board.driven == {"GP0"}
    assert Settings(board.file.read_bytes()).keypad_keys


def test_lights_on_a_default_buttons_pin_are_set_up_with_no_buttons(bench):
    board = bench(Parts(data="GP16", buttons={}))
    assert "The game is running" in board.set_up()
    assert board.built.lit()


def test_a_panel_too_large_for_usb_needs_a_supply(bench):
    board = bench(Parts(walk(32, 16)))
    with pytest.raises(UserError, match="512 LEDs need more than USB"):
        board.set_up(("milliamps", ""))
    assert board.file.read_bytes() == b""
    assert "or more for clear colours" in board.set_up(("milliamps", "600"), ("milliamps", "1500"))
    assert Settings(board.file.read_bytes()).max_milliamps == 1500


def test_a_file_too_large_to_read_is_replaced_and_kept(bench):
    board = bench(Parts(), b"#" * 20_000)
    assert "replaced whole" in board.set_up()
    assert copies()[0]["settings.toml"] == b"#" * 20_000
    assert not Settings(board.file.read_bytes()).fault


def test_a_no_leaves_the_settings_and_the_game_returns(bench):
    board = bench(Parts(), MINE)
    assert "The settings are as they were" in board.set_up(("Write them", "n"))
    assert board.file.read_bytes() == MINE
    assert board.game_answers()


@pytest.mark.parametrize("question", ["What colour", "Enter", "Write them"])
@pytest.mark.parametrize("mishap", ["ctrl-c", "unplug"])
def test_a_mishap_leaves_the_settings_and_the_game_returns(bench, question, mishap):
    board = bench(Parts(), MINE)
    with pytest.raises(SystemExit if mishap == "ctrl-c" else UserError):
        board.set_up((question, sys.exit if mishap == "ctrl-c" else board.cable.unplug))
    assert board.file.read_bytes() == MINE
    assert board.game_answers()
    assert not board.built.lit()


def test_an_owner_may_think_for_longer_than_the_board_would_wait(bench):
    board = bench(Parts())
    board.pico.least_nap_ms = 20

    def ponder():
        line, waits = board.owner.line, [None] * 35
        board.owner.line = lambda s: (board.pico.run(2000) or waits.pop()) if waits else line(s)
        return "8x8"

    assert "Saved" in board.set_up(("How many", ponder))


def test_typed_lines_come_whole_and_the_end_of_input_is_an_error(monkeypatch):
    reading, writing = os.pipe()
    os.write(writing, "GP6\r\n\r\nred\rlast".encode("utf-16"))
    os.close(writing)
    with open(reading) as stream:
        monkeypatch.setattr(sys, "stdin", stream)
        terminal = Terminal()
        assert [terminal.line(60) for _ in range(4)] == ["GP6", "", "red", "last"]
        with pytest.raises(UserError, match="input ended"):
            terminal.line(60)
