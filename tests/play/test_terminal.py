"""The board in a terminal, and the console at a keyboard."""

import io
import os
import subprocess
import sys
from unittest import mock

import pytest
from blessed import Terminal
from blessed.keyboard import Keystroke

from host_sim.play.live import LiveBoard
from host_sim.play.terminal.app import TerminalGame
from host_sim.simulator.start import Options

NAMED = {
    "\r": "KEY_ENTER",
    "\t": "KEY_TAB",
    "\x7f": "KEY_BACKSPACE",
    "\x1b": "KEY_ESCAPE",
    "<": "KEY_LEFT",
}


def screen_after(keys, width=80, height=24):
    terminal = Terminal(stream=io.StringIO(), force_styling=None)
    size = mock.patch.dict(os.environ, COLUMNS=str(width), LINES=str(height))
    with size, LiveBoard(Options(seed=1)) as live:
        game = TerminalGame(live, terminal)
        for key in keys:
            assert game.take(Keystroke(key, code=1 if key in NAMED else None, name=NAMED.get(key)))
            live.advance(900 if key.isdigit() else 160)
        return game.lines()


def test_keys_press_buttons_and_space_makes_a_hold():
    lines = screen_after("\tbreak RGBY\r\t15\x7f 3\r")
    assert lines[1].split()[:5] == ["1", "R", "B", "B", "B"]
    assert lines[1].split()[7:10] == ["#", "#", "."]
    assert any(line.endswith("> break ****") for line in lines)
    assert "BUTTONS" in lines[-1]


def test_letters_and_arrows_work_as_in_the_window():
    assert screen_after("rmgy<<w")[1].split()[1:5] == ["R", "M", "W", "Y"]


def test_the_menus_labels_and_values_stand_beside_their_rows():
    lines = screen_after("\x1bm")
    assert lines[1].endswith("1 Pegs: 4")
    assert lines[5].endswith("5 Guess must fit: off")


def test_a_result_to_share_is_shown():
    lines = screen_after("\tbreak RGBY\rRGBY\r\ts")
    assert any(line.endswith("\u25cf" * 4) for line in lines)


def test_q_is_a_letter_in_the_console():
    lines = screen_after("\tq")
    assert any(line.endswith("> q_") for line in lines)
    assert "CONSOLE" in lines[-1]


def test_it_fills_80_by_24_and_no_more():
    lines = screen_after("\thelp\r\t\x1b")
    assert len(lines) == 24
    assert max(map(len, lines)) < 80


def test_a_tiny_terminal_is_told_what_it_needs():
    assert screen_after("", 40, 10)[0].startswith("Enlarge")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("command", "keys", "expected"),
    [(["console"], b"watch\r", b"answer "), ([], b"1111\r", b"answer ")],
)
def test_in_a_real_terminal_the_clock_runs(tmp_path, command, keys, expected):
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
            read_until(b"ready")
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
