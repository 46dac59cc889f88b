"""The window, driven by the events that SDL would send it."""

from contextlib import ExitStack
from datetime import date

import pygame
import pytest

from host_sim.board_view import geometry
from host_sim.play.live import LiveBoard
from host_sim.play.window.app import SIZE, Window, opening_size
from host_sim.replay.player import Player
from host_sim.replay.script import parse_script
from host_sim.simulator.start import Options

KEYS = (
    {
        "enter": (pygame.K_RETURN, pygame.KSCAN_RETURN),
        "back": (pygame.K_BACKSPACE, pygame.KSCAN_BACKSPACE),
        "hint": (pygame.K_h, pygame.KSCAN_H),
        "tab": (pygame.K_TAB, pygame.KSCAN_TAB),
        "escape": (pygame.K_ESCAPE, pygame.KSCAN_ESCAPE),
        "left": (pygame.K_LEFT, pygame.KSCAN_LEFT),
        "right": (pygame.K_RIGHT, pygame.KSCAN_RIGHT),
        "up": (pygame.K_UP, pygame.KSCAN_UP),
        "down": (pygame.K_DOWN, pygame.KSCAN_DOWN),
        # The keys of M, H and G on a Russian keyboard.
        "ru-m": (0x44C, pygame.KSCAN_M),
        "ru-h": (0x440, pygame.KSCAN_H),
        "ru-g": (0x43F, pygame.KSCAN_G),
    }
    | {chr(pygame.K_a + n): (pygame.K_a + n, pygame.KSCAN_A + n) for n in range(26)}
    | {str(n + 1): (pygame.K_1 + n, pygame.KSCAN_1 + n) for n in range(8)}
)


class Person:
    def __init__(self, live):
        self.live, self.window = live, Window(live)
        pygame.event.clear()

    def send(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def key(self, name, kind):
        self.send(kind, key=KEYS[name][0], scancode=KEYS[name][1], mod=0)

    def tap(self, names):
        """All within one frame."""
        for name in names.split():
            self.key(name, pygame.KEYDOWN)
            self.key(name, pygame.KEYUP)
        self.window.step(160 * len(names.split()))

    def at(self, button):
        return self.window.to_window(self.window.face.geometry.buttons[button].centre)

    def click_face(self, point):
        self.click(self.window.to_window(point))
        self.window.step(1500)

    def click_hole(self, x, y):
        self.click_face(self.window.face.geometry.centre(x, y))

    def click_label(self, words):
        texts = self.window.face.geometry.lettering.texts
        text = next(text for text in texts if text.words == words)
        self.click_face((text.left + 10, text.y))

    def click_chip(self, words):
        self.window.step(700)  # Too soon after a question or an ending, a click is half a double.
        left, top, _, _ = next(box for label, _, box in self.window.chips if label == words)
        self.click_face((geometry.SIZE[0] + left + 5, top + 5))

    def guide(self):
        return self.window.front.guide()

    def report(self):
        return self.live.reader.report()

    def click(self, at, ms=0):
        self.send(pygame.MOUSEBUTTONDOWN, button=1, pos=at)
        self.window.step(ms)
        self.send(pygame.MOUSEBUTTONUP, button=1, pos=at)
        self.window.step(200)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.window.step(50)

    def row(self, number):
        return "".join(peg.letter for peg in self.live.reader.scene().rows[number])

    def screen(self, area):
        return pygame.image.tobytes(self.window.frame.get_surface().subsurface(area), "RGB")


@pytest.fixture
def sit_down(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1600, 800)])
    with ExitStack() as stack:
        stack.callback(pygame.quit)
        yield lambda record=None, **options: Person(
            stack.enter_context(LiveBoard(Options(**{"seed": 1} | options), record))
        )


def test_it_fits_a_netbook_and_grows_on_a_desktop_of_many_pixels():
    width, height = opening_size((1024, 600))
    assert (width <= 1024, height <= 600 - 70) == (True, True)
    assert opening_size((1366, 768)) == SIZE
    assert opening_size((3840, 2160))[1] > 2 * SIZE[1]


def test_it_opens_as_a_game_with_the_console_closed(sit_down):
    person = sit_down()
    assert person.guide().heading == "Guess the secret"
    assert person.window.frame.size == SIZE
    person.click_chip("Console")
    assert person.window.frame.size[0] > SIZE[0]
    person.tap("escape")
    assert person.window.frame.size == SIZE


