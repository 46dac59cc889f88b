"""The page in real Chromium, played by touch, mouse and keys."""

from datetime import UTC, datetime

import pytest

from host_sim.board import SimulatedBoard
from host_sim.cli import main
from host_sim.face import labels
from host_sim.face.scene import Onlooker, Shape
from host_sim.lights import Lights
from host_sim.play.web.benchmark import HIDE_TAB
from mastermind.config.settings import Settings
from mastermind.ui.palette import PHASE_MS, PHASES
from tests.player import LETTERS

pytestmark = pytest.mark.browser
PHONE, DESKTOP = (360, 640), (1280, 800)
KEYS = {"enter": "Enter", "back": "Backspace", "menu": "Escape", "hint": "h"}
# Counts the page's timers, and notes each pitch that the speaker is given.
SPY = """
globalThis.timers = 0;
const later = setTimeout;
globalThis.setTimeout = (...given) => (timers++, later(...given));
globalThis.pitches = [];
const value = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value");
Object.defineProperty(AudioParam.prototype, "value", {
  ...value, set(to) { pitches.push(to); value.set.call(this, to); } });
"""


@pytest.fixture(params=["touch", "keys"])
def playing(request, visit):
    if request.param == "touch":
        tab = visit()
        return tab, tab.tap
    tab = visit(size=DESKTOP)
    return tab, lambda names: tab.keys(" ".join(KEYS.get(name, name) for name in names.split()))


def buttons(code):
    return " ".join(str(LETTERS.index(letter) + 1) for letter in code)


def secret_of(number):
    board = SimulatedBoard()
    board.type(f"break #{number}")
    board.type("resign")
    return next(line.split()[1] for line in board.read() if line.startswith("lost "))


def test_break_and_then_keep(playing):
    tab, press = playing
    tab.type("break RGBY")
    press("1 1 2 5 back 2 enter")
    tab.says("Row 1 is red, red, green, green: 1 exact and 1 near.", "#news")
    press("1 2 3 4 enter")
    tab.says("Solved in 2 guesses!")
    tab.shows(2, "RGBY")

    press("menu 2")
    tab.says("Think of a secret")
    press("enter")
    for row, (guess, score) in enumerate(
        [("RRGB", "2"), ("GYYM", "1 1 2"), ("GYWY", "1 2 2 2")], 1
    ):
        tab.shows(row, guess)
        press(score + " enter")
    tab.shows(0, "WYYG")  # Only this fits, so the board asks whether it is the secret.
    press("hint enter")  # The first press skips the animation.
    tab.says("The board found it in 4 guesses!")


def test_replies_and_frames_are_those_of_replay(visit, tmp_path, capsys):
    steps = [
        *("type break #2024", "press 1 1 2 2 enter", "press 3 4 4 5 enter", "type hint"),
        *("type rules 5x8 hard", "type break #9", "press 1 2 3 7 8 enter", "type nonsense"),
        *("type keep RGBYM", "type left", "type rules 4x6", "type puzzle 24", "press 6 5"),
    ]
    tab, lights, board = visit(), Lights(Settings()), SimulatedBoard()
    onlooker = Onlooker(board)
    board.type("follow")
    for count, step in enumerate(steps, 1):
        verb, _, rest = step.partition(" ")
        if verb == "type":
            tab.type(rest)
            board.type(rest)
            continue
        tab.tap(rest)
        for name in rest.split():
            board.press(name)
        # The pulse has no fixed phase, so the page must show each frame of a whole one.
        board.wait(3000)
        scenes = {}
        for _ in PHASES:
            board.wait(PHASE_MS)
            scenes[board.pico.wire] = onlooker.scene()
        seen = {wire: drawn_with(tab, wire) for wire in scenes}
        shapes = {Shape.PLAIN: "", Shape.EXACT: "exact", Shape.MISPLACED: "near"}
        for wire, scene in scenes.items():
            pegs = [peg for row in scene.rows for peg in row]
            assert seen[wire] == [[peg.letter, shapes[peg.shape], peg.glow] for peg in pegs]

        script = tmp_path / "script.txt"
        script.write_text("\n".join([*steps[:count], "wait 3s"]))
        assert main(["replay", str(script)]) == 0
        *replies, _current = capsys.readouterr().out.splitlines()
        height = board.settings.layout.height
        assert [row.strip() for row in replies[-height:]] in [lights.text(wire) for wire in seen]
        assert [line for line in tab.replies() if line[0] != ">"] == replies[:-height]


def drawn_with(tab, wire):
    return tab.page.wait_for_function(
        """(wire) => document.getElementById("face").dataset.wire === wire &&
          [...document.querySelectorAll(".lamp")].map((lamp) =>
            [lamp.textContent, lamp.dataset.shape, +lamp.style.getPropertyValue("--glow")])""",
        arg=wire.hex(),
    ).json_value()


