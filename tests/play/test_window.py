"""What the window adds to the guide: the mouse, the keyboard's focus, the panes and the board."""

import pygame
import pytest

from host_sim.cli import main
from host_sim.play.window.app import Window, opening_size
from host_sim.play.window.layout import SIZE
from host_sim.play.window.sheet import SCROLL_BAR
from host_sim.play.window.view import BOARD, CONSOLE, FACE, REASONING, ROW
from host_sim.replay.player import Player
from host_sim.replay.script import parse_script
from tests.play.person import sit_down as sit_down


def settings_file(folder, *lines):
    path = folder / "settings.toml"
    path.write_text("\n".join("MASTERMIND_" + line for line in lines))
    return path


def on_face(person, name):
    """The place of a button, or of printed words."""
    geometry = person.window.board.face.geometry
    places = {text.words: (text.left + 10, text.y) for text in geometry.lettering.texts}
    places |= {key.button: (key.box[0] + 9, key.box[1] + 9) for key in geometry.keys}
    places |= {name: button.centre for name, button in geometry.buttons.items()}
    return person.window.board.from_face(places[name])


def test_it_fits_a_netbook_and_grows_on_a_desktop_of_many_pixels():
    width, height = opening_size((1024, 600))
    assert (width <= 1024, height <= 600 - 70) == (True, True)
    assert opening_size((1366, 768)) == SIZE
    assert opening_size((3840, 2160))[1] > 2 * SIZE[1]


def test_it_opens_on_the_game_and_plays_bulls_and_cows(sit_down):
    person = sit_down()
    assert (person.view.focus, person.window.frame.size) == (ROW, SIZE)
    person.choose("Menu", "entry preset 5", "colour 10")
    assert person.open_row() == person.guide.colours[9].symbol + "___"


def test_pegs_are_tapped_and_dragged_into_any_hole_and_out_again(sit_down):
    person, seen = sit_down(), []
    person.click("hole 3", "colour 5")
    seen.append(person.open_row())
    for start, end in (
        ("colour 2", "hole 4"),
        ("hole 3", "hole 1"),
        ("hole 1", "hole 4"),
        ("colour 1", "Hint"),
        ("hole 4", (300, 400)),
    ):
        person.drag(start, end)
        seen.append(person.open_row())
    assert seen == ["__M_", "__MG", "M__G", "G__M", "G__M", "G___"]


def test_a_click_that_slides_a_little_is_still_a_click(sit_down):
    person = sit_down()
    x, y = person.view.control("colour 1").box.center
    person.drag((x - 8, y), (x + 8, y))
    assert person.open_row() == "R___"


def test_a_click_shows_within_two_frames_and_a_still_window_is_not_drawn_again(sit_down):
    person = sit_down()
    before = person.seen("hole 1")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        person.mouse(kind, "colour 1")
    person.window.step(16)
    person.window.step(16)
    assert person.seen("hole 1") != before
    assert person.open_row() == "R___"
    person.settle()
    drawn = person.view.controls
    person.window.step(200)
    assert person.view.controls is drawn


def test_notes_are_made_by_either_hand_and_show(sit_down):
    person = sit_down()
    person.tap("r g b")
    before = [person.seen(key) for key in ("hole 1", "colour 4")]
    person.click("hole 1", "colour 4", button=3)
    person.tap("shift+w shift+5 k")
    person.key("shift+2", pygame.KEYDOWN, typed="2")  # As on a French keyboard.
    person.settle()
    assert person.open_row() == "RGBG"
    assert person.guide.rows[-1].kept == [1, 3]
    assert [colour.symbol for colour in person.guide.colours if colour.is_crossed] == [*"YMW"]
    assert person.seen("hole 1") != before[0]
    assert person.seen("colour 4") != before[1]


