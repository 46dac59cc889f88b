import pytest

from tests.builds import BUILDS
from tests.player import Player

BEFORE_BUTTONS_MS = 4500 + 132 * 48 + 5000


def heard(player):
    return "\n".join(player.read())


def test_holding_menu_at_power_on_shows_pure_colours_and_walks_the_rows():
    player = Player(b"MASTERMIND_PIXEL_ORDER = RGB")
    player.set("palette")
    player.set_button("menu", True)
    player.power_cycle()
    player.set_button("menu", False)
    assert "mastermind setup" in "\n".join(player.start_up)
    for channel in range(3):
        player.wait(700)
        assert [bool(byte) for byte in player.pico.wire] == [n == channel for n in range(3)] * 132
        player.wait(800)
    walk = ["".join(picture).find("W") for _, picture in player.frames(5700)]
    assert walk == sorted(set(walk))
    assert walk[-1] > 120


def test_working_buttons_pass_and_the_game_returns(player):
    tones = []
    player.ask("break RGGB", "RRYY", "selftest")
    player.wait(BEFORE_BUTTONS_MS)
    for button in player.buttons:
        player.pico.on_tone[:] = [tones.append] if button == "menu" else []
        player.press(button)
    player.wait(4000)
    assert "12 of 12 buttons work" in heard(player)
    assert len(set(tones)) >= 4
    assert player.rows() == [("RRYY", "B")]


def test_stuck_dead_and_swapped_buttons_are_named(player):
    player.set_button("3", True)
    player.type("selftest")
    player.wait(BEFORE_BUTTONS_MS)
    for button in ("1", "2", "4", "5", "6", "7", "8", "back", "enter", "hint"):
        player.press(button)
    player.wait(9000)
    text = heard(player)
    assert "colour 3 (GP10) is stuck down" in text
    assert "That was Back (GP17)." in text
    assert "Press Menu (GP19).\n    Nothing came." in text
    assert "8 of 12 buttons work" in text


def test_it_can_be_left(player):
    start = player.screen()
    assert player.ask("selftest", "cancel") == ["cancelled"]
    player.type("selftest")
    player.hold("back")
    assert player.screen() == start


def test_it_ends_when_the_game_is_played_from_the_console(player):
    player.ask("break RGGB", "selftest", "echo", "version")
    assert player.screen()[1] == "R" * 11
    assert player.ask("RRYY") == ["answer B"]
    assert player.rows() == [("RRYY", "B")]


def test_the_ramp_sends_each_rows_number_whatever_the_least_level():
    player = Player(BUILDS["pcb"] + b"MASTERMIND_LEAST_LEVEL = 7")
    player.type("selftest")
    player.wait(BEFORE_BUTTONS_MS - 3000)
    assert [row[0].rgb for row in player.lights()[:11]] == [(n, n, n) for n in range(11)]
    assert "MASTERMIND_LEAST_LEVEL" in heard(player)


def test_lights_point_at_the_wanted_button_and_show_a_failure_in_orange(player):
    player.type("selftest")
    player.wait(BEFORE_BUTTONS_MS)
    player.push("1 3")
    lit = {y: row.rstrip(".") for y, row in enumerate(player.screen()) if row.strip(".")}
    assert lit == {3: "WWWWW", 11: "GOW"}


@pytest.mark.parametrize("rail", ["GND", "3V3"])
def test_a_pin_that_no_setting_names_is_named_when_it_moves(rail):
    player = Player(f"MASTERMIND_BUTTONS_TO = {rail}".encode())
    closed = player.pico.pins.grounded if rail == "GND" else player.pico.pins.at_3v3
    closed.add("GP0")  # One that is always tied has not moved.
    player.type("selftest")
    player.wait(BEFORE_BUTTONS_MS + 500)
    closed.add("GP27")
    player.wait(100)
    assert heard(player).endswith("That was an unused pin (GP27).\n    Press colour 2 (GP9).")


def test_a_keypads_unused_key_is_named():
    player = Player(BUILDS["keypad"])
    player.type("selftest")
    player.wait(BEFORE_BUTTONS_MS + 2000)
    player.pico.join_pins("GP5", "GP13", True)
    player.wait(100)
    assert "That was an unused key (key D, GP5+GP13)" in heard(player)


@pytest.mark.parametrize("build", BUILDS)
def test_it_gives_up_on_dead_buttons_within_30_seconds(build):
    player = Player(BUILDS[build])
    player.type("selftest")
    player.wait(30_000)
    assert "finished: 0 of" in heard(player)


def test_buttons_that_latch_on_an_early_pico_2_are_explained():
    player = Player(b'MASTERMIND_BUTTONS_TO = "3V3"')
    player.pico.pins.latches = True
    player.type("selftest")
    player.wait(BEFORE_BUTTONS_MS)
    player.push("1 2")
    player.wait(25_000)
    assert "On an early Pico 2" in heard(player)
