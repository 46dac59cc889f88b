"""What the window, the terminal and the page all say and do."""

import json

import pytest

from host_sim.game_view.links import Link
from host_sim.play.storage import Storage
from tests.devices.test_faults import slow_down
from tests.game_view.screen import TODAY, Screen


@pytest.fixture
def screen():
    return Screen()


def test_my_wins_after_a_game_is_the_chart_with_its_losses(screen):
    screen.type("resign", "break RGBY", "RGBY", "menu 3")
    guide = screen.choose("My wins")
    bars = [(bar.label, bar.count, bar.is_marked) for bar in guide.bars]
    assert (guide.rows, bars) == ([], [("Won in 1", 1, True), ("Lost", 1, False)])


def test_a_hint_while_scoring_leaves_the_row_as_it_will_be_entered(screen):
    screen.type("keep GYRW")
    screen.keys("1 2")
    screen.choose("Hint")
    assert (screen.codes(), screen.marks()) == (["GYRW", "RRGB"], ["Bw__"])
    assert screen.guide.notice == "The true score: 2 in the wrong place."
    assert "not what your secret scores" in screen.keys("enter").notice


def test_after_a_slip_the_secret_can_be_entered_again(screen):
    screen.type("keep", "-", "reveal RRRR")
    assert not screen.guide.palette
    assert screen.type("menu resign").palette == "colours"
    assert screen.codes()[0] == "____"


def test_a_peg_goes_in_any_hole_and_comes_out_of_any_and_the_lights_show_it(screen):
    screen.do("drop 5 3", "hole 4", "colour 2", "colour 1")
    assert (screen.codes()[-1], screen.guide.rows[-1].next) == ("R_MG", 2)
    assert screen.board.screen()[1][:4] == "RVMG"
    assert screen.keys("enter").notice == "Fill the row first."
    screen.do("swap 1 2", "take 4")
    assert screen.codes()[-1] == "_RM_"
    screen.keys("right back")
    assert screen.codes()[-1] == "__M_"


def test_a_secret_is_covered_except_while_peek_is_held(screen):
    screen.type("two")
    screen.do("drop 3 2")
    (peek,) = (action for action in screen.guide.actions if action.release)
    assert screen.codes() == ["_?__"]
    screen.do(peek.command)
    screen.pause(3000)
    assert screen.codes() == ["_B__"]
    screen.do(peek.release)
    assert screen.codes() == ["_?__"]
    assert "B" not in screen.reloaded().storage.read("notes").partition('"secret"')[2]


def test_notes_and_a_half_filled_row_survive_a_reload_and_are_no_hint(screen):
    screen.type("break RGBY")
    screen.keys("1 2 5 K 6 shift+W enter 3")
    assert screen.codes() == ["????", "RGMW", "B_M_"]
    again = screen.reloaded()
    assert (again.codes(), again.guide.rows[-1].kept) == (screen.codes(), [3])
    assert [colour.symbol for colour in again.guide.colours if colour.is_crossed] == ["W"]
    again.keys("back")
    assert again.codes()[-1] == "__M_"
    assert again.type("RGBY").heading == "You won in 2 guesses"
    assert not any(colour.is_crossed for colour in again.type("next").colours)


def test_with_notes_on_a_tap_makes_a_note_and_places_nothing(screen):
    screen.keys("1")
    screen.choose("Notes")
    guide = screen.do("colour 2", "hole 1", "hole 2")
    assert (screen.codes()[-1], guide.rows[-1].kept) == ("R___", [1])
    assert guide.colours[1].is_crossed


@pytest.mark.parametrize("mode", ["break WWWW", "devious"])
@pytest.mark.parametrize("slice_ms", [0.25, 20])
def test_rows_typed_with_no_pause_are_all_played(mode, slice_ms):
    board = Screen().board
    slow_down(board, slice_ms)
    screen = Screen(board=board)
    screen.type(mode)
    screen.keys("1 1 2 2 enter 3 3 4 4 enter R G B M enter 1 2 back 3 4 5 enter")
    assert screen.codes()[1:] == ["RRGG", "BBYY", "RGBM", "RBYM", "____"]


