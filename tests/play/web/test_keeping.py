"""No game is lost: to a reload, another tab, a file, or the lack of a network."""

import pytest
from playwright.sync_api import expect

from host_sim.board import SimulatedBoard
from host_sim.play.web.server import served
from host_sim.simulator.nvm_file import read_nvm
from mastermind.store.journal import VERSION
from tests.play.web.tab import SAVED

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


def flipped(memory):
    return memory[:12] + bytes([memory[12] ^ 4]) + memory[13:]


def later(memory):
    return memory[:4] + bytes([VERSION + 1]) + memory[5:]


def test_the_game_its_notes_and_the_statistics_survive_a_reload(visit):
    tab = visit()
    tab.type("break RRRR", "RRRR")
    under_way(tab).keys("r k Shift+W g")
    tab.shows(2, "RG__")
    tab.open()
    tab.shows(1, "WWMM")
    expect(tab.button("Hole 1: red, kept")).to_be_visible()
    expect(tab.button("white, crossed out")).to_be_visible()
    tab.says("Row 1 is white, white, magenta, magenta: none of those colours", "#rows")
    tab.guess("BY")
    tab.says("You won in 2")
    tab.replies("stats", "Games finished: 2")


def test_it_works_offline_after_one_visit(visit, site):
    with served(site, "/elsewhere/") as address:
        tab = visit(at=address)
        tab.page.wait_for_function("() => navigator.serviceWorker.controller")
    tab.page.context.set_offline(True)
    tab.open(address + "?game=5")
    tab.says("Game #5", "#title")
    tab.guess("RGBY")
    tab.has_rows(1)
    assert tab.page.evaluate("async () => (await fetch('books.json')).ok")
    tab.tap("Menu", "More")
    tab.page.get_by_role("link", name="Onto a real Pico").tap()
    tab.says("Download CircuitPython", "main")


def test_two_tabs_play_one_board(visit, address):
    first = under_way(visit())
    second = type(first)(first.page.context, address)
    second.guess("RGBY")
    second.says("You won in 2")
    first.shows(2, "RGBY")
    first.type("break BBBB", "BBBB", "break RGBY", "YYYY")
    second.shows(1, "YYYY")
    second.replies("stats", "Games finished: 2")


def test_two_tabs_leave_each_other_alone_until_a_move_is_made(visit, address):
    first = visit()
    second = type(first)(first.page.context, address)
    second.place("RGB")
    second.shows(1, "RGB_")
    assert first.page.evaluate(SAVED) is None
    second.guess("Y")
    first.shows(1, "RGBY")


def test_with_storage_blocked_it_plays_and_says_so(visit):
    tab = under_way(visit(script=BLOCK_STORAGE))
    expect(tab.page.get_by_role("alert")).to_contain_text("Nothing is being saved.")
    expect(tab.page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_the_memory_goes_to_the_simulator_and_back(visit, tmp_path):
    tab = under_way(visit())
    assert tab.page.get_by_role("alert").count() == 0
    tab.tap("Menu", "More")
    with tab.page.expect_download() as download:
        tab.button("Save games to a file").tap()
    download.value.save_as(tmp_path / "board.nvm")
    tab.tap("Close", "Back to the game")
    board = SimulatedBoard(nvm=read_nvm(tmp_path / "board.nvm"))
    for line in ("RGBY", "break RGBY", "WWMM", "GGGG"):
        board.type(line)

    tab.choose_memory(bytes(board.pico.nvm.data))
    tab.says("The file holds 1 finished game. It replaces this page's game, and its 0 finished")
    tab.tap("Keep mine")
    tab.open()
    tab.has_rows(1)
    tab.choose_memory(bytes(board.pico.nvm.data))
    tab.tap("Load it")
    tab.says("Memory loaded, with 1 finished game.")
    tab.shows(2, "GGGG")
    tab.open()
    tab.shows(1, "WWMM")
    tab.shows(2, "GGGG")


def test_a_file_that_is_no_sound_memory_is_refused(visit):
    tab, good = under_way(visit()), memory_after("break RRRR", "GGGG", "BBBB")
    for data, why in (
        (b"", "empty"),
        (flipped(good), "damaged"),
        (bytes(range(256)) * 16, "not a board's memory"),
        (good[:30], "cut short"),
        (later(good), "later version"),
        (good + b"\xff", "not a board's memory"),
    ):
        tab.choose_memory(data)
        tab.says(why)
    tab.open()
    tab.shows(1, "WWMM")


@pytest.mark.parametrize("spoil", [flipped, later])
def test_a_saved_memory_that_cannot_be_read_whole_is_kept_first(visit, spoil):
    old = spoil(memory_after("break RRRR", "GGGG", "BBBB"))
    tab = visit()
    tab.page.evaluate("(hex) => localStorage.setItem('pico-mastermind memory', hex)", old.hex())
    tab.open()
    tab.says("Save the old games to a file")
    under_way(tab).open()
    if spoil is later:  # That version may come back, so the firmware leaves its memory alone.
        tab.says("nothing is saved", "#warning")
        assert tab.page.evaluate(SAVED) == old.hex()
    else:
        tab.shows(1, "WWMM")
    tab.tap("Menu", "More")
    with tab.page.expect_download() as download:
        tab.tap("Save the old games to a file")
    assert download.value.path().read_bytes() == old


def test_a_long_search_does_not_freeze_a_reload_a_second_tab_or_a_loaded_memory(visit, address):
    first = visit()
    first.type("rules 5x8 positional", "strategy knuth", "keep", "w....")
    first.says("The board is thinking")
    first.open()
    first.says("The board is thinking")
    memory = first.page.evaluate(SAVED)
    second = type(first)(first.page.context, address)
    first.page.close()
    second.says("The board is thinking")
    second.keys("Escape")
    second.says("Score the board's guess")
    second.choose_memory(bytes.fromhex(memory))
    second.tap("Load it")
    second.says("The board is thinking")
    second.tap("Guess now")
    second.says("Score the board's guess")
