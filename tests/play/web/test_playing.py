"""The games in real Chromium, played by touch, mouse and keys."""

import pytest
from playwright.sync_api import expect

from host_sim.board import SimulatedBoard
from host_sim.board_view.scene import SceneReader
from host_sim.play.front_end import SCREEN_SETTINGS
from tests.play.web.tab import DESKTOP

pytestmark = pytest.mark.browser


def test_a_game_says_each_score_and_its_ending_explains_itself(visit):
    tab = visit()
    tab.type("break RGBY", "RGBY", "break RRYB")
    tab.says("Guess 1 of 10", "header")
    expect(tab.page.locator("[data-row='1'] .code button")).to_have_count(4)
    expect(tab.page.locator("#palette button")).to_have_count(6)
    tab.guess("WWMM")
    tab.says("None of those colours is in the secret. 256 codes left.")
    tab.guess("RYGG")
    tab.says("1 in the right place, 1 in the wrong place.")
    tab.says("Row 2 is red, yellow, green, green: 1 in the right place", "#news")
    tab.guess("RRYB")
    tab.says("You won in 3 guesses")
    tab.says("The board needs")
    tab.says("Your wins: 2 of 2 games, streak 2")
    tab.says("Won in 3", ".this-game")
    tab.tap("Review")
    tab.says("Unlucky: it left 256 of 1,296 codes.", "#rows")
    expect(tab.page.locator(".note")).to_have_count(3)
    tab.says("Skill is how well")
    tab.tap("Back to the result")
    tab.says("You won in 3 guesses")
    tab.tap("Play again")
    tab.has_rows(0)


def test_the_board_guesses_and_the_chart_is_its_own(visit):
    tab = visit()
    tab.menu("Board guesses")
    tab.tap("It is in my head")
    scores = {"RRGB": "w", "GYYM": "BBw", "GYWY": "Bwww"}
    for row, (guess, score) in enumerate(scores.items(), 1):
        tab.shows(row, guess)
        tab.tap(*({"B": "Right place", "w": "Wrong place"}[mark] for mark in score), "Enter")
    tab.shows(0, "WYYG")
    tab.tap("Yes")
    tab.says("The board found it in 4 guesses")
    tab.says("The board's wins: 1 of 1 game")


def test_a_mis_scored_row_is_named_and_one_tap_plays_on(visit):
    tab = visit()
    tab.type("keep", "ww", "-")  # The secret is GYBM, so the second score is wrong.
    tab.has_rows(2)
    tab.tap("Check my scores")
    tab.says("What was your secret?")
    tab.guess("GYBM")
    tab.says("Row 2 was mis-scored")
    expect(tab.page.locator(".marked")).to_have_attribute("data-row", "2")
    tab.tap("Correct row 2 and play on")
    expect(tab.page.locator(".marked")).to_have_count(0)
    tab.has_rows(2)


def test_a_slip_found_at_the_end_can_be_scored_again(visit):
    tab = visit()
    tab.type("keep", "w", "BBw", "Bwww")
    tab.tap("No")
    tab.says("What was your secret?")
    tab.guess("YYWG")
    tab.says("mis-scored")
    tab.page.locator("#actions .main").tap()
    tab.says("Score the board's guess")


def test_a_match_keeps_its_score_in_view_and_says_why_the_hider_gains(visit):
    tab = visit()
    tab.menu("Two players")
    tab.says("Player 2, look away")
    tab.place("RGBY")
    tab.shows(0, "????")
    tab.tap("Peek")
    tab.shows(0, "RGBY")
    tab.shows(0, "????")
    tab.tap("Enter")
    tab.says("Player 2, guess")
    tab.guess("WWWW")
    tab.has_rows(1)
    tab.guess("RGBY")
    tab.says("Player 1 hid it, and gains a point for each guess.")
    tab.says("Player 1 leads 2 to 0", "header")
    tab.lacks("End match")
    tab.tap("Next round")
    tab.type("RRRR", "RRRR")
    tab.tap("End match")
    tab.says("Player 1 wins the match")


