"""Sticks, tiled panels, and boards with few buttons."""

import pytest

from mastermind.config.reader import parse_layout
from mastermind.config.settings import Settings
from mastermind.game.choices import GAMES, MENU, OPTIONS, RULES
from mastermind.game.modes import WHOLE_MENU
from tests.devices.test_faults import slow_down
from tests.player import MODE_BUTTONS, Player
from tests.setup.drawer import tiled, walk

PLAINEST = b"""
MASTERMIND_LAYOUT = "8x12 straight"
MASTERMIND_COLOUR_BUTTONS = 6
MASTERMIND_BACK_PIN = "none"
MASTERMIND_HINT_PIN = None
MASTERMIND_MENU_PIN = "NONE"
"""


@pytest.fixture
def plain():
    return Player(PLAINEST)


def screen_of(player):
    return player.ask("follow", "follow off")[1].split()


def test_the_plainest_board_starts_cleanly_and_plays(plain):
    assert len(plain.start_up) == 1
    assert list(plain.buttons) == [*"123456", "enter"]
    plain.ask("break RGBY")
    assert plain.push("1 2 3 6 4 4 enter") == ["answer BBBB", "won 1"]


def test_a_hold_of_enter_opens_the_menu_and_does_nothing_else(plain):
    plain.ask("break RGBY")
    assert plain.push("1 2 3 4 enter!") == []
    assert screen_of(plain)[1] == "menu"
    assert plain.push("enter") == []
    assert plain.push("enter")[-1] == "won 1"


@pytest.mark.parametrize(("mode", "number"), MODE_BUTTONS.items())
def test_every_game_can_be_started(plain, mode, number):
    plain.push(f"enter! {number}")
    assert f"mode={mode}" in screen_of(plain)


@pytest.mark.parametrize("buttons", [2, 3, 6, 7])
def test_every_entry_of_the_menu_has_a_button_on_some_page(buttons):
    settings = PLAINEST.replace(b"= 6", b"= %d" % buttons)
    reached = set()
    for holds in range(1, 12):
        for button in range(1, buttons + 1):
            player = Player(settings)
            player.ask("break RRRR", "GGGG")
            player.push("enter! " * holds)
            page = next(int(word[5:]) for word in screen_of(player) if word.startswith("page="))
            replies = player.push(str(button))
            _, name, *facts = screen_of(player)
            numbers = [int(fact[7:]) for fact in facts if fact.startswith("chosen=")]
            reached |= {(page, number) for number in numbers}
            reached |= {entry[:2] for entry in MENU if entry[2] == name}
            reached |= {(GAMES, 8)} if "undone" in replies else set()
    assert reached == {entry[:2] for entry in WHOLE_MENU if entry[1]}
    assert {page for page, _ in reached} == {GAMES, RULES, OPTIONS}


def test_giving_up_needs_no_seventh_button(plain):
    plain.ask("break RGBY", "RRRR")
    plain.push("enter! " * 4)
    assert plain.screen()[-1].startswith("CC")
    plain.push("1")
    plain.wait(500)
    assert plain.push("enter") == ["lost RGBY"]


def test_enter_held_at_power_on_starts_the_self_test(plain):
    plain.set_button("enter", True)
    plain.power_cycle()
    plain.set_button("enter", False)
    assert screen_of(plain)[1] == "selftest"


def test_enter_cannot_be_left_out():
    assert Player(b'MASTERMIND_ENTER_PIN = "none"').settings.fault


@pytest.mark.parametrize(
    ("text", "corners"),
    [
        ("16x16 tiles=2x2 straight", [0, 7, 64, 128, 255]),
        ("16x16 Tiles = 2x2 zigzag", [0, 7, 64, 128, 248]),
        ("16x16 bottom-right, tiles=2x2, straight", [63, 56, 127, 191, 192]),
        ("32x16 tiles=1x2", [0, 63, 64, 256, 376]),  # A 32x8 panel runs by columns.
    ],
)
def test_tiles_are_chained_across_and_then_down(text, corners):
    layout = parse_layout(text)
    places = [(0, 0), (7, 0), (8, 0), (0, 8), (15, 15)]
    assert [layout.index(x, y) for x, y in places] == corners
    every = {layout.index(x, y) for x in range(layout.width) for y in range(layout.height)}
    assert every == set(range(layout.count))


@pytest.mark.parametrize(
    ("words", "chain"),
    [
        ("tiles-zigzag", {"snakes": True}),
        ("tiles-progressive", {}),
        ("Tiles-Columns", {"by_columns": True}),
        ("tiles-bottom-left", {"from_bottom": True}),
        ("tiles-top-right tiles-serpentine", {"from_right": True, "snakes": True}),
    ],
)
def test_tiles_can_be_chained_in_other_ways(words, chain):
    layout = parse_layout(f"12x8 {words} progressive tiles=3x2")
    places = tiled(walk(4, 4, snakes=False), walk(3, 2, **{"snakes": False} | chain))
    assert [layout.index(*place) for place in places] == list(range(96))