def test_letters_and_arrows_edit_the_row_on_any_keyboard(sit_down):
    person = sit_down()
    for keys, row in (
        ("r m w y enter up", "RMWY"),
        ("down other-g other-m", "GM__"),
        ("down r g b y left left left right w", "RGWY"),
        ("down 3 1 1 5 back 2", "BRRG"),
    ):
        person.tap(keys)
        assert person.open_row() == row


def test_escape_opens_and_leaves_the_menu_and_arrows_work_it(sit_down):
    person, seen = sit_down(), []
    for key in ("escape", "other-m", "right", "left"):
        person.tap(key)
        seen.append(person.view.focus)
    assert seen == ["Games", "Rules", "Options", "Rules"]
    for keys in ("down right", "down down enter"):
        person.tap(keys)
    person.choose("colours +")
    assert [entry.value for entry in person.guide.entries][:3] == ["5", "7", "on"]
    person.tap("enter")
    assert (person.open_row(), person.guide.rules) == ("_____", "No repeats")


@pytest.mark.parametrize("line", ["RRGG", "menu", "RGBY"])
def test_the_focus_shows_on_every_control_in_turn(sit_down, line):
    person = sit_down()
    person.do("break RGBY", "WWWW", line)
    person.pause()
    guide, seen = person.guide, {}
    while person.view.focus not in seen:
        seen[person.view.focus] = person.seen()
        person.key("shift+down", pygame.KEYDOWN)
        person.window.step(0)
    wanted = {BOARD, CONSOLE, *(action.key for action in guide.actions)}
    wanted |= {"entry " + entry.key for entry in guide.entries + guide.ready_made}
    assert wanted <= set(seen)
    assert len(set(seen.values())) == len(seen)


def test_the_focus_stays_on_its_command_and_never_slides_onto_hint(sit_down):
    person = sit_down()
    person.tap("r g b y escape")
    person.tap("up up up")
    assert person.view.focus == "leave"
    person.tap("enter")
    assert person.view.focus == ROW
    person.tap("enter")
    assert person.live.report.played()[0][0] == "RGBY"
    while person.view.focus != "Notes":
        person.tap("shift+down")
    person.do("undo")  # Copy last goes, so Notes moves.
    assert person.view.focus == "Notes"
    person.tap("r")
    assert person.view.focus == ROW


def test_a_double_click_does_not_land_on_what_comes_under_it(sit_down):
    person = sit_down()
    person.tap("r g b y escape")
    place = person.view.control("leave").box.move(-10, 0).center
    person.click(place)
    assert person.view.control_at(place).key == "Enter"
    person.click(place)
    assert person.open_row() == "RGBY"


def test_a_peek_lasts_while_it_is_held(sit_down):
    person = sit_down()
    person.do("two")
    person.tap("r g")
    for press, release in (
        (lambda: person.key("h", pygame.KEYDOWN), lambda: person.key("h", pygame.KEYUP)),
        (
            lambda: person.mouse(pygame.MOUSEBUTTONDOWN, "Hold to peek"),
            lambda: person.send(pygame.WINDOWFOCUSLOST),
        ),
    ):
        press()
        person.pause()
        assert person.open_row() == "RG__"
        release()
        person.settle()
        assert person.open_row() == "??__"


def test_a_long_game_scrolls_and_typing_brings_the_open_row_back(sit_down):
    person = sit_down()
    person.do("rules 4x6 rows=40", "break RGBY", *["WWWW", "MMMM"] * 12)

    def is_in_view():
        row = person.view.control(ROW)
        return row.scroll.box.contains(row.box)

    assert is_in_view()
    person.mouse(pygame.MOUSEMOTION, "hole 1")
    person.send(pygame.MOUSEWHEEL, precise_y=3)
    person.settle()
    assert not is_in_view()
    person.tap("r")
    assert is_in_view()