def test_a_doubled_enter_does_not_sweep_the_result_away(screen):
    screen.type("break RGBY")
    assert screen.keys("1 2 3 4 enter enter enter").heading == "You won in 1 guess"
    screen.pause()
    assert screen.keys("enter 1 2 3 3 enter").rows[1].code == list("RGBB")


def test_a_double_click_stays_with_the_control_on_which_it_began(screen):
    screen.type("draft RGBY", "menu")
    for key, command in [("leave", "type menu off"), *[("Enter", "enter")] * 3]:
        screen.front.click(key, command, (100, 100))
        screen.pause(300)
    assert screen.codes() == ["????", "RGBY"]
    screen.pause()
    screen.front.click("Enter", "enter", (100, 100))
    assert len(screen.settle().rows) == 3


def test_hurry_and_play_again_never_share_a_place(screen):
    during = [action.label for action in screen.type("watch").actions]
    after = screen.pause(30_000).actions
    assert during == [action.label for action in after] == ["Hurry", "Play again"]


def test_it_asks_before_the_very_same_row_is_played_again(screen):
    screen.type("break WWWW", "RRGG", "BBYY", "draft RRGG")
    assert screen.keys("enter").heading == "Play the same row again?"
    screen.choose("Change it")
    assert screen.codes()[1:] == ["RRGG", "BBYY", "RRGG"]
    assert screen.choose("Enter", "Play it again").notice == "That guess was already in row 1."
    screen.type("resign")
    assert screen.choose("Review").rows[3].note.startswith("Skill 0 of 100. It told you nothing")


def test_a_shifting_secret_is_not_bad_luck(screen):
    screen.type("devious", "RRGG", "resign")
    guide = screen.choose("Review")
    assert "uck" not in guide.rows[1].note + "".join(guide.lines)


def test_the_reasoning_lists_codes_only_on_request_and_that_is_a_hint(screen):
    reasoning = screen.type("break YMRG", "RRGG", "RBYY").reasoning
    assert [step.count for step in reasoning.steps] == [1296, 208, 37]
    assert (reasoning.codes, reasoning.parts) == ([], [])
    codes = screen.do(reasoning.action.command).reasoning.codes
    assert codes == [line.split()[1] for line in screen.board.ask("codes") if "code " in line]
    assert screen.type("YMRG").heading == "You won in 3 guesses, with help"


def test_a_hint_is_explained_by_how_it_splits_the_codes(screen):
    screen.type("break YMRG", "RRGG", "RBYY")
    reasoning = screen.choose("Hint").reasoning
    sizes = [part.count for part in reasoning.parts]
    assert (reasoning.guess, sum(sizes)) == (screen.codes()[-1], 37)
    assert reasoning.lines[0] == f"would leave {max(sizes)} codes at most."
    fits = screen.board.ask("check " + reasoning.guess)[0] == "fits"
    assert ("cannot be the secret" in reasoning.lines[-1]) != fits


@pytest.mark.parametrize("lines", [["keep", "B"], ["watch", "do hurry"]])
def test_when_the_board_guesses_its_reasoning_plays_out_unasked(screen, lines):
    reasoning = screen.type(*lines).reasoning
    assert (len(reasoning.codes), bool(reasoning.parts)) == (12, True)
    screen.do("list")
    assert not screen.inputs.report.text("helped")


@pytest.mark.parametrize("lines", [["puzzle"], ["two RGBY"], ["menu coach", "menu off"]])
def test_where_a_list_would_spoil_the_game_none_is_offered(screen, lines):
    reasoning = screen.type(*lines).reasoning
    assert not reasoning or not (reasoning.action or reasoning.codes)


def test_leaving_says_what_it_costs_even_after_an_undo_and_then_shows_the_secret(screen):
    screen.type("break RGBY", "RRGG", "undo", "menu")
    assert screen.choose("Puzzle").lines == [
        "It will count as a loss.",
        "You will be shown the secret.",
    ]
    assert screen.choose("Give up").notice.endswith("was red, green, blue, yellow.")


def test_leaving_todays_game_says_that_it_is_the_one_try(screen):
    screen.do("today", "type RRGG", "type menu")
    assert "one try at today's game" in "".join(screen.choose("Puzzle").lines)