def test_letters_arrows_holes_holds_and_other_keyboards(visit):
    tab = visit(size=DESKTOP)
    tab.type("break WWWW")
    tab.keys("r g b m Enter ArrowUp")
    tab.shows(2, "RGBM")
    tab.page.click("[data-target='hole 0 2']")
    tab.says("new colour of peg 1")
    tab.page.click("[data-target='hole 0 2']")
    tab.shows(2, "GGBM")
    tab.keys("ArrowDown")
    tab.shows(2, "")
    tab.page.hover("button[data-button='4']")
    tab.page.mouse.down()
    tab.shows(2, "YYYY")
    tab.page.mouse.up()
    tab.keys("Enter")  # The board's own, and not the button that was clicked last.
    tab.has_rows(2)
    for kind in ("keydown", "keyup"):
        tab.page.dispatch_event("body", kind, {"key": "\u043a", "code": "KeyR"})
    tab.shows(3, "R")


def test_a_phone_reaches_every_game_and_page_by_its_labels(visit):
    tab = visit()
    for name, heading in (
        ("watch", "playing itself"),
        ("puzzle", "Puzzle"),
        ("devious", "Shifting secret"),
        ("two", "hide a secret"),
    ):
        tab.button(labels.label(name)).tap()
        tab.says(heading)
    tab.tap("menu menu")
    tab.button("Pegs").tap()
    tab.says("Pegs: 5")
    tab.tap("menu")
    tab.button("Sound").tap()
    tab.says("Sound: off")


def test_tab_and_space_are_enough_and_a_screen_reader_can_click(visit):
    tab = visit()
    tab.keys("Tab Tab Space Tab Enter")
    tab.shows(1, "RG")
    tab.page.locator("button[data-button='3']").evaluate("(button) => button.click()")
    tab.says("Your row: red, green, blue.", "#news")


@pytest.mark.parametrize("size", [PHONE, (740, 360), (1024, 600), DESKTOP], ids=str)
def test_everything_fits_the_screen(visit, size):
    tab = visit("?game=x", size=size)
    page = tab.page
    tab.says("mistake")
    overflow = "[innerWidth - document.body.scrollWidth, innerHeight - document.body.scrollHeight]"
    assert min(page.evaluate(overflow)) >= 0
    for button in page.locator("button[data-button], nav button").all():
        box = button.bounding_box()
        button.hover()  # This fails if anything lies over it.
        if size == PHONE:
            assert min(box["width"], box["height"]) >= 44
    page.goto(page.url + "pico.html")
    assert page.evaluate(overflow)[0] >= 0


def test_todays_game_goes_by_local_time_and_is_shared_as_a_link(visit, address):
    tab = visit(timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"])
    tab.page.clock.set_system_time(datetime(2031, 3, 4, 20, tzinfo=UTC))
    tab.button("Today's game").tap()
    tab.says("Game #20310305")
    tab.tap(buttons(secret_of(20310305)) + " enter")
    tab.says("Solved")
    tab.button("Share").tap()
    tab.says("Result copied")
    assert tab.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Mastermind \u00b7 Game #20310305 \u00b7 4x6 \u00b7 1/10",
        "\u25cf" * 4,
        address + "?game=20310305",
    ]


def test_without_a_clipboard_the_result_is_shown(visit):
    tab = visit(script="delete Navigator.prototype.clipboard")
    tab.type("break RGBY", "RGBY")
    tab.says("Solved")
    tab.keys("s")
    tab.says("Copy your result", "dialog[open]")
    assert tab.page.input_value("#result").endswith("\u25cf" * 4)


def test_sound_follows_a_press_and_a_hidden_tab_does_nothing(visit):
    tab = visit(script=SPY)
    assert tab.page.evaluate("pitches") == []
    tab.page.keyboard.down("1")
    tab.page.wait_for_function("() => pitches.includes(523)")
    tab.shows(1, "RRRR")
    tab.page.keyboard.up("1")
    tab.page.evaluate(HIDE_TAB, True)
    timers = tab.page.evaluate("timers")
    tab.page.wait_for_timeout(500)
    assert tab.page.evaluate("timers") == timers
    tab.page.evaluate(HIDE_TAB, False)
    tab.page.wait_for_function("(before) => timers > before + 3", arg=timers)


@pytest.mark.parametrize(("motion", "pulses"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_stills_the_pulse(visit, motion, pulses):
    looks = visit(reduced_motion=motion).page.evaluate(
        """(frames) => new Promise((done) => {
          const face = document.getElementById("face"), looks = [];
          new MutationObserver(() => {
            looks.push([...face.querySelectorAll(".lamp")].map((l) => l.style.cssText).join());
            if (looks.length === 2 * frames) done(new Set(looks.slice(frames)).size);
          }).observe(face, { attributeFilter: ["data-wire"] });
        })""",
        len(PHASES),
    )
    assert (looks > 1) == pulses