def test_a_scroll_bar_can_be_dragged_even_as_its_pane_goes(sit_down):
    person = sit_down()
    person.choose("list")
    bar = person.view.control(SCROLL_BAR + "reasoning")
    person.mouse(pygame.MOUSEBUTTONDOWN, bar.key)
    person.mouse(pygame.MOUSEMOTION, bar.box.midbottom)
    person.tap("escape")
    person.mouse(pygame.MOUSEBUTTONUP, bar.box.midtop)
    person.settle()
    assert bar.scroll.offset == bar.scroll.most > 0


def test_the_view_and_the_hidden_reasoning_are_remembered(sit_down, tmp_path):
    def again(person, on_board=False):
        person.live.close()
        return sit_down(nvm=tmp_path / "board.nvm", on_board=on_board)

    (tmp_path / "board.nvm.view.json").write_text("[spoilt")
    person = sit_down(nvm=tmp_path / "board.nvm", on_board=True)
    assert person.view.focus == FACE
    person = again(person)
    assert person.view.control("list")
    person.choose(REASONING, BOARD)
    person = again(person)
    assert person.view.focus == FACE
    person.choose(BOARD)
    assert (person.view.focus, person.view.control("list")) == (ROW, None)


@pytest.mark.parametrize("options", ["", "--board", "--build keypad", "--settings settings.toml"])
def test_a_board_that_is_asked_for_is_shown(tmp_path, monkeypatch, options):
    seen = []
    monkeypatch.chdir(settings_file(tmp_path).parent)
    monkeypatch.setattr(Window, "run", lambda window: seen.append(window.view.focus))
    assert main(["--nvm", "board.nvm", *options.split()]) == 0
    pygame.quit()
    assert seen == [FACE if options else ROW]


