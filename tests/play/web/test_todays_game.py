"""Today's game and links: each counts once, can be shared later, and replaces nothing unasked."""

import json
from datetime import UTC, datetime
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from host_sim.board import SimulatedBoard
from host_sim.play.web.benchmark import HIDE_TAB
from tests.play.web.tab import SAVED

pytestmark = pytest.mark.browser
TODAY = 20310305
HEADING = f"Mastermind \u00b7 Game #{TODAY} \u00b7 4x6 \u00b7 "
CLIPBOARD = ["clipboard-read", "clipboard-write"]
START_HIDDEN = 'Object.defineProperty(document, "hidden", { value: true, configurable: true });'


@pytest.fixture(scope="module")
def secret():
    board = SimulatedBoard()
    board.type(f"break #{TODAY}")
    board.type("resign")
    return next(line.split()[1] for line in board.read() if line.startswith("lost "))


@pytest.fixture
def tab(visit):
    """It is already the next day in Auckland."""
    tab = visit(timezone_id="Pacific/Auckland", permissions=CLIPBOARD)
    tab.page.clock.set_system_time(datetime(2031, 3, 4, 20, tzinfo=UTC))
    return tab


def start_today(tab):
    tab.tap("Today's game")
    tab.says("Today's game", "#title")


def shared(tab):
    tab.tap("Share")
    tab.says("Result copied")
    return tab.page.evaluate("navigator.clipboard.readText()").splitlines()


def test_its_result_can_be_shared_all_day(tab, secret, address):
    start_today(tab)
    tab.guess(secret)
    result = [HEADING + "1/10", "\u25cf" * 4, f"{address}?game={TODAY}"]
    assert shared(tab) == result
    tab.tap("Today's game")
    tab.says("that will not be counted.")
    tab.tap("Close")
    tab.says("You won in 1 guess")
    tab.type("break RGBY", "RGBY")
    tab.open(result[-1])
    tab.says("You won in 1 guess")
    tab.says("Today's game", "#title")
    assert shared(tab) == result


@pytest.mark.parametrize("first_try", ["won", "gave up"])
def test_a_second_try_is_marked_and_not_counted(tab, secret, first_try):
    start_today(tab)
    tab.type(secret if first_try == "won" else "resign")
    tab.says("You " + first_try)
    tab.tap("Today's game", "Replay")
    tab.says("(replay)", "#title")
    tab.guess(secret)
    tab.says("This was a replay, so it is not counted.")
    assert shared(tab)[0] == HEADING + "1/10 \u00b7 replay"
    tab.type("break")
    tab.replies("stats", "Games finished: 1")
    tab.type(f"break #{TODAY}", secret)
    tab.replies("stats", "Games finished: 2")


def test_it_asks_in_mid_game_and_a_double_tap_cannot_answer(tab):
    tab.type("break RGBY", "WWMM", "follow off")
    tab.has_rows(1)
    tab.page.evaluate(
        """() => {
          const today = document.querySelector("[data-command='today']");
          today.click();
          today.click();
          document.querySelector("#actions .main").click();
        }"""
    )
    tab.says("Start today's game?")
    tab.tap("Keep playing")
    tab.shows(1, "WWMM")


def test_first_tries_are_read_from_where_version_1_stored_them(tab):
    tries = json.dumps([[f"?game={TODAY}", HEADING + "3/10"]])
    tab.page.evaluate("(text) => localStorage.setItem('pico-mastermind first tries', text)", tries)
    tab.tap("Today's game")
    tab.says("3/10")


def test_without_a_clipboard_there_is_only_the_box_to_copy_from(visit):
    tab = visit(script="delete Navigator.prototype.clipboard")
    tab.type("break RGBY", "RGBY")
    tab.tap("Share")
    tab.says("Copy your result", "dialog[open]")
    assert tab.page.input_value("#result").endswith("\u25cf" * 4)
    assert "copied" not in tab.page.inner_text("#words")


def test_a_link_sets_the_game_and_the_rules_and_asks_before_it_discards(visit, address):
    link = "?game=77&rules=5x8+unique"
    tab = visit(link)
    tab.guess("RGBYM")
    tab.has_rows(1)
    tab.says("No repeats", "#rules")
    expect(tab.page.locator("#palette button")).to_have_count(8)
    tab.open(address + link)  # The same game, so there is nothing to ask.
    tab.has_rows(1)
    tab.open(address + "?game=78")
    tab.tap("Keep playing")
    tab.open()
    tab.says("Game #77", "#title")
    tab.open(address + "?game=78")
    tab.tap("Start it")
    tab.says("Game #78", "#title")
    tab.has_rows(0)


@pytest.mark.parametrize(
    ("lines", "title", "query", "why"),
    [
        (["puzzle 3"], "Puzzle 3", "game=abc", "numbered from 1"),
        (["two", "RGBY"], "Round 1", "game=" + quote("1\rstats clear"), "numbered from 1"),
        (["keep RGBY"], "Board guesses", "rules=" + quote("4x6 <i>x</i>"), "<i>x</i>"),
    ],
)
def test_a_bad_link_changes_nothing_and_a_good_one_asks(visit, address, lines, title, query, why):
    tab = visit()
    tab.type(*lines)
    tab.says(title, "#title")
    tab.page.wait_for_function(f"() => {SAVED}")
    tab.open(f"{address}?{query}")
    tab.says(why)
    tab.says(title, "#title")
    assert "cleared" not in tab.replies("version", "> version")
    tab.open(address + "?game=5")
    tab.tap("Keep playing")
    tab.says(title, "#title")


def test_a_link_in_a_background_tab_is_offered_when_the_tab_is_shown(visit, address):
    first = visit()
    first.page.context.add_init_script(START_HIDDEN)
    second = type(first)(first.page.context, address + "?game=5")
    first.guess("RGBY")
    first.has_rows(1)
    first.page.wait_for_function(f"() => {SAVED}")
    second.page.evaluate(HIDE_TAB, False)
    second.says("Start that game?")
    second.tap("Start it")
    second.says("Game #5", "#title")
