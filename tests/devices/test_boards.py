"""Each build, boards that are not a Pico, and the pin that powers the LEDs."""

import pytest

from host_sim.board import SimulatedBoard
from tests import reference
from tests.builds import BUILDS
from tests.devices.test_faults import plant_fault
from tests.player import CLASSIC, ENDING_MS, Player

FEATHER = ("A0", "A1", "A2", "A3", "D4", "D5", "D6", "D9", "D10", "D11", "D12", "D13 LED")
FEATHER_SETTINGS = b"""
MASTERMIND_PIXEL_PIN = "d5"
MASTERMIND_KEYPAD_ROWS = "A0 A1 A2 A3"
MASTERMIND_KEYPAD_COLUMNS = "D9 D10 D11 D12"
MASTERMIND_PIEZO_PIN = "D6"
"""


def started(settings, pin_names):
    board = SimulatedBoard(settings, pin_names=pin_names)
    board.settle()
    return board


@pytest.mark.parametrize("build", ["strip", "keypad", "pcb"])
def test_a_game_is_played_to_its_end_by_buttons_and_lights(build):
    player = Player(BUILDS[build])
    layout, drawn, rows = player.settings.layout, [], []
    assert not player.settings.warnings
    player.pico.on_frame.append(lambda wire: drawn.append(player.milliamps()))
    while not rows or rows[-1][1] != "BBBB":
        guess = reference.fitting(CLASSIC, rows)[0]
        replies = player.enter(guess)
        player.wait(ENDING_MS)
        line = player.screen()[len(rows) + 1][layout.margin :]
        assert line[:4] == guess
        keys = line[layout.keys_at :][:4].upper().rstrip(".")
        rows.append((guess, keys.replace("W", "w").replace("R", "B") or "-"))
    assert replies[-1] == f"won {len(rows)}"
    assert max(drawn) <= 450


def test_a_board_with_other_pin_names_plays():
    board = started(FEATHER_SETTINGS, FEATHER)
    board.type("break RGBY")
    for button in ("1", "2", "3", "4", "enter"):
        board.press(button)
    assert board.read()[-1].startswith("won 1")
    assert (board.pico.wire_pin, board.picture()[1][:4]) == ("D5", "RGBY")


@pytest.mark.parametrize(("pins", "claimed"), [(FEATHER, {"D13"}), (FEATHER[:-1], set())])
def test_the_default_pins_are_named_as_missing_with_or_without_an_led(pins, claimed):
    board = started(b"", pins)
    board.wait(3000)
    board.type("score RGBY RGYB")
    text = "\n".join(board.read())
    assert "MASTERMIND_PIXEL_PIN is 'GP6': use a pin that this board has" in text
    assert "this board's pins are A0 A1 A2 A3 D10" in text
    assert text.endswith("score BBww")
    assert board.pico.pins.claimed == claimed


@pytest.fixture
def pcb():
    return Player(BUILDS["pcb"])


def power(player):
    return player.pico.pins.outputs.get("GP1", 0)  # The switch has a pull-down.


def test_the_first_light_waits_for_power_and_the_power_then_stays_on(pcb):
    frames, levels = [], []
    pcb.pico.on_frame.append(frames.append)
    pcb.pico.pins.on_drive.append(lambda pin: levels.append(pcb.pico.pins.outputs.get("GP1")))
    pcb.power_cycle()
    assert frames[0] == b"\x06\x06\x06"
    assert set(levels[levels.index(1) :]) == {1}


def test_sleep_cuts_the_power_and_waking_sends_the_whole_frame_again(pcb):
    pcb.enter("RGBY")
    before = pcb.screen()
    pcb.pico.least_nap_ms = 5000
    pcb.wait(11 * 60_000)
    pcb.pico.least_nap_ms = 0
    pcb.wait(5000)
    assert (power(pcb), pcb.milliamps()) == (0, 50)
    pcb.read()
    pcb.pico.send(b"score RGBY RGYB\r")
    pcb.wait(8)
    assert (power(pcb), any(pcb.pico.wire), pcb.replies()) == (1, False, ["score BBww"])
    pcb.wait(8)
    assert pcb.picture()[1][:4] == "RGBY"
    assert pcb.screen() == before


def test_ctrl_c_cuts_the_power(pcb):
    pcb.pico.send(b"\x03")
    pcb.wait(100)
    assert power(pcb) == 0


def test_a_fault_in_the_settings_holds_the_power_off():
    assert power(Player(BUILDS["pcb"] + b"MASTERMIND_MAX_MILLIAMPS = lots")) == 0


def test_a_power_pin_that_has_another_use_is_left_alone():
    assert Player(b"MASTERMIND_POWER_PIN = GP8").pico.pins.claimed == {"LED"}


def test_a_crash_in_sleep_is_signalled(pcb):
    plant_fault(pcb, "mastermind/ui/keys.py", "def wake(self) -> None:", "not self.percent")
    pcb.pico.least_nap_ms = 5000
    pcb.wait(11 * 60_000)
    pcb.pico.least_nap_ms = 0
    pcb.wait(5000)
    assert power(pcb) == 0
    pcb.press("1")
    assert pcb.picture()[0] == "O" * 11


def test_a_board_that_gives_up_cuts_the_power(pcb):
    plant_fault(pcb, "mastermind/ui/controller.py", "def draw(self) -> None:", "True")
    pcb.wait(10_000)
    assert (pcb.blinks(), power(pcb)) == (5, 0)
