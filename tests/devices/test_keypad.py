"""The key matrix, on a virtual Pico whose switches conduct as real ones do."""

from itertools import permutations

import pytest

from host_sim.game_view.report import parse_report
from tests.builds import BUILDS
from tests.player import Player

KEYPAD = BUILDS["keypad"]
ROWS, COLUMNS = ("GP2", "GP3", "GP4", "GP5"), ("GP10", "GP11", "GP12", "GP13")
JOINS = [(row, column) for row in ROWS for column in COLUMNS]
KEYS = dict(zip("123A456B789C*0#D", JOINS, strict=True))


@pytest.fixture
def player():
    player = Player(KEYPAD)
    player.ask("rules 5x10", "break VVVVV")
    return player


def move(player, keys, down, ms=50):
    for key in keys:
        player.pico.join_pins(*KEYS[key], down)
        player.wait(ms)


def tap(player, keys):
    for key in keys:
        move(player, key, True)
        move(player, key, False)


def draft(player):
    """The pegs placed so far."""
    player.wait(100)  # Not for long enough to make a hold of a key that is down.
    player.type("follow")
    return parse_report(player.read()[-1]).text("draft")


def test_the_keys_do_what_the_common_pad_says(player):
    tap(player, "12345#6789CD1*0#")
    assert [line.split()[1] for line in player.ask("show")[:2]] == ["RGBYM", "WCOPV"]
    tap(player, "B")
    player.settle()
    assert player.replies()[0].startswith("hint")
    player.type("follow")
    tap(player, "A")
    assert player.replies()[-1].startswith("screen menu")


def test_only_the_matrix_is_claimed(player):
    assert player.pico.pins.claimed == {*ROWS, *COLUMNS, "GP6", "GP28"}
    assert player.settings.colour_buttons == 10


def test_other_boards_do_not_load_it():
    player = Player()
    del player.drive["mastermind/devices/matrix.py"], player.drive["mastermind/config/reader.py"]
    player.power_cycle()
    assert player.enter("RGBY")[0].startswith("answer")


@pytest.mark.parametrize("keys", ["".join(keys) for keys in permutations("1245", 3)])
def test_three_keys_down_never_enter_the_fourth(player, keys):
    letters = "".join("RGBYM"[int(key) - 1] for key in keys)
    move(player, keys, True)
    assert draft(player) == letters[:2]
    move(player, keys[0], False)  # Now the third can be told from its ghost.
    assert draft(player) == letters


def test_a_key_that_closes_in_the_middle_of_a_scan_enters_no_ghost(player):
    move(player, "14", True)

    def close_after_the_first_row(pin):
        if player.pico.pins.outputs.get("GP3") == 0:
            player.pico.join_pins(*KEYS["2"], True)

    player.pico.pins.on_drive.append(close_after_the_first_row)
    move(player, "D", True)  # It does nothing, but the virtual Pico scans only when a key moves.
    assert draft(player) == "RY"
    assert len(player.pico.pins.joined) == 4


def test_keys_that_cannot_make_a_ghost_all_count(player):
    move(player, "1290", True)
    assert draft(player) == "RGP"  # 0 shares a column with 2, so it waits.
    move(player, "1", False)
    assert draft(player) == "RGPV"


def test_no_row_is_ever_driven_high(player):
    levels = set()
    player.pico.pins.on_drive.append(lambda pin: levels.add(player.pico.pins.outputs.get(pin)))
    move(player, KEYS, True)
    assert levels == {0, None}


def test_bouncing_presses_each_count_once_and_a_hold_is_a_hold(player):
    player.bounce_ms = 5
    assert player.enter("RRVVG") == ["answer BB"]
    player.push("back!")
    assert not player.game().rows


def test_a_telephone_pad_can_be_given_other_keys():
    settings = b"""
        MASTERMIND_KEYPAD_ROWS = "GP2 GP3 GP4 GP5"
        MASTERMIND_KEYPAD_COLUMNS = "GP10 GP11 GP12"
        MASTERMIND_KEYPAD_KEYS = "123 456 78A *B#"  # Eight colours.
    """
    player = Player(settings)
    assert (player.settings.warnings, player.settings.colour_buttons) == ([], 8)
    player.ask("break RGBY")
    tap(player, "1234#")
    assert player.replies()[-1] == "won 1"
