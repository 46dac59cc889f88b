"""Flaky contacts, cables and clocks, and faults in the firmware itself."""

import random
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.builds import BUILDS
from tests.effort import effort
from tests.player import Player

CONTROLLER = "mastermind/ui/controller.py"
BOOK = "mastermind/books/4x6.book"


@pytest.mark.parametrize("slice_ms", [0.25, 12])
@pytest.mark.parametrize("rules", ["4x6", "5x8"])
def test_every_bouncing_press_counts_once_at_ten_a_second_across_the_wrap(slice_ms, rules):
    player, dice, pegs = Player(), random.Random(3), int(rules[0])
    slow_down(player, slice_ms)
    player.pico.power_on()
    player.pico.wrap_clock_in(3000)
    player.ask(f"rules {rules} rows=99", "break " + "W" * pegs)
    player.bounce_ms = 5
    guesses = ["".join(dice.choices("RGBYM", k=pegs)) for _ in range(effort(20, 90))]
    for guess in guesses:
        for peg in guess:
            player.press(str("RGBYM".index(peg) + 1))
        player.press("enter")
    player.settle()
    assert [line.split()[1] for line in player.ask("show")[:-1]] == guesses


def slow_down(player, slice_ms):
    """Make each slice of thought take this long, as it does on a Pico."""
    player.patch(
        "ui/controller.py",
        f"""
        import supervisor

        def slowly(controller, advance=Controller.advance):
            for _ in range({int(4 * slice_ms)} if controller.progress is not None else 4):
                supervisor.ticks_ms()  # Each look at the clock takes a quarter of a millisecond.
            advance(controller)

        Controller.advance = slowly
        """,
    )


@pytest.mark.parametrize("slice_ms", [0.25, 30])
def test_presses_during_a_search_each_count_once(player, slice_ms):
    player.ask("rules 5x8", "strategy knuth", "break WWWWW", "RGBYM")
    player.bounce_ms = 5
    slow_down(player, slice_ms)
    player.read()
    for button in ("hint", "1", "2", "2", "3", "6", "enter", "4", "back"):
        player.press(button)
    player.settle()
    assert player.replies() == ["cancelled", "answer B"]
    assert [row[:5] for row in player.screen()[2:4]] == ["RGGBW", "YVvvv"]


def test_back_ends_a_search_however_many_presses_wait_for_it(player):
    player.ask("rules 5x8", "strategy knuth", "break WWWWW", "RGBYM")
    slow_down(player, 30)
    for button in ["hint"] + ["enter"] * 60:
        player.press(button)
    assert player.push("back")[0] == "cancelled"


def test_presses_during_an_animation_each_count_once(player):
    player.ask("break RGGB", "RGGB")
    player.bounce_ms = 5
    for button in ("enter", "enter", "1", "2"):
        player.press(button)
    assert player.screen()[1][:4] == "RGVv"


def test_simultaneous_presses_all_count(player):
    for down in (True, False):
        for button in "2461":
            player.set_button(button, down)
        player.wait(50)
    assert player.screen()[1][:4] == "RGYW"


@pytest.mark.parametrize("stuck", ["7", "back", "hint", "menu"])
def test_a_stuck_button_does_not_stop_the_others(player, stuck):
    player.set_button(stuck, True)
    player.power_cycle()
    player.wait(120_000 if stuck == "menu" else 1000)  # Menu starts the self-test, which ends.
    assert player.enter("RGBY")[0].startswith("answer")


def test_contacts_that_never_settle_do_not_stop_the_console(player):
    player.pico.send(b"score RGBY RGYB\r")
    for ms in range(1000):
        player.set_button("7", ms % 2 == 0)
        player.set_button("8", ms % 2 == 1)
        player.wait(1)
    assert player.replies() == ["score BBww"]


def test_the_board_plays_with_no_usb_host(player):
    player.pico.serial.connected = False
    player.power_cycle()
    assert player.solve()[-1][1] == "BBBB"
    assert player.start_up + player.read() == []


def test_the_board_plays_on_when_the_reader_stalls(player):
    player.ask("rules 4x6 rows=99", "break WWWW")
    player.pico.serial.stalled = True
    player.pico.send(b"help\r" * 60)
    for _ in range(60):
        for button in "1234":
            player.press(button)
        player.press("enter")
    player.pico.serial.stalled = False
    player.wait(50)
    player.settle()
    assert sum("replies were dropped" in line for line in player.read()) == 1
    assert len(player.ask("show")) == 61


@pytest.mark.parametrize("kind", ["one line", "random"])
def test_a_pasted_megabyte_gets_errors_in_bounded_memory(player, kind):
    player.ask("break RGGB", "RRYY")
    chunk = (
        b"R" * 4096
        if kind == "one line"
        else random.Random(1).randbytes(4096).replace(b"\x03", b"")
    )
    tracemalloc.start()
    for _ in range(effort(16, 256)):
        player.pico.send(chunk)
        player.settle()
        assert all(reply.startswith("error") for reply in player.replies())
    firmware = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, "CIRCUITPY/*")])
    tracemalloc.stop()
    assert sum(trace.size for trace in firmware.traces) < 8000
    player.pico.send(chunk * 256)
    assert player.ask("")[-1].startswith("error")
    assert player.ask("RGGB")[-1] == "won 2"