def test_todays_game_and_links_leave_the_players_own_rules(screen):
    screen.type("rules 5x8 hard")
    assert screen.guide.rules == "Guess must fit"
    assert (screen.do("today").title, screen.codes()[0]) == ("Today's game", "????")
    screen.front.open_game(Link("7", "3x4"))
    screen.choose("Start it")
    screen = screen.reloaded()
    assert screen.type("menu").rules == "Rules: 5 pegs, 8 colours, guess must fit"
    screen.type("menu off", "resign")
    assert screen.codes()[0] != "???"
    screen.choose("Play again")
    assert screen.codes()[0] == "?????"


def win_today(screen):
    screen.do("today", "type WWWW")
    secret = screen.board.game().rules.unpack(screen.board.game().secret)
    return screen.type("".join(str(peg + 1) for peg in secret))


@pytest.mark.parametrize("after", [[], ["keep", "break"]], ids=["at once", "two games later"])
@pytest.mark.parametrize("is_moved", [False, True], ids=["here", "by its memory alone"])
def test_todays_result_reopens_as_its_ending_and_does_not_count_again(screen, after, is_moved):
    win_today(screen)
    rows = screen.codes()
    screen.do("share")
    screen.type(*after)
    other = Screen(screen.board.saved()) if is_moved else screen.reloaded()
    assert (other.do("today").heading, other.codes()) == ("You won in 2 guesses", rows)
    other.choose("Share")
    assert other.copied == screen.copied
    assert other.choose("Replay").title == "Today's game (replay)"
    other.type("RRRR", "resign", "break")
    assert "Games finished: 1." in other.board.statistics()[-1]


@pytest.mark.parametrize("text", ["Mastermind 4/10", ""])
def test_a_first_try_that_version_1_stored_still_stands(text):
    storage = Storage()
    storage.write("games", json.dumps([[f"?game={TODAY}", text]]))
    guide = Screen(storage=storage).do("today")
    assert guide.lines[0] == (text or "You left it unfinished.")


def test_a_match_explains_an_undone_guess_and_ends_with_a_winner(screen):
    screen.type("two RGBY", "RRRR", "undo", "RGBY")
    assert "gains 2 points: one for each guess, and one for each undone" in screen.words()
    screen.type("next", "GGGG", "GGGG")
    guide = screen.choose("End match")
    assert (guide.heading, guide.standing) == ("Player 1 wins the match", "Player 1 wins 2 to 1")


def test_a_puzzles_hint_says_what_it_gave(screen):
    screen.type("puzzle")
    assert screen.choose("Hint").notice == "The hint gave the first peg."
    assert screen.choose("Hint").notice == "The hint gave the first 2 pegs."


def test_a_slow_skill_shows_its_progress_and_can_be_made_to_guess_now():
    board = Screen().board
    slow_down(board, 30)
    screen = Screen(board=board)
    screen.front.do("type strategy knuth\rrules 4x6 positional\rkeep")
    while "% done" not in screen.words():
        screen.inputs.act()
        board.wait(20)
    (action,) = screen.guide.actions
    assert action.label == "Guess now"
    screen.do(action.command)
    assert screen.codes() == ["????", "RRRR"]


def test_a_memory_that_is_not_being_saved_is_warned_of_for_as_long_as_that_lasts():
    screen = Screen(b"MMND\x09")
    screen.board.pico.serial.connected = False
    screen.board.wait(20)
    screen.board.pico.serial.connected = True
    screen.type("follow all")
    assert "nothing is saved" in screen.keys("1 2").warning
    screen.type("stats clear")
    assert not screen.keys("1").warning


def test_the_screen_follows_on_whatever_is_typed_on_the_console(screen):
    for line in ("follow off", "follow"):
        screen.type(line, "keep RGBY")
        assert screen.codes()[0] == "RGBY"
        screen.type("break")


def test_a_colour_chosen_during_a_hint_shows_before_the_search_ends(screen):
    screen.type("rules 5x8 positional", "strategy knuth", "break RGBYM", "WWWWW")
    screen.front.do("type do hint")
    screen.front.key("1")
    while not screen.inputs.report.text("draft"):
        screen.inputs.act()
        screen.board.wait(1)
    assert (screen.inputs.report.text("draft"), screen.inputs.report.number("thinking")) == ("R", 1)
