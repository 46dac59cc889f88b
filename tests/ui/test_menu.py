"""The menu, read from its lights and worked by its buttons."""

import pytest

from mastermind.game.choices import MENU
from tests.player import ENDING_MS, Player

TEN_BUTTONS = b"MASTERMIND_COLOUR_BUTTONS = 10"
PRINTED_ON_BOARDS = {
    1: "break keep two devious puzzle watch resign undo",
    2: "pegs colours unique positional hard preset",
    3: "strategy coach brightness sound palette hold wins spotlight",
}


def test_no_entry_has_moved_and_no_two_share_a_number():
    names = {(page, number): name for page, number, name, _, _ in MENU}
    assert len(names) == len(MENU)
    for page, printed in PRINTED_ON_BOARDS.items():
        for number, name in enumerate(printed.split(), 1):
            assert names[page, number] == name


@pytest.mark.parametrize("line", ["break WWMM", "rules 4x6", "RGGB", "resign"])
@pytest.mark.parametrize("entry", [7, 4])
def test_a_question_ends_with_its_game(player, entry, line):
    player.ask("break RGGB", "RRYY")
    player.push(f"menu {entry}")
    player.ask(line)
    before = player.saved()
    player.wait(600)
    player.push("enter")
    assert player.saved() == before


def test_the_menu_starts_from_rules_that_were_typed_while_it_was_open(player):
    player.push("menu")
    player.ask("rules 5x8")
    assert player.push("1") == ["ready"]
    assert player.ask("rules") == ["rules 5x8 colors=RGBYMWCO"]


@pytest.mark.parametrize("visit", ["7 back", "8 1 back", "7 menu", "8 menu menu"])
def test_a_changed_rule_waits_while_another_screen_is_visited(player, visit):
    player.push(f"menu menu 1 menu {visit}")
    assert player.screen()[0][5] == "G"
    assert player.push("enter") == ["rules 5x6 colors=RGBYMW", "ready"]


@pytest.mark.parametrize("leave", ["back", "menu menu 7", "menu menu 8"])
def test_a_changed_rule_is_never_dropped_without_a_word(player, leave):
    player.ask("break RGGB", "RRYY")
    player.push("menu menu 1")
    for button in leave.split():
        player.press(button)
    assert any("The rules are as they were" in line for line in player.read())


def test_a_ready_made_strength_lasts_for_its_own_games_only(player):
    assert "strategy first" in player.set("preset", 2)
    player.ask("RRP", "BB", "undo", "BB", "BBB")
    player.power_cycle()
    player.wait(ENDING_MS)
    player.push("enter")
    assert player.ask("strategy", "PPP") == ["strategy first", "guess RRR"]
    assert player.ask("rules 4x6", "strategy", "keep")[1:] == ["strategy best", "guess RRGB"]


def test_a_strength_chosen_in_a_ready_made_game_holds_through_undo_and_a_power_cut(player):
    player.set("preset", 2)
    player.ask("BBB", "-", "strategy knuth", "undo")
    player.power_cycle()
    assert player.ask("strategy", "break", "strategy")[::2] == ["strategy knuth"] * 2


@pytest.mark.parametrize(
    ("presses", "rules", "palette"),
    [
        (1, "4x6 colors=RGBYMW", "RGBYMW....."),
        (2, "3x6 colors=RPVOYB", "RPVOYB....."),
        (3, "4x6 colors=RGBCOY positional", "RGBCOY....."),
        (4, "5x8 colors=RGBYMWCO", "RGBYMWCO..."),
        (5, "4x10 colors=1234567890 unique", "RGBYMWCOPV."),
        (6, "3x4 colors=RGBY positional", "RGBY......."),
    ],
)
def test_each_ready_made_game_starts(presses, rules, palette):
    player = Player(TEN_BUTTONS)
    player.set("preset", presses)
    assert player.ask("rules") == [f"rules {rules}"]
    assert player.screen()[-1] == palette


def test_the_textbook_preset_needs_its_secret_and_plays_first(player):
    player.set("preset", 2)
    assert "needs the secret" in player.push("enter")[0]
    assert player.enter("RRP", "RPVOYB") == ["guess RRR"]
    assert player.score("BB") == ["guess RRP"]
    player.score("BBB")
    assert "needs the secret" in player.ask("next", "")[-1]