WORDS = (
    "rules strategy score break keep two devious puzzle watch reveal check left hint undo show "
    "next review stats cancel 2x2 3x4 4x6 x = colors= rows= unique positional first parts RGBY RG "
    "B w - . , 1 2 0 ? ! # 99999999 resign hard #5 clear follow off"
)


@given(
    st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=3).map(" ".join), max_size=20),
    st.binary(),
)
def test_any_console_input_leaves_a_playable_board(lines, junk):
    player = Player()
    for line in lines:
        player.type(line)
    player.pico.send(junk.replace(b"\x03", b"") + b"\r")
    player.settle()
    assert not [line for line in player.read() if "Traceback" in line]
    assert player.ask("follow off", "rules 4x6", "break RGBY", "RGBY")[-1] == "won 1"


@given(st.integers(0, 300), st.binary(min_size=1, max_size=8), st.booleans())
def test_a_damaged_book_never_stops_a_game(at, junk, truncate):
    player = Player()
    book = player.drive[BOOK]
    player.drive[BOOK] = book[:at] + junk + (b"" if truncate else book[at + len(junk) :])
    player.ask("break MYYW")
    for _ in range(6):
        last = player.ask(player.ask("hint")[0].split()[1])[-1]
        if last.startswith("won"):
            break
    assert last.startswith("won")


def test_ctrl_c_turns_the_pixels_and_the_piezo_off(player):
    player.press("1", 20)
    assert player.pico.hertz
    player.pico.send(b"\x03")
    player.wait(100)
    assert (player.pico.running, any(player.pico.wire), player.pico.hertz) == (False, False, 0)


def plant_fault(player, path, line, condition):
    source = player.drive[path].decode()
    assert line in source
    player.drive[path] = source.replace(line, f"{line}\n        assert not ({condition})").encode()
    player.pico.power_on()


def test_an_exception_is_printed_and_signalled_and_the_game_resumes(player):
    player.ask("break RGGB", "RRYY")
    plant_fault(player, CONTROLLER, "def _hint(self, pegs: int) -> Work[None]:", "True")
    player.settle()
    for _ in range(2):
        player.press("hint")
        assert player.picture()[0] == "O" * 11
        player.wait(2000)
        text = "\n".join(player.read())
        assert " Traceback" in text
        assert "warning: restarted after AssertionError" in text
        assert player.rows() == [("RRYY", "B")]


def test_a_crash_while_menu_is_down_resumes_the_game(player):
    player.ask("break RGGB", "RRYY")
    plant_fault(player, CONTROLLER, "def _press(self, button: int) -> None:", "button == MENU")
    player.settle()
    player.set_button("menu", True)
    player.wait(2000)
    assert any("restarted after" in line for line in player.read())
    assert player.rows() == [("RRYY", "B")]


def test_a_saved_game_that_always_fails_is_dropped_but_the_statistics_stay(player):
    player.ask("break RGGB", "RGGB", "devious", "RRYY")
    plant_fault(player, CONTROLLER, "def draw(self) -> None:", "self.session.game.rows")
    player.wait(10_000)
    text = "\n".join(player.read())
    assert text.count("Traceback") == 3
    assert "kept failing" in text
    player.type("stats")
    assert "1 of 1 solved" in player.read()[1]


def test_a_board_that_always_fails_stops_restarting_and_blinks(player):
    plant_fault(player, CONTROLLER, "def draw(self) -> None:", "True")
    player.wait(30_000)
    assert "\n".join(player.read()).count("Traceback") == 5
    assert player.blinks() == 5
    assert player.ask("show") == [
        "error the game kept crashing, and has stopped; plug the board in again"
    ]


def block_for(player, ms):
    """Leave the firmware at the start of an import that takes this long."""
    # Each look at the clock takes a quarter of a millisecond.
    blocking = f"for _ in range({4 * ms}): supervisor.ticks_ms()"
    player.patch("game/modes/devious.py", f"import supervisor\nprint(' importing')\n{blocking}\n")
    player.pico.send(b"devious\r")
    while " importing" not in player.read():
        player.wait(1)


@pytest.mark.parametrize("build", ["strip", "keypad"])
@pytest.mark.parametrize("blocked_ms", [20, 36, 60, 150, 900])
def test_short_bouncing_presses_count_once_and_in_order_while_an_import_blocks(build, blocked_ms):
    player = Player(BUILDS[build])
    block_for(player, blocked_ms)
    player.bounce_ms = 5
    for button in "3223":
        player.press(button, 40)
    player.wait(blocked_ms)
    assert player.push("enter")[0].startswith("answer")
    assert player.ask("show")[0].startswith("row BGGB")


def test_no_button_sticks_when_more_changes_come_than_the_queue_holds(player):
    block_for(player, 400)
    player.set_button("1", True)
    player.wait(1)
    for ms in range(100):
        player.set_button("7", ms % 2 == 0)
        player.wait(1)
    player.set_button("1", False)
    player.wait(2000)
    player.push("back back 1 2 3 4 enter")
    assert player.ask("show")[0].startswith("row RGBY")