@pytest.mark.parametrize(
    ("layout", "more", "order"),
    [
        ("16x10", "", "RGB"),
        ("16X10 bottom-right", "", "RGB"),
        ("16x10", 'MASTERMIND_PIXEL_ORDER = "GRB"', "GRB"),
        ("16x10 serpentine", "", "GRB"),
    ],
)
def test_the_waveshare_panel_needs_only_its_size(layout, more, order):
    assert Settings(f'{more}\nMASTERMIND_LAYOUT = "{layout}"'.encode()).pixel_order == order


@pytest.mark.parametrize(("size", "cut"), [("60", "8x7"), ("1x60", "8x7"), ("144x1", "11x12")])
def test_one_strip_is_told_how_to_become_a_board_that_plays(size, cut):
    assert f'"{cut}"' in Settings(f'MASTERMIND_LAYOUT = "{size}"'.encode()).warnings[0]
    player = Player(f'MASTERMIND_LAYOUT = "{cut}"'.encode())
    player.ask("break RGBY")
    assert player.enter("RGBY")[-1] == "won 1"
    assert not player.settings.warnings


@pytest.mark.parametrize("rail", ["3V3", '"3.3 v"'])
def test_buttons_can_be_wired_to_3v3(rail):
    player = Player(f"MASTERMIND_BUTTONS_TO = {rail}".encode())
    player.ask("break RGBY")
    assert player.enter("RGBY")[-1] == "won 1"
    player.set_button("1", True)
    assert (player.pico.pins.at_3v3, player.pico.pins.grounded) == ({"GP8"}, set())


def test_buttons_to_5_volts_are_warned_of():
    assert "5 V would harm" in Settings(b'MASTERMIND_BUTTONS_TO = "5V"').warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        *("tiles=3x2", "tiles=0x2", "tiles", "tiles=2", "tiles=2x2 tiles=1x1", "zigzag straight"),
        *("tiles-columns", "tiles=2x2 tiles-up", "tiles=2x2 tiles-top tiles-bottom"),
    ],
)
def test_tiles_that_do_not_make_up_the_size_are_a_fault(text):
    settings = Settings(f'MASTERMIND_LAYOUT = "16x16 {text}"'.encode())
    assert settings.fault == 3
    assert "tiles=AxB" in settings.warnings[0]


@pytest.mark.parametrize(("size", "is_warned"), [("7x12", True), ("5x4", True), ("8x4", False)])
def test_a_layout_too_narrow_for_the_classic_game_is_named(size, is_warned):
    settings = Settings(f'MASTERMIND_LAYOUT = "{size}"'.encode())
    assert ["classic" in warning for warning in settings.warnings] == [True] * is_warned
    assert not settings.fault


@pytest.mark.parametrize(("value", "minutes"), [("1", 1), ('"240"', 240), ("0", 10), ("241", 10)])
def test_the_board_sleeps_after_the_minutes_that_are_set(value, minutes):
    player = Player(f"MASTERMIND_SLEEP_MINUTES = {value}".encode())
    assert ("or never" in player.start_up[0]) == (minutes == 10)
    player.pico.least_nap_ms = 2000
    player.wait(minutes * 60_000 - 5000)
    assert any(player.pico.wire)
    player.wait(10_000)
    assert not any(player.pico.wire)


def test_with_never_it_neither_dims_nor_sleeps():
    player = Player(b'MASTERMIND_SLEEP_MINUTES = "never"')
    bright = player.lights()[-1]
    player.pico.least_nap_ms = 60_000
    player.wait(24 * 60 * 60_000)
    assert player.lights()[-1] == bright


def test_with_no_back_a_hold_of_the_last_colour_answers_no_and_ends_a_match(plain):
    plain.ask("keep", "BBBB")
    plain.push("6!")
    assert screen_of(plain)[1] == "reveal"
    assert plain.push("6 6 6 5 6! 6 enter") == ["wrong 1 -"]
    plain.ask("two RGBY", "RGBY", "next", "RRRR", "RRRR")
    plain.push("2 6!")
    assert "stopped=1" in screen_of(plain)


def test_with_no_back_a_hold_of_the_last_colour_stops_a_search(plain):
    slow_down(plain, 30)
    plain.ask("strategy knuth", "rules 4x6 positional", "break RGBY", "RRRR")
    plain.pico.send(b"hint\r")
    plain.press("enter")
    plain.hold("6")
    assert plain.replies()[0] == "cancelled"
