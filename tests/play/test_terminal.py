"""The game in a terminal, and the console at a keyboard."""

import io
import os
import re
import subprocess
import sys

import pytest
from blessed import Terminal
from blessed.keyboard import Keystroke

from host_sim.play.live import LiveBoard
from host_sim.play.terminal.app import TerminalGame
from host_sim.simulator.start import Options

NAMED = {"\r": "ENTER", "\t": "TAB", "\b": "BACKSPACE", "\x1b": "ESCAPE"}
NAMED |= {"<": "LEFT", ">": "RIGHT", "^": "UP", "_": "DOWN"}


class Typist:
    def __init__(self, live):
        self.live = live
        self.game = TerminalGame(live, Terminal(stream=io.StringIO(), force_styling=None))

    def press(self, keys):
        """All within one frame. Returns the screen, which always fills the terminal."""
        names = [NAMED.get(key) and "KEY_" + NAMED[key] for key in keys]
        pressed = [Keystroke(k, name and 1, name) for k, name in zip(keys, names, strict=True)]
        assert self.game.step(pressed, 48)
        while self.live.is_busy() or not self.live.pico.napping or self.game.waiting:
            assert self.game.step([], 48)
        while self.game.front.reasoner.work():
            pass
        lines = self.game.lines()
        assert len(lines) == int(os.environ["LINES"])
        assert max(map(len, lines)) < int(os.environ["COLUMNS"])
        return "\n".join(lines)

    def do(self, *lines):
        self.live.at_once("\r".join(lines))
        self.press("")
        self.live.board.wait(700)  # An ending takes no action until it can have been read.
        return self.press("")

    def choose(self, label):
        """By the key that the screen shows for it."""
        return self.press(re.search(rf"\[(.)\] {label}", self.press(""))[1].lower())


@pytest.fixture
def typist(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    with LiveBoard(Options(seed=1)) as live:
        yield Typist(live)


def test_quick_keys_all_count_and_the_rows_show_as_they_are(typist):
    assert "> break ****" in typist.press("\tbreak RGBY\r")
    screen = typist.press("\t15\b333\rrmgy<<w\r^<<\b")
    assert "\n".join(line[:32].rstrip() for line in screen.splitlines()[2:6]) == (
        "      ?   ?   ?   ?   Secret\n"
        "   1  R   B   B   B   # # . .\n"
        "   2  R   M   W   Y   # # . .\n"
        " > 3  R   M  [_]  Y"
    )
    assert "after row 2" in screen
    assert "mA" not in screen


def test_notes_show_without_colour(typist):
    typist.press("rgk")
    typist.choose("Notes")
    screen = typist.press("w")
    assert "R   G =[_]" in screen
    assert "xWx" in screen


def test_a_letter_waits_for_the_screen_that_shows_it(typist):
    key = re.search(r"\[(.)\] Bulls and Cows", typist.press("\x1b"))[1]
    typist.press("\x1b")
    typist.press("\x1b" + key)
    assert len(typist.game.front.guide().colours) == 10


def test_every_game_is_in_view_and_no_two_share_a_key(typist):
    screen, guide = typist.do("RRGG", "menu"), typist.game.front.guide()
    entries = guide.entries + guide.ready_made
    keys = {re.search(rf"\[(.)\] {entry.label}", screen)[1] for entry in entries}
    assert len(keys) == len(entries)


def test_the_cursor_changes_the_rules_either_way(typist):
    screen = typist.press("\x1b>_<__\r")
    assert "[1] Pegs: < 3 >" in screen
    assert ">[3] No repeats: on" in screen
    assert "No repeats" in typist.press("^^\r").splitlines()[0]


def test_the_reasoning_is_paged_until_all_of_it_has_been_seen(typist):
    typist.press("rrgg\rh")
    screens = typist.choose("List") + typist.press(" ") + typist.press(" ")
    reasoning = typist.game.front.guide().reasoning
    assert len(reasoning.codes) == 100
    assert "[Space] more" in screens
    assert all(text in screens for text in (*reasoning.codes, reasoning.guess + " would leave"))


def test_a_long_game_keeps_its_secret_and_its_open_row_in_view(typist):
    screen = typist.do("rules 6x6 rows=40", "break RGBYRG", *["WWWWWW", "MMMMMM"] * 12)
    assert "Secret" in screen
    assert ">25 [_]" in screen
    assert "  1  W" in typist.press(" ")


def test_a_peek_lasts_until_the_next_key(typist):
    typist.do("two")
    assert "R   G  [_]" in typist.press("rgh")
    assert "?   ?   ?  [_]" in typist.press("b")


def test_an_ending_has_its_review_and_a_result_to_share(typist):
    typist.do("break RGBY", "RGBY")
    assert "\u25cf" * 4 in typist.choose("Share")
    assert "Skill" in typist.choose("Review")


def test_q_is_a_letter_in_the_console_and_leaves_from_the_game(typist):
    assert "> q_" in typist.press("\tq")
    typist.press("\t")
    assert not typist.game.step([Keystroke("q")], 16)


def test_text_never_acts_on_the_terminal(typist):
    typist.game.front.warning = "Cannot save \x1b[2J\x9b\u202e" + "\u76e4" * 60
    screen = typist.press("")
    assert "Cannot save ?[2J??" in screen
    assert all(len(line) + line.count("\u76e4") < 80 for line in screen.splitlines())


def test_a_small_terminal_is_filled_and_a_tiny_one_is_told_what_it_needs(typist, monkeypatch):
    monkeypatch.setenv("COLUMNS", "64")
    monkeypatch.setenv("LINES", "16")
    for keys in ("rrgg\r", "\x1b", "\thelp\r"):
        assert "You guess" in typist.press(keys) or "Games" in typist.press("")
    monkeypatch.setenv("LINES", "10")
    assert typist.press("").startswith("Enlarge the terminal to 64x16")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("command", "first", "keys", "expected"),
    [(["console"], b"ready", b"watch\r", b"answer "), ([], b"Secret", b"1111\r", b"after row 1")],
)
def test_in_a_real_terminal_the_clock_runs(tmp_path, command, first, keys, expected):
    import select

    ours, theirs = os.openpty()
    unset = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    env = {k: v for k, v in os.environ.items() if k not in unset}
    env |= {"TERM": "xterm-256color", "LINES": "24", "COLUMNS": "80"}
    # Only Linux can be told that it has no display.
    command = command or ([] if sys.platform == "linux" else ["--terminal"])
    arguments = [sys.executable, "-m", "host_sim", "--nvm", tmp_path / "board.nvm", *command]
    shown = b""

    def read_until(text):
        nonlocal shown
        while text not in shown:
            assert select.select([ours], [], [], 30)[0], shown
            data = os.read(ours, 65536)
            os.write(ours, b"\x1b[1;1R" * data.count(b"\x1b[6n"))  # "Where is the cursor?"
            shown += data

    with subprocess.Popen(arguments, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as game:
        try:
            read_until(first)
            os.write(ours, keys)
            read_until(expected)
            os.write(ours, b"\x04")
            while game.poll() is None:
                if select.select([ours], [], [], 0.05)[0]:
                    shown += os.read(ours, 65536)
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)
    assert game.returncode == 0
    assert b"pygame" not in shown