def test_a_mistake_in_the_settings_stands_out_in_both_views(sit_down, tmp_path):
    person = sit_down(settings=settings_file(tmp_path, "LAYOUT = huge"), on_board=True)
    for _ in range(2):
        assert "MASTERMIND_LAYOUT" in person.guide.warning
        red, green, _, _ = person.window.frame.get_surface().get_at((SIZE[0] // 2, 14))
        assert red > 4 * green
        person.choose(BOARD)


@pytest.mark.parametrize("board", ['LAYOUT = "11x12"', 'LAYOUT = "32x8"', "keypad"])
def test_on_the_board_the_mouse_taps_and_holds(sit_down, tmp_path, board):
    options = (
        {"build": board} if board == "keypad" else {"settings": settings_file(tmp_path, board)}
    )
    person = sit_down(on_board=True, **options)
    for name, ms in (("6", 0), ("1", 0), ("back", 0), ("2", 900)):
        person.click(on_face(person, name), ms=ms)
    assert person.open_row() == "WGGG"


def test_on_the_board_keys_are_presses_and_a_held_one_is_one_hold(sit_down):
    person = sit_down(on_board=True)
    person.tap("3 r 1 m back")
    assert person.open_row() == "BRR_"
    person.do("draft")
    for _ in range(8):
        person.key("4", pygame.KEYDOWN)
        person.window.step(100)
    assert (person.open_row(), person.window.board.scene().pressed) == ("YYYY", ("4",))
    assert not any("error" in line for line in person.live.transcript.lines)
    person.send(pygame.WINDOWFOCUSLOST)
    person.settle()
    assert not person.live.board.pico.pins.grounded


def test_no_button_is_seen_to_go_down_for_a_secret(sit_down):
    person = sit_down(on_board=True)
    person.do("two")
    person.key("3", pygame.KEYDOWN)
    person.settle()
    assert person.live.board.is_down("3")
    assert not person.window.board.scene().pressed


def test_printed_menu_lines_can_be_clicked_even_on_a_small_sleeping_board(sit_down, tmp_path):
    settings = settings_file(tmp_path, "COLOUR_BUTTONS = 4", "SLEEP_MINUTES = 1")
    person = sit_down(settings=settings, on_board=True)
    person.live.pico.least_nap_ms = 1000
    person.live.board.wait(70_000)
    person.pause()
    assert person.live.report.name == "asleep"
    person.click(*(on_face(person, words) for words in ("Guess must fit", "Pegs", "Watch it play")))
    report = person.live.report
    assert (report.text("mode"), report.number("pegs"), report.number("hard")) == ("watch", 5, 1)


def test_a_question_is_seen_from_the_board_and_a_result_reaches_the_clipboard(sit_down):
    person = sit_down(on_board=True)
    person.tap("r r r r enter t")
    person.choose("Start it")
    assert (person.guide.title, person.view.focus) == ("Today's game", FACE)
    person.do("RRGG", "resign")
    person.tap("s")
    assert pygame.scrap.get_text().startswith("Mastermind \u00b7 Game #")


def test_a_resized_window_draws_larger_and_still_takes_clicks(sit_down):
    person = sit_down()
    person.window.frame.size = 2 * SIZE[0], 2 * SIZE[1]
    person.window.step(0)
    assert person.window.to_window((10, 20)) == (20, 40)
    person.click("colour 3")
    assert person.open_row() == "B___"


def test_typing_goes_to_one_place_and_the_window_shows_which(sit_down):
    person = sit_down()
    person.tap("tab tab")
    person.type("ignored")
    assert person.window.frame.size[0] > SIZE[0]
    before = person.seen()
    person.tap("tab 1")
    assert person.seen() != before
    person.type("break RGBYY")
    person.tap("back enter")
    assert "> break ****" in person.live.transcript.lines
    assert person.open_row() == "____"
    person.click((5, 5))
    person.tap("1 2 3 4 enter")
    assert "won 1" in person.live.transcript.lines
    person.tap("tab escape")
    assert person.window.frame.size == SIZE


def test_the_piezo_sounds_and_then_stops(sit_down):
    person = sit_down(on_board=True)
    person.pause()
    person.key("back", pygame.KEYDOWN)
    person.window.step(160)  # Its click is over before the frame is.
    assert pygame.mixer.get_busy()
    person.window.step(16)
    assert not pygame.mixer.get_busy()


def test_it_plays_with_no_audio_device_until_it_is_closed(sit_down, monkeypatch):
    pygame.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    person = sit_down()
    person.tap("1")
    assert not pygame.mixer.get_init()
    assert person.open_row() == "R___"
    person.send(pygame.QUIT)
    assert not person.window.step(16)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", None])
def test_a_recording_alone_replays_to_the_same_frames(sit_down, tmp_path, encoding):
    settings, nvm, script = (tmp_path / name for name in ("settings.toml", "board.nvm", "bug.txt"))
    text = 'CIRCUITPY_WIFI_PASSWORD = "hunter2"\r\nMASTERMIND_LAYOUT = "16x10"\r\nMASTERMIND_X = 1'
    settings.write_bytes(text.encode(encoding or "ascii"))
    options = {"settings": encoding and settings, "nvm": nvm}
    earlier = sit_down(**options)
    earlier.tap("1 2 3 3 enter 4")
    earlier.live.close()

    def watch(pico):
        seen = []
        for listeners in (pico.on_frame, pico.on_text, pico.on_tone):
            listeners.append(lambda item: seen.append((pico.ticks_ms, item)))
        return seen

    person = sit_down(script, seed=None, **options)
    live = watch(person.live.board.pico)
    person.drag("colour 2", "hole 4")
    person.tap("h enter escape 4")
    person.click(BOARD)
    person.click(on_face(person, "enter"), ms=777)
    person.tap("5 tab")
    person.type(" é# \\ \rbreak\rhint\r")
    person.live.close()

    recorded = parse_script(script.read_bytes())
    board = recorded.start.board()
    player = Player(board)
    player.begin()
    replayed = watch(board.pico)
    for step in recorded.steps:
        player.do(step)
    assert replayed[-len(live) :] == live
    assert len(live) > 40
    assert board.pico.nvm.data == nvm.read_bytes()
    assert "hunter2" not in script.read_text()