def test_a_tap_selects_a_peg_of_the_open_row_and_no_other_tap_changes_it(visit):
    tab = visit()
    tab.type("break WWWW", "RRGG")
    tab.has_rows(1)
    tab.place("RGB")
    tab.tap("Peg 2: green")
    tab.place("Y")
    tab.shows(2, "RYB")
    tab.place("M")
    tab.tap("Peg 4: magenta")
    tab.place("GB")  # The row is full again, so the blue does nothing.
    for row in (0, 1):
        tab.page.locator(f"[data-row='{row}'] .peg").first.tap()
    tab.tap("Peg 1: red")
    tab.says("Choose a new colour for peg 1.")
    tab.shows(2, "RYBG")
    tab.tap("Copy last")
    tab.shows(2, "RRGG")
    tab.tap("Delete")
    tab.shows(2, "RRG")


def test_keys_play_on_any_keyboard(visit):
    tab = visit(size=DESKTOP)
    tab.type("break WWWW")
    tab.keys("r 2 b y Backspace m Enter ArrowUp")
    tab.shows(2, "RGBM")
    tab.keys("ArrowLeft ArrowLeft w")
    tab.shows(2, "RGWM")
    tab.keys("ArrowDown")
    tab.shows(2, "")
    tab.page.dispatch_event("body", "keydown", {"key": "\u043a", "code": "KeyR"})
    for _ in range(3):
        tab.button("yellow").click()
    tab.keys("Enter")  # The game's own, and not the button that was clicked last.
    tab.has_rows(2)
    tab.shows(2, "RYYY")


def test_the_menu_has_every_game_and_each_setting_in_words(visit):
    tab = visit()
    for name, title in (
        ("Watch it play", "Watch it play"),
        ("Puzzle", "Puzzle 1"),
        ("Shifting secret", "Shifting secret"),
    ):
        tab.menu(name)
        tab.says(title, "header")
    tab.menu("Bulls and Cows")
    tab.tap("1 red", "2 green")
    tab.shows(1, "12")
    tab.tap("Menu")
    expect(tab.entry("Undo a row")).to_have_count(0)
    tab.tap("Options")
    tab.entry("Sound").tap()
    expect(tab.entry("Sound")).to_contain_text("off")
    tab.tap("Board's skill: less")
    expect(tab.entry("Board's skill")).to_contain_text("strong")
    tab.tap("Rules", "Pegs: more")
    expect(tab.entry("Pegs")).to_contain_text("too many codes")
    expect(tab.button("Pegs: more")).to_be_disabled()
    tab.tap("Start with these rules")
    expect(tab.page.locator("[data-row='1'] .code button")).to_have_count(5)


def test_giving_up_before_any_guess_leaves_nothing_to_review(visit):
    tab = visit()
    tab.type("break RGBY", "resign")
    tab.says("You gave up")
    tab.lacks("Review")


def test_a_refusal_is_a_plain_sentence(visit):
    tab = visit()
    tab.type("keep RGBY")
    tab.tap("Nothing", "Enter")
    tab.says("That is not what your secret scores. Hint shows the true score.")
    tab.tap("Hint")
    tab.says("The true score: 1 in the right place, 2 in the wrong place.")


def test_pegs_and_replies_are_those_of_the_simulator(visit):
    lines = ["break #2024", "RRGG", "BYYM", "hint", "rules 5x8 hard", "break #9", "RGBCO"]
    lines += ["nonsense", "keep RGBYM", "left", "rules 4x6", "puzzle 24", "WMWM"]
    tab, board = visit(), SimulatedBoard(settings=SCREEN_SETTINGS)
    reader = SceneReader(board)
    board.type("follow")
    board.read()
    tab.type(*lines)
    for line in lines:
        board.type(line)
    board.wait(3000)
    scene = reader.scene()
    tab.has_rows(scene.report.number("rows"))
    for y in range(1, scene.report.number("rows") + 1):
        tab.shows(y, "".join(peg.letter for peg in scene.rows[y][:4]))
        marks = tab.page.locator(f"[data-row='{y}'] .mark")
        keys = scene.rows[y][board.settings.layout.keys_at :][:4]
        assert [mark.get_attribute("data-mark") for mark in marks.all()] == [k.shape for k in keys]
    replies = [line for line in board.read() if not line.startswith(("screen ", ">"))]
    assert [line for line in tab.replies() if line[0] != ">"][-len(replies) :] == replies
