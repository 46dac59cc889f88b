"""What the window makes of the lights, with the words that `follow` gives it."""

import pytest

from host_sim.board_view.scene import SceneReader, Shape
from host_sim.game_view.captions import Captioner
from host_sim.game_view.play_guide import guide_for
from host_sim.replay.player import Player
from host_sim.replay.script import parse_script
from tests import ROOT


def outcome(script):
    """The scene at the end of a script."""
    parsed = parse_script(script.encode())
    board = parsed.start.board()
    reader, player = SceneReader(board), Player(board)
    player.follows = True
    player.begin()
    for step in parsed.steps:
        player.do(step)
    return reader.scene()


ASKED = "type strategy first\ntype keep\n" + "type -\n" * 5 + "wait 3s\n"
SCREENS = {
    "guess": "type RRGG",
    "score": "type keep",
    "hide": "press menu 2",
    "reveal": ASKED + "press back",
    "spotlight": "type RRGG\nhold menu",
    "watch": "type watch\nwait 2s",
    "asked": ASKED,
    "ending": "type break RGBY\ntype RGBY\nwait 1250",
    "review": "type break RGBY\ntype RGBY\npress hint\nsettle",
    "menu": "press menu menu",
    "match": "type two RGBY\ntype RGBY\nwait 3s\npress enter",
    "versus": "type break RGBY\ntype RGBY\npress 2",
    "wins": "press menu menu menu 7",
    "sure": "type RRGG\npress menu 1",
    "selftest": "type selftest",
    "console_only": "type rules 6x6",
}


def test_every_screen_has_a_test():
    files = (ROOT / "firmware/mastermind/ui/screens").glob("*.py")
    names = {file.stem for file in files if file.stem[0] != "_"}
    assert names | {"asked"} == set(SCREENS)  # The ending reports itself as asked while it asks.


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_is_reported_and_has_advice(name):
    report = outcome(SCREENS[name]).report
    assert report.name == name
    assert guide_for(report).heading != guide_for(outcome("power off").report).heading


def test_red_white_and_blue_pegs_are_not_taken_for_key_pegs():
    scene = outcome("type rules 3x3 colors=RWB")
    assert guide_for(scene.report).heading == "Guess the secret"
    assert [peg.letter for peg in scene.rows[-1][:3]] == ["R", "W", "B"]


@pytest.mark.parametrize(("rules", "guess"), [("5x8", "OCWRG"), ("3x6 colors=RPVOYB", "PVO")])
def test_pegs_keep_their_letters_after_a_resume(rules, guess):
    scene = outcome(f"type rules {rules}\ntype devious\ntype {guess}\npower on")
    assert "".join(peg.letter for peg in scene.rows[1]) == guess


def test_captions_say_only_what_is_new():
    captioner, script = Captioner(), "type break RGBY\n"
    assert "The buttons are 1 red, 2 green" in " ".join(captioner.news(outcome(script).report))
    script += "press 1 1 2\n"
    assert captioner.news(outcome(script).report) == ["Your row: red, red, green."]
    assert captioner.news(outcome(script + "press 2 enter").report) == [
        "Row 1 is red, red, green, green: 1 in the right place, 1 in the wrong place.",
        "1 in the right place, 1 in the wrong place. 208 codes left.",
        "Your row is empty.",
    ]


@pytest.mark.parametrize("leaving", ["hold back", "type cancel"])
def test_the_end_of_the_self_test_is_noticed(leaving):
    assert outcome(f"type selftest\n{leaving}").report.name == "guess"


def test_the_colour_blind_palette_keeps_its_letters_and_its_lightness():
    standard, other = (outcome(f"press menu menu menu {n} back").rows[-1] for n in ("", 5))
    assert [peg.letter for peg in standard] == [peg.letter for peg in other]
    assert max(other[0].rgb) < 0.9 * max(standard[0].rgb)


def test_code_pegs_have_letters_and_key_pegs_shapes():
    secret, guess, draft = outcome("type break RGBY\ntype RWGM\npress 6").rows[:3]
    assert ["".join(peg.letter for peg in row) for row in (secret, guess, draft)] == [
        "????",
        "RWGM",
        "W",
    ]
    assert [peg.shape for peg in guess[6:9]] == [Shape.EXACT, Shape.MISPLACED, Shape.PLAIN]


def test_pegs_wear_the_symbols_of_the_rules():
    scene = outcome("type rules 3x4 colors=7R9Z\npress 1 2 4")
    assert "".join(peg.letter for peg in scene.rows[1]) == "7RZ"


@pytest.mark.parametrize("ms", range(0, 1020, 170))
def test_the_cursor_in_an_answer_never_looks_like_a_key_peg(ms):
    scene = outcome(f"type keep\nwait {ms}")
    assert {peg.shape for peg in scene.rows[1]} == {Shape.PLAIN}


def test_the_menus_lights_have_no_letters():
    scene = outcome("press menu menu")
    assert not any(peg.letter for row in scene.rows for peg in row)


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_can_be_captioned(name):
    scene = outcome(SCREENS[name])
    assert guide_for(scene.report).heading in " ".join(Captioner().news(scene.report))


def test_the_menu_is_captioned_with_its_labels_and_values():
    caption = " ".join(Captioner().news(outcome("press menu menu 3").report))
    assert "1 Pegs, 4; 2 Colours, 6; 3 No repeats, on; 4 Score in order, off" in caption


@pytest.mark.parametrize(("game", "shown"), [("break", ("3",)), ("two", ())])
def test_nothing_shows_which_button_enters_a_secret(game, shown):
    assert outcome(f"type {game}\ndown 3\nwait 50").pressed == shown
