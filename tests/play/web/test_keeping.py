"""No game is lost: to a reload, another tab, a link, a file, or the lack of a network."""

from urllib.parse import quote

import pytest

from host_sim.board import SimulatedBoard
from host_sim.play.nvm_file import read_nvm
from host_sim.play.web.server import served

pytestmark = pytest.mark.browser
BLOCK_STORAGE = """Object.defineProperty(globalThis, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } });"""


def under_way(tab):
    tab.type("break RGBY", "WWMM")
    tab.has_rows(1)
    return tab


def memory_after(*lines):
    board = SimulatedBoard()
    for line in lines:
        board.type(line)
    return bytes(board.pico.nvm.data)


def test_the_game_and_the_statistics_survive_a_reload(visit):
    tab = visit()
    tab.type("break RRRR", "RRRR")
    under_way(tab).open()
    tab.shows(1, "WWMM")
    tab.says("Row 1 is white, white, magenta, magenta: 0 exact and 0 near.", "#rows")
    tab.tap("1 2 3 4 enter")
    tab.says("Solved in 2")
    tab.type("stats")
    tab.says("Games finished: 2", "#transcript")


def test_it_works_offline_after_one_visit(visit, site):
    with served(site, "/elsewhere/") as address:
        tab = visit(at=address)
        tab.page.wait_for_function("() => navigator.serviceWorker.controller")
    tab.page.context.set_offline(True)
    tab.open(address + "?game=5")
    tab.says("Game #5")
    tab.tap("1 2 3 4 enter")
    tab.has_rows(1)
    tab.button("More").tap()
    tab.page.get_by_role("link", name="Onto a real Pico").tap()
    tab.says("Download CircuitPython", "main")


def test_two_tabs_play_one_board(visit, address):
    first = under_way(visit())
    second = type(first)(first.page.context, address)
    second.tap("1 2 3 4 enter")
    second.says("Solved in 2")
    first.shows(2, "RGBY")
    first.type("break BBBB", "BBBB", "break RGBY", "YYYY")
    second.shows(1, "YYYY")
    second.type("stats")
    second.says("Games finished: 2", "#transcript")


def test_two_tabs_leave_each_other_alone_until_a_move_is_made(visit, address):
    first = visit()
    second = type(first)(first.page.context, address)
    second.tap("1 2 3")
    second.shows(1, "RGB")
    assert first.page.evaluate("localStorage.length") == 0
    second.tap("4 enter")
    first.shows(1, "RGBY")


def test_with_storage_blocked_it_plays_and_says_so(visit):
    tab = under_way(visit(script=BLOCK_STORAGE))
    assert "cannot save" in tab.page.get_by_role("alert").inner_text()


def test_the_memory_goes_to_the_simulator_and_back(visit, tmp_path):
    tab = under_way(visit())
    assert tab.page.get_by_role("alert").count() == 0
    tab.button("More").tap()
    with tab.page.expect_download() as download:
        tab.button("Download memory").tap()
    download.value.save_as(tmp_path / "board.nvm")
    tab.button("Close").tap()
    board = SimulatedBoard(nvm=read_nvm(tmp_path / "board.nvm"))
    board.type("GGGG")

    tab.choose_memory(bytes(board.pico.nvm.data))
    tab.button("Keep my game").tap()
    tab.open()
    tab.has_rows(1)
    tab.choose_memory(bytes(board.pico.nvm.data))
    tab.button("Load it").tap()
    tab.shows(2, "GGGG")
    tab.open()
    tab.shows(1, "WWMM")
    tab.shows(2, "GGGG")


def test_a_file_that_is_no_memory_is_refused(visit):
    tab, good = under_way(visit()), memory_after("break RRRR")
    for data, why in (
        (b"", "not a board's memory"),
        (good[:4] + b"\x09" + good[5:], "damaged"),
        (bytes(range(256)) * 16, "not a board's memory"),
        (good[:5] + bytes(range(200)), "damaged"),
        (good + b"\xff", "not a board's memory"),
    ):
        tab.choose_memory(data)
        tab.says(why)
    tab.open()
    tab.shows(1, "WWMM")


def test_a_link_sets_the_game_and_the_rules_and_asks_before_it_discards(visit, address):
    link = "?game=77&rules=5x8+unique"
    tab = visit(link)
    tab.tap("1 2 3 7 8 enter")
    tab.has_rows(1)
    tab.type("rules")
    tab.says("rules 5x8 colors=RGBYMWCO unique", "#transcript")
    tab.open(address + link)  # The same game, so there is nothing to ask.
    tab.tap("8 7 3 2 1 enter")
    tab.has_rows(2)
    tab.open(address + "?game=0")
    tab.says("Your own game goes on")
    tab.open(address + "?game=78")
    tab.button("Keep my game").tap()
    tab.open()
    tab.says("Game #77")
    tab.has_rows(2)
    tab.open(address + "?game=78")
    tab.button("Open the link").tap()
    tab.says("Game #78")
    tab.has_rows(0)


def test_a_bad_link_gets_a_message_and_a_classic_game(visit, address):
    tab = visit("?rules=3x4")
    tab.says("A code has 3 pegs", "#news")
    for query, message in (
        ("game=1000000000", "numbered from 1"),
        ("game=" + quote("1\rstats clear"), "numbered from 1"),
        ("rules=9x9", "Pegs must be 2 to 6"),
        ("rules=" + quote("4x6 <i>\u00e9</i>"), "<i>\u00e9</i>"),
    ):
        tab.open(f"{address}?{query}")
        tab.says(message)
        tab.says("classic game")
        tab.says("rules 4x6", "#transcript")
        assert tab.page.locator("header i, #news i").count() == 0
        assert "cleared" not in tab.replies()
