"""Every game in real Chromium, where MicroPython runs the firmware and the game view."""

import pytest
from playwright.sync_api import expect

from tests.game_view.screen import Screen

pytestmark = pytest.mark.browser


def test_a_game_says_each_score_and_its_ending_explains_itself(visit):
    tab = visit()
    tab.type("break RGBY", "RGBY", "break RRYB")
    tab.says("Guess 1 of 10", "header")
    expect(tab.page.locator("[data-row='1'] .code button")).to_have_count(4)
    expect(tab.page.locator("#palette button")).to_have_count(6)
    tab.guess("WWMM")
    tab.says("Row 1: none of those colours is in the secret. 256 codes left.")
    tab.guess("RYGG")
    tab.says("1 in the right place, 1 in the wrong place.")
    tab.says("Row 2 is red, yellow, green, green: 1 in the right place", "#news")
    tab.guess("RRYB")
    tab.says("You won in 3 guesses")
    tab.says("The board needs")
    tab.says("Your wins: 2 of 2 games, streak 2", "#chart")
    tab.says("Won in 3", "#chart .marked-bar")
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
    tab.says("The board's wins: 1 of 1 game", "#chart")


def test_a_slip_is_named_and_can_be_mended_in_play_or_at_the_end(visit):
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
    tab.page.mouse.move(*tab.centre("Hold to peek"))
    for hold, let_go in (
        (tab.page.mouse.down, tab.page.mouse.up),
        (lambda: tab.page.keyboard.down("Space"), lambda: tab.page.keyboard.up("Space")),
    ):
        tab.button("Hold to peek").focus()
        hold()
        tab.shows(0, "RGBY")
        let_go()
        tab.shows(0, "????")
    tab.tap("Enter")
    tab.says("Player 2, guess")
    tab.guess("WWWW")
    tab.has_rows(1)
    tab.guess("RGBY")
    tab.says("Player 1 hid it, and gains 2 points")
    tab.says("Player 1 leads 2 to 0", "header")
    tab.lacks("End match")
    tab.tap("Next round")
    tab.type("RRRR", "RRRR")
    tab.tap("End match")
    tab.says("Player 1 wins the match")


def test_the_menu_has_every_game_and_each_setting_in_words(visit):
    tab = visit()
    for name, title in (
        ("Watch it play", "Watch it play"),
        ("Puzzle", "Puzzle 1"),
        ("Shifting secret", "Shifting secret"),
        ("Help with another board", "Help with another board"),
    ):
        tab.menu(name)
        tab.says(title, "header")
    tab.menu("Bulls and Cows")
    tab.keys("1")
    tab.button("2 green").press("Enter")
    tab.shows(1, "12__")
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


def test_what_cannot_be_done_is_absent_or_refused_in_a_plain_sentence(visit):
    tab = visit()
    tab.type("break RGBY", "resign")
    tab.says("You gave up")
    tab.lacks("Review")

    tab.type("keep RGBY")
    tab.tap("Nothing", "Enter")
    tab.says("That is not what your secret scores. Hint shows the true score.")
    tab.tap("Hint")
    tab.says("The true score: 1 in the right place, 2 in the wrong place.")


def test_the_reasoning_explains_a_hint_lists_codes_and_stays_hidden_if_asked(visit):
    tab = visit()
    tab.type("break MRYB", "RRGG", "RBYY")
    tab.says("after row 2", "#steps")
    tab.tap("Hint")
    tab.says("would leave 6 codes at most", "#why")
    expect(tab.page.locator("#why p").first).to_be_in_viewport(ratio=0.9)
    tab.tap("List the 21 (counts as a hint)")
    expect(tab.page.locator("#codes .small-code")).to_have_count(21)
    tab.tap("Hide")
    tab.open()
    expect(tab.button("Show")).to_be_visible()
    expect(tab.page.locator("#steps")).to_be_hidden()


def test_pegs_and_replies_are_those_of_the_simulator(visit):
    lines = ["break #2024", "RRGG", "BYYM", "hint", "rules 5x8 hard", "break #9", "RGBCO"]
    lines += ["nonsense", "keep RGBYM", "left", "rules 4x6", "puzzle 24", "WMWM"]
    tab, screen = visit(), Screen()
    tab.type(*lines)
    screen.board.read()
    screen.type(*lines)
    tab.says("Puzzle 24", "#title")
    for row, code in zip(screen.guide.rows, screen.codes(), strict=True):
        tab.shows(row.number, code)
        marks = tab.page.locator(f"[data-row='{row.number}'] .mark").all()
        assert [mark.get_attribute("data-mark") for mark in marks] == row.marks
    screen.type("version")
    replies = [line for line in screen.board.read() if not line.startswith(("screen ", ">"))]
    shown = [line for line in tab.replies("version", replies[-1]) if line[0] != ">"]
    assert shown[-len(replies) :] == replies