@pytest.mark.parametrize(
    ("name", "presses", "question", "reply"),
    [
        ("pegs", 1, "rules", "rules 5x6 colors=RGBYMW"),
        ("pegs", 2, "rules", "rules 2x6 colors=RGBYMW"),  # Six do not fit, so it goes round.
        ("colours", 2, "rules", "rules 4x8 colors=RGBYMWCO"),
        ("unique", 1, "rules", "rules 4x6 colors=RGBYMW unique"),
        ("positional", 1, "rules", "rules 4x6 colors=RGBYMW positional"),
        ("hard", 1, "rules", "rules 4x6 colors=RGBYMW hard"),
        ("strategy", 2, "strategy", "strategy knuth"),
    ],
)
def test_a_row_sets_its_value_and_it_is_remembered(player, name, presses, question, reply):
    assert reply in player.set(name, presses)
    player.power_cycle()
    assert player.ask(question) == [reply]


def test_a_value_is_a_count_of_lights_from_the_left(player):
    player.push("menu menu 1 3")
    assert [row.count("C") for row in player.screen()[:7]] == [0, 5, 6, 1, 0, 0, 0]
    assert player.screen()[:2] == [".....G.....", "CCCCC.v...."]


@pytest.mark.parametrize(("name", "presses"), [("brightness", 2), ("palette", 1)])
def test_brightness_and_palette_change_the_bytes_but_not_the_colours(player, name, presses):
    before = player.lights()[-1]
    player.set(name, presses)
    player.power_cycle()
    assert player.lights()[-1] != before
    assert player.screen()[-1] == "RGBYMW....."


def test_a_longer_hold_time_makes_a_slow_press_a_tap(player):
    player.set("hold")
    player.power_cycle()
    player.press("2", 1100)
    assert player.screen()[1][:4] == "GVvv"
    player.press("3", 1300)
    assert player.screen()[1][:4] == "GBBB"


def test_rules_that_do_not_fit_play_on_the_console(player):
    assert player.ask("rules 6x6", "break 123456", "RGBYMW")[-1] == "won 1"
    assert "need the console" in player.push("1")[0]
    assert player.choose("break") == ["rules 4x6 colors=RGBYMW", "ready"]


@pytest.mark.parametrize(
    "slip",
    [
        "menu 1 2 3 4 back back back",
        "menu 2 enter enter back",
        "menu menu 1 enter enter hint",
        "menu 7 enter back",
    ],
)
def test_a_slip_of_the_finger_never_discards_a_game(player, slip):
    player.ask("break RGGB", "RRYY")
    player.push(slip)
    assert player.ask("RGGB") == ["answer BBBB", "won 2"]


@pytest.mark.parametrize(("pause_ms", "answer"), [(0, "enter!"), (600, "enter")])
@pytest.mark.parametrize(("row", "reply"), [(4, "ready"), (7, "lost RGGB")])
def test_leaving_a_game_asks_once(player, row, reply, pause_ms, answer):
    player.ask("break RGGB", "RRYY")
    assert player.push(f"menu {row}") == []
    lit = [line.rstrip(".") for line in player.screen()]
    assert lit == [".....G", *[""] * 10, "." * (row - 1) + "C"]
    player.wait(pause_ms)
    assert player.push(answer) == [reply]


def test_keep_needs_no_hold_to_answer_none_undo_or_give_up(player):
    player.ask("strategy first")
    assert player.push("menu 2 enter 3 enter") == ["guess RRRR", "guess GGGG"]
    assert player.push("menu 8") == ["undone", "guess RRRR"]
    player.push("3 enter menu 7")
    assert player.enter("RGBY") == ["wrong 1 B"]


def test_hint_steps_to_rows_that_have_no_button():
    player = Player(b"MASTERMIND_COLOUR_BUTTONS = 4")
    assert player.ask("rules") == ["rules 4x4 colors=RGBY"]
    assert player.push("menu hint hint hint hint hint enter")[0].startswith("row ")


def test_a_short_panel_shows_a_later_setting_in_its_last_row():
    player = Player(b"MASTERMIND_LAYOUT = 11x5")
    player.push("menu menu menu 6 6")
    assert player.screen()[3] == "CCCvv......"