def test_a_mistake_in_the_settings_shows_although_the_console_is_closed(sit_down, tmp_path):
    (tmp_path / "settings.toml").write_text("MASTERMIND_LAYOUT = huge")
    person = sit_down(settings=tmp_path / "settings.toml")
    person.tap("1")
    assert "MASTERMIND_LAYOUT" in person.guide().notice


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("r m w y", "RMWY"),
        ("ru-g ru-m", "GM"),
        ("r g b y g", "RGBY"),
        ("r g b y left left w", "RGWY"),
        ("r g b y left left left right w", "RGWY"),
        ("r g b left left w y", "RWBY"),
        ("r g down b", "B"),
        ("ru-h", "RRGB"),
    ],
)
def test_letters_and_arrows_edit_the_row_on_any_keyboard(sit_down, keys, row):
    person = sit_down()
    person.tap(keys)
    person.window.step(1500)
    assert person.row(1) == row


def test_escape_opens_and_leaves_the_menu_and_m_turns_its_pages(sit_down):
    person, seen = sit_down(), []
    for key in ("escape", "ru-m", "right", "left", "escape"):
        person.tap(key)
        person.window.step(200)
        seen.append(person.report().number("page"))
    assert seen == [1, 2, 3, 2, 0]


def test_a_click_selects_a_peg_of_the_open_row_and_no_other_hole_changes_it(sit_down):
    person = sit_down()
    person.tap("w w w w enter r g b")
    for x, y in ((2, 1), (3, 2), (0, 0), (1, 2)):
        person.click_hole(x, y)
    assert person.row(2) == "RGB"
    person.click(person.at("4"))
    assert person.row(2) == "RYB"
    person.click_chip("Copy last")
    assert person.row(2) == "WWWW"


def test_the_menu_has_its_values_in_words_and_an_ending_has_its_review(sit_down):
    person = sit_down()
    person.tap("escape")
    person.tap("m")
    person.click_chip("+")
    assert [entry.value for entry in person.guide().entries][:3] == ["5", "6", "off"]
    person.click_chip("Start with these rules")
    person.live.do("type break RGBYM\rWWWWW\rRGBYM")
    person.window.step(1000)
    person.click_chip("Review")
    assert person.guide().notes == [
        (
            1,
            "Skill 47 of 100. Average luck: it left 3,125 of 7,776 codes. "
            "Better: red, red, green, green, blue.",
        ),
        (2, "Skill 91 of 100. It was one of 3,125 codes left."),
    ]
    person.click_chip("Back to the result")
    assert person.guide().heading == "You won in 2 guesses"


def test_a_label_on_a_sleeping_board_does_what_it_says(sit_down, tmp_path):
    (tmp_path / "settings.toml").write_text("MASTERMIND_SLEEP_MINUTES = 1")
    person = sit_down(settings=tmp_path / "settings.toml")
    person.live.board.wait(70_000)
    assert person.report().name == "asleep"
    person.click_label("Puzzle")
    assert (person.report().name, person.report().text("mode")) == ("guess", "puzzle")


def test_a_clicked_word_is_never_answered_in_the_console_s_words(sit_down):
    person = sit_down()
    person.click_label("Undo a row")
    assert person.guide().notice == "That is not on offer now."
    person.tap("escape")
    person.live.do("type resign")
    person.window.step(3000)
    person.tap("4")
    assert person.guide().lines[0] == "You made no guess, so there is nothing to review."


@pytest.mark.parametrize("buttons", [8, 4])
def test_labels_can_be_clicked(sit_down, tmp_path, buttons):
    (tmp_path / "settings.toml").write_text(f"MASTERMIND_COLOUR_BUTTONS = {buttons}")
    person = sit_down(settings=tmp_path / "settings.toml")
    for words in ("Guess must fit", "Pegs"):
        person.click_label(words)
    person.click_label("Watch it play")
    report = person.report()
    assert (report.text("mode"), report.number("pegs"), report.number("hard")) == ("watch", 5, 1)


def test_todays_game_asks_before_it_ends_another_and_its_result_shows_no_colours(sit_down):
    person = sit_down()
    person.tap("r r r r enter")
    person.tap("t t enter")
    assert person.report().number("rows") == 1
    person.click_chip("Start it")
    assert person.report().text("number") == date.today().strftime("%Y%m%d")
    person.live.do("type break #1\rRRGG\rresign")
    person.window.step(300)
    answer = person.report().text("answers").strip("-")
    person.click_chip("Share")
    keys = answer.replace("B", "\u25cf").replace("w", "\u25cb").ljust(4, "\u00b7")
    assert pygame.scrap.get_text().splitlines() == [
        "Mastermind \u00b7 Game #1 \u00b7 4x6 \u00b7 X/10",
        keys,
    ]


def test_a_refusal_is_explained_in_the_line_of_advice(sit_down):
    person = sit_down()
    person.tap("r enter")
    assert person.guide().notice == "A code needs 4 pegs, not 1."
    person.tap("g")
    assert person.guide().heading == "Guess the secret"


