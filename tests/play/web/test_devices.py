"""The page on each size of screen, without a mouse or sight, and with the browser's services."""

import json

import pytest
from playwright.sync_api import expect

from host_sim.play.front_end import SCREEN_SETTINGS
from host_sim.play.web.benchmark import HIDE_TAB
from host_sim.play.web.server import served
from mastermind.config.settings import Settings
from tests.play.web.tab import DESKTOP, LANDSCAPE, PHONE, SHORT_PHONE

pytestmark = pytest.mark.browser
# Those that are off the screen or under something else, at their top or their bottom.
HIDDEN = """async (elements) => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  return elements.filter((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    const found = [top + 3, bottom - 3].map((y) => document.elementFromPoint(x + width / 2, y));
    return !found.every((each) => element.contains(each));
  }).map((element) => element.textContent);
}"""
# Knows the board's next timer, and notes each pitch and the event during which sound was opened.
SPY = """
globalThis.timers = new Set();
const [later, never] = [setTimeout, clearTimeout];
globalThis.setTimeout = (action, ms) => {
  const timer = later(() => (timers.delete(timer), action()), ms);
  if (!(ms > 1000)) timers.add(timer);
  return timer;
};
globalThis.clearTimeout = (timer) => (timers.delete(timer), never(timer));
globalThis.pitches = [];
const value = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value");
Object.defineProperty(AudioParam.prototype, "value", {
  ...value, set(to) { pitches.push(to); value.set.call(this, to); } });
globalThis.AudioContext = class extends AudioContext {
  constructor() { super(); globalThis.openedIn = globalThis.event?.type; } };
if (navigator.storage) navigator.storage.persist = async () => (globalThis.askedToLast = true);
"""
OVERFLOW = "[innerWidth - document.body.scrollWidth, innerHeight - document.body.scrollHeight]"


def in_view(tab, *selectors):
    for selector in selectors:
        elements = tab.page.locator(selector)
        expect(elements.last).to_be_in_viewport(ratio=0.95)
        assert elements.evaluate_all(HIDDEN) == [], selector
    assert min(tab.page.evaluate(OVERFLOW)) >= 0


@pytest.mark.parametrize("size", [PHONE, SHORT_PHONE, LANDSCAPE, DESKTOP], ids=str)
def test_all_that_matters_fits_the_screen(visit, size):
    tab = visit(size=size)
    tab.type("break WWWW", "RRRR", *(two + 2 * last for two in ("RG", "BY") for last in "RGBY"))
    tab.says("after row 9", "#steps")
    in_view(tab, "#rows .row", ":is(header, #rows, #palette, #actions) button", "#fold")
    boxes = "(all) => all.map((it) => Math.min(it.offsetWidth, it.offsetHeight))"
    assert min(tab.page.locator("#game button:visible").evaluate_all(boxes)) >= 44
    if tab.button("Show").count():
        tab.tap("Show")
    tab.tap("Hint")
    tab.says("would leave", "#why")
    in_view(tab, "[data-row='0']", ".row.open", "#palette button", "#actions button")
    tab.tap("Menu")
    tab.says("For children", "#entries")
    in_view(tab, ".entry:has-text('For children')")
    tab.type("menu off", "WWWW")
    tab.says("Your wins", "#chart")
    in_view(tab, "[data-row='0']", ".winner", "#heading", "#actions button")
    tab.type("rules 4x10 unique", "break RGBY", "MWCO", "do hint")  # The tallest that it gets.
    tab.says("would leave", "#why")
    in_view(tab, ".row.open", "#palette button", "#actions button")


def test_the_page_about_a_real_pico_fits_a_phone(browser, address):
    with browser.new_context(viewport={"width": PHONE[0], "height": PHONE[1]}) as context:
        page = context.new_page()
        page.goto(address + "pico.html")
        assert page.evaluate(OVERFLOW)[0] >= 0


def test_every_row_of_a_long_game_can_be_seen(visit):
    tab = visit()
    tab.type("rules 4x6 rows=30", "break WWWW", *["RGBY"] * 24)
    tab.has_rows(24)
    in_view(tab, "[data-row='0']", "[data-row='24']", ".row.open")
    tab.page.locator("[data-row='20']").hover()
    tab.page.mouse.wheel(0, -1000)
    in_view(tab, "[data-row='1']", "[data-row='0']", ".row.open")


def test_sound_starts_inside_a_touch_and_a_hidden_tab_does_nothing(visit):
    tab = visit(script=SPY)
    assert tab.page.evaluate("pitches") == []
    tab.place("R")
    tab.page.wait_for_function("() => pitches.includes(523)")
    assert tab.page.evaluate("openedIn") == "touchend"
    tab.page.evaluate(HIDE_TAB, True)
    tab.page.wait_for_function("() => !timers.size")
    tab.page.evaluate(HIDE_TAB, False)
    assert tab.page.evaluate("timers.size")


def test_it_can_be_installed_and_asks_for_lasting_storage_only_when_the_player_does(visit, site):
    tab = visit(script=SPY)
    tab.guess("RGBY")
    tab.has_rows(1)
    assert not tab.page.evaluate("globalThis.askedToLast")
    tab.tap("Menu", "More", "Ask the browser never to delete them")
    tab.says("will keep your games", "#kept")
    manifest = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    data = json.loads(manifest["data"])
    assert data["display"] == "standalone"
    assert [site[icon["src"]][:4] for icon in data["icons"]] == [b"\x89PNG"] * 2


def test_its_board_never_sleeps():
    assert Settings(SCREEN_SETTINGS).sleep_minutes == 0 < Settings().sleep_minutes


@pytest.mark.parametrize("lost", ["drive.json", "micropython.js", "micropython.wasm"])
def test_a_failed_download_is_a_plain_sentence(browser, site, lost):
    files = {name: data for name, data in site.items() if name != lost}
    with served(files) as address, browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        expect(page.locator("#words")).to_contain_text("Check your connection, and reload.")


def test_an_old_browser_gets_a_sentence_without_running_any_script(browser, site):
    """It is played by a new one, which is asked for a feature that nobody has."""
    old = site["game.css"].replace(b"container-type", b"something-unknown")
    for css, is_told in ((old, True), (site["game.css"], False)):
        with (
            served(site | {"game.css": css}) as address,
            browser.new_context(java_script_enabled=False) as context,
        ):
            page = context.new_page()
            page.goto(address)
            assert page.get_by_text("This browser is too old").is_visible() == is_told
            assert page.locator("#game").is_visible() != is_told


def test_the_site_has_no_file_that_stock_nginx_sends_with_the_wrong_type(site):
    assert not [name for name in site if name.endswith(".mjs")]


def test_the_large_books_reach_the_solver_after_the_game_is_playable(visit, site):
    """They are damaged here, since the solver says so of a book that it has read."""
    books = dict.fromkeys(json.loads(site["books.json"]), "damaged")
    with served(site | {"books.json": json.dumps(books).encode()}) as address:
        tab = visit(at=address)
        tab.page.wait_for_function("() => navigator.serviceWorker.controller")  # That comes last.
    start = "(name) => performance.getEntriesByName(name)[0].startTime"
    assert tab.page.evaluate(start, "playable") <= tab.page.evaluate(start, address + "books.json")
    tab.type("rules 5x8", "keep")
    tab.says("5x8.book is missing or damaged", "#warning")
