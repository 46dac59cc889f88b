"""The page on each size of screen, without a mouse or sight, and with the browser's services."""

import json

import pytest
from playwright.sync_api import expect

from host_sim.play.front_end import SCREEN_SETTINGS
from host_sim.play.web.benchmark import HIDE_TAB
from host_sim.play.web.server import served
from mastermind.config.settings import Settings
from tests.play.web.tab import DESKTOP, PHONE

pytestmark = pytest.mark.browser
# Counts the page's timers, and notes each pitch and the event during which sound was opened.
SPY = """
globalThis.timers = 0;
const later = setTimeout;
globalThis.setTimeout = (...given) => (timers++, later(...given));
globalThis.pitches = [];
const value = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value");
Object.defineProperty(AudioParam.prototype, "value", {
  ...value, set(to) { pitches.push(to); value.set.call(this, to); } });
globalThis.AudioContext = class extends AudioContext {
  constructor() { super(); globalThis.openedIn = globalThis.event?.type; } };
if (navigator.storage) navigator.storage.persist = async () => { globalThis.askedToLast = true; };
"""
OVERFLOW = "[innerWidth - document.body.scrollWidth, innerHeight - document.body.scrollHeight]"


@pytest.mark.parametrize("size", [PHONE, (740, 360), DESKTOP], ids=str)
def test_a_full_board_fits_the_screen(visit, size):
    tab = visit(size=size)
    tab.type("break WWWW", *("RGB" + last for last in "RGBYMRGBY"))
    tab.has_rows(9)
    assert min(tab.page.evaluate(OVERFLOW)) >= 0
    for button in tab.page.locator("#game button:visible").all():
        expect(button).to_be_in_viewport(ratio=0.99)
        box = button.bounding_box()
        assert size != PHONE or min(box["width"], box["height"]) >= 44
    tab.page.goto(tab.page.url + "pico.html")
    assert tab.page.evaluate(OVERFLOW)[0] >= 0


def test_the_focus_shows_on_all_that_tab_reaches(visit):
    tab = visit(size=DESKTOP)
    tab.type("break RGBY", "RGBY")
    tab.says("You won")
    reached = {}
    for _ in range(5):
        tab.keys("Tab")
        name, outline = tab.page.evaluate(
            "[document.activeElement.innerText, getComputedStyle(document.activeElement).outline]"
        )
        reached[name] = "solid 3px" in outline
    assert reached["Share"]
    assert all(reached.values())


def test_tab_and_space_are_enough_and_a_screen_reader_hears_colours(visit):
    tab = visit()
    tab.keys("Tab Tab Tab Space Tab Enter")
    tab.shows(1, "RG")
    tab.button("blue").evaluate("(button) => button.click()")
    tab.says("Your row: red, green, blue.", "#news")


def test_sound_starts_inside_a_touch_and_a_hidden_tab_does_nothing(visit):
    tab = visit(script=SPY)
    assert tab.page.evaluate("pitches") == []
    tab.place("R")
    tab.page.wait_for_function("() => pitches.includes(523)")
    assert tab.page.evaluate("openedIn") == "touchend"
    tab.page.evaluate(HIDE_TAB, True)
    timers = tab.page.evaluate("timers")
    tab.page.wait_for_timeout(500)
    assert tab.page.evaluate("timers") == timers
    tab.page.evaluate(HIDE_TAB, False)
    tab.page.wait_for_function("(before) => timers > before + 3", arg=timers)


def test_it_can_be_installed_and_asks_for_lasting_storage(visit, site):
    tab = visit(script=SPY)
    tab.guess("RGBY")
    tab.page.wait_for_function("() => globalThis.askedToLast")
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