def test_taps_quicker_than_the_debounce_each_count_once_and_in_order(sit_down):
    person = sit_down()
    person.tap("3 1 1 5 back 2")
    assert person.row(1) == "BRRG"


def test_a_held_key_is_one_hold_however_the_keyboard_repeats_it(sit_down):
    person = sit_down()
    for _ in range(8):
        person.key("4", pygame.KEYDOWN)
        person.window.step(100)
    assert person.row(1) == "YYYY"
    assert not any("error" in line for line in person.live.transcript.lines)
    person.send(pygame.WINDOWFOCUSLOST)
    person.window.step(100)
    assert not person.live.board.pico.pins.grounded


@pytest.mark.parametrize("layout", ["11x12", "16x16", "32x8"])
def test_the_mouse_taps_and_holds_on_any_layout(sit_down, tmp_path, layout):
    (tmp_path / "settings.toml").write_text(f"MASTERMIND_LAYOUT = {layout}")
    person = sit_down(settings=tmp_path / "settings.toml")
    for name, ms in (("6", 0), ("1", 0), ("back", 0), ("2", 700)):
        person.click(person.at(name), ms)
    assert person.row(1) == "WGGG"


def test_a_resized_window_draws_larger_and_still_takes_clicks(sit_down):
    person = sit_down()
    before = person.at("3")
    person.window.frame.size = 2 * SIZE[0], 2 * SIZE[1]
    person.window.step(0)
    assert person.at("3")[0] == pytest.approx(2 * before[0])
    person.click(person.at("3"))
    assert person.row(1) == "B"


def test_typing_goes_to_one_place_and_the_window_shows_which(sit_down):
    person, footer = sit_down(), (SIZE[0], SIZE[1] - 60, 280, 50)
    person.tap("tab tab")
    person.type("ignored")
    before = person.screen(footer)
    person.tap("tab 1")
    assert person.screen(footer) != before
    person.type("break RGBYY")
    person.tap("back enter")
    assert "> break ****" in person.live.transcript.lines
    assert person.row(1) == ""
    person.click((10, 10))
    person.tap("1 2 3 4 enter")
    assert "won 1" in person.live.transcript.lines


def test_the_advice_follows_the_board(sit_down):
    person, guide = sit_down(), (geometry.SIZE[0], 0, 260, 64)
    seen = set()
    for keys in ("", "escape", "m", "m", "back escape 2", "enter"):
        person.tap(keys)
        seen.add(person.screen(guide))
    assert len(seen) == 6


def test_the_piezo_sounds_and_then_stops(sit_down):
    person = sit_down()
    person.tap("back")  # Its click is over before the frame is.
    assert pygame.mixer.get_busy()
    person.window.step(16)
    assert not pygame.mixer.get_busy()


def test_it_plays_with_no_audio_device(sit_down, monkeypatch):
    pygame.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    person = sit_down()
    person.tap("1")
    assert not pygame.mixer.get_init()
    assert person.row(1) == "R"


def test_closing_ends_the_loop(sit_down):
    person = sit_down()
    person.send(pygame.QUIT)
    assert not person.window.step(16)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_recording_alone_replays_to_the_same_frames(sit_down, tmp_path, encoding):
    settings, nvm, script = (tmp_path / name for name in ("settings.toml", "board.nvm", "bug.txt"))
    text = 'CIRCUITPY_WIFI_PASSWORD = "hunter2"\r\nMASTERMIND_LAYOUT = "16x10"\r\nMASTERMIND_X = 1'
    settings.write_bytes(text.encode(encoding))
    earlier = sit_down(settings=settings, nvm=nvm)
    earlier.tap("1 2 3 3 enter")
    earlier.live.close()

    def watch(pico):
        seen = [pico.wire]
        for listeners in (pico.on_frame, pico.on_text, pico.on_tone):
            listeners.append(lambda item: seen.append((pico.ticks_ms, item)))
        return seen

    person = sit_down(script, settings=settings, nvm=nvm, seed=None)
    live = watch(person.live.board.pico)
    person.tap("hint enter escape 4")
    person.click(person.at("enter"), 777)
    person.tap("5 tab")
    person.type(" é# \\ \rbreak\rhint\r")
    person.window.step(1234)
    person.live.close()

    recorded = parse_script(script.read_bytes())
    board = recorded.start.board()
    player = Player(board)
    player.begin()
    follow, *steps = recorded.steps
    player.do(follow)
    replayed = watch(board.pico)
    for step in steps:
        player.do(step)
    assert replayed == live
    assert len(live) > 40
    assert board.pico.nvm.data == nvm.read_bytes()
    assert "hunter2" not in script.read_text()
