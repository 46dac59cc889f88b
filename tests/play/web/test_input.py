"""Fingers, the mouse and the keyboard: none of it is lost, or lands on another command."""

import pytest
from playwright.sync_api import expect

from tests.play.web.tab import DESKTOP

pytestmark = pytest.mark.browser


class Fingers:
    def __init__(self, tab):
        self._tools = tab.page.context.new_cdp_session(tab.page)

    def do(self, what, *places):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(places)]
        self._tools.send("Input.dispatchTouchEvent", {"type": what, "touchPoints": points})

    def drag(self, start, end):
        self.do("touchStart", start)
        self.do("touchMove", end)
        self.do("touchEnd")


def mouse_drag(tab, start, end):
    tab.page.mouse.move(*start)
    tab.page.mouse.down()
    tab.page.mouse.move(*end)
    tab.page.mouse.up()


def test_a_tap_selects_any_hole_of_the_open_row_and_no_other_tap_changes_it(visit):
    tab = visit()
    tab.type("break WWWW", "RRGG")
    tab.tap("Hole 3: empty")
    tab.says("Choose a colour for hole 3.")
    tab.place("B")
    tab.shows(2, "__B_")
    tab.place("RGM")
    tab.tap("Hole 2: green")
    tab.place("YB")  # The row is full again, so the blue does nothing.
    for row in (0, 1):
        tab.page.locator(f"[data-row='{row}'] .peg").first.tap()
    tab.shows(2, "RYBM")
    tab.tap("Copy last")
    tab.shows(2, "RRGG")
    tab.tap("Delete")
    tab.shows(2, "RRG_")


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_a_peg_is_dragged_into_along_and_out_of_the_row(visit, pointer):
    tab = visit()
    drag = Fingers(tab).drag if pointer == "finger" else lambda *ends: mouse_drag(tab, *ends)
    nowhere = (180, 400)
    drag(tab.centre("red"), tab.centre("Hole 3: empty"))
    tab.shows(1, "__R_")
    drag(tab.centre("blue"), nowhere)
    x, y = tab.centre("green")
    drag((x - 8, y), (x + 8, y))  # A tap that slides is still a tap.
    tab.shows(1, "G_R_")
    drag(tab.centre("Hole 3: red"), tab.centre("Hole 1: green"))
    tab.shows(1, "R_G_")
    drag(tab.centre("Hole 1: red"), nowhere)
    tab.shows(1, "__G_")
    expect(tab.page.locator(".ghost, .lifted, .target")).to_have_count(0)


def test_notes_by_touch_and_by_right_click(visit):
    tab = visit()
    tab.type("break WWWW")
    tab.place("RGBY")
    tab.tap("Notes", "magenta", "Hole 2: green", "Notes")
    tab.button("Hole 4: yellow").click(button="right")
    tab.button("blue").click(button="right")
    tab.tap("Enter")
    tab.shows(2, "_G_Y")
    expect(tab.page.locator(".kept")).to_have_count(2)
    expect(tab.page.locator(".crossed")).to_have_text(["B", "M"])


def test_keys_play_on_any_keyboard(visit):
    tab = visit(size=DESKTOP)
    tab.type("break WWWW")
    tab.keys("r 2 b y Backspace m Enter ArrowUp")
    tab.shows(2, "RGBM")
    tab.keys("ArrowLeft ArrowLeft w")
    tab.shows(2, "RGWM")
    tab.keys("ArrowDown")
    tab.shows(2, "____")
    russian, french = {"key": "\u043a", "code": "KeyR"}, {"key": "2", "code": "Digit2"}
    for key in (russian, french | {"shiftKey": True}):
        tab.page.dispatch_event("body", "keydown", key)
    tab.button("yellow").dblclick()
    tab.keys("Enter")  # The game's own, and not the button that was clicked last.
    tab.has_rows(2)
    tab.shows(2, "RGYY")


def test_a_slow_phone_loses_no_quick_input(visit):
    tab, rows = visit(), ["RRGG", "BBYY", "MMRG", "YBMR", "GYBM"]
    tab.type("break WWWW")
    fingers = Fingers(tab)
    places = [tab.centre(name) for name in ("green", "yellow", "blue", "magenta", "Enter")]
    tab.slow_down()
    tab.page.keyboard.type("\n".join(rows[:4]).lower() + "\n")
    fingers.do("touchStart", *places[:2])  # Two thumbs, of which a browser makes no click.
    fingers.do("touchEnd")
    for place in places[2:]:
        tab.page.touchscreen.tap(*place)
    tab.has_rows(5)
    for number, row in enumerate(rows, 1):
        tab.shows(number, row)


def test_a_double_click_does_not_land_on_what_appears_under_it(visit):
    tab = visit()
    tab.type("break WWWW", "draft RGBY", "menu")
    tab.button("Back to the game").dblclick(position={"x": 320, "y": 20})  # Enter comes there.
    tab.keys("Backspace")
    tab.shows(1, "RGB_")


def test_the_focus_stays_on_its_command_or_goes_somewhere_harmless(visit):
    tab = visit(size=DESKTOP)
    tab.type("break WWWW")
    tab.button("Notes").focus()
    tab.type("RRGG")  # Copy last now takes its place.
    tab.has_rows(1)
    tab.keys("Tab Shift+Tab")
    tab.has_focus("Notes")
    tab.keys("Escape")
    tab.has_focus("Games")
    tab.button("Back to the game").focus()
    tab.keys("Enter")
    tab.has_focus("Enter")
    tab.keys("Enter t")
    tab.has_focus("Keep playing")
    expect(tab.button("Keep playing")).to_be_enabled()
    tab.button("Keep playing").click()
    tab.button("Hint").focus()
    tab.keys("w w w w Enter")
    tab.says("You won in 2 guesses")
    assert "help" not in tab.page.inner_text("#heading")
    tab.has_focus("Play again")
    for name in ("Share", "Review"):
        tab.keys("Shift+Tab")
        tab.has_focus(name)


def test_tab_and_space_are_enough_and_a_screen_reader_hears_colours(visit):
    tab = visit()
    tab.keys("Tab Tab Tab Tab Space")
    tab.has_focus("Hole 2: empty")
    tab.button("red").focus()
    tab.keys("Space Tab Enter")
    tab.shows(1, "GR__")
    tab.button("blue").evaluate("(button) => button.click()")
    tab.says("Your row: green, red, blue", "#news")
