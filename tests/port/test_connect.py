"""`connect` against the virtual Pico, with piped lines and with a keyboard."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from host_sim.errors import UserError
from host_sim.port.connect import connect
from tests import ROOT
from tests.port.cable import Cable, pseudo_terminal, waiting

PATIENCE_S = 60  # Only turns a hang into a failure.
TITLE = "\x1b]0;\N{SNAKE}code.py | 10.2.1\x1b\\".encode()
MISSPELT = b"MASTERMIND_BRIGHTNES = 5\n"


@pytest.fixture
def pipe(tmp_path, monkeypatch, capsys):
    """Runs `connect` on this input, and returns the lines that it printed."""

    def pipe(cable, data, follow=False):
        (tmp_path / "input").write_bytes(data)
        with (tmp_path / "input").open() as lines:
            monkeypatch.setattr(sys, "stdin", lines)
            connect(cable.name, follow)
        return capsys.readouterr().out.splitlines()

    return pipe


def replies(lines):
    return [line.partition(" #")[0] for line in lines if not line.startswith(" ")]


@pytest.mark.parametrize("unknown", [(), (b"echo", b"version")], ids=["today's", "old game"])
def test_piped_input_is_answered_to_the_end_without_echoes(unknown, plug_in, pipe):
    cable = plug_in()
    cable.unknown_commands = unknown
    cable.when(lambda: b"left" in cable.sent, lambda: cable.print(TITLE))
    lines = b"strategy knuth\r\nbreak RGBY\n" + b"left\n" * 60 + b"RGBY"
    assert replies(pipe(cable, lines)) == [
        *("ready", "strategy knuth", "ready"),
        *["left 1296"] * 60,
        *("answer BBBB", "won 1"),
    ]


@pytest.mark.parametrize("unknown", [(), (b"echo",)], ids=["today's", "old game"])
def test_a_pipe_ends_while_a_secret_is_due_and_lines_echo_as_stars(unknown, plug_in, pipe):
    cable = plug_in()
    cable.unknown_commands = unknown
    said = replies(pipe(cable, b"two\nnonsense\nrules\n"))
    assert [reply.split()[0] for reply in said] == ["ready", "ready", "error", "rules"]
    assert b"> ****************" in cable.heard


def test_a_pipes_own_echo_does_not_end_it(plug_in, pipe):
    assert replies(pipe(plug_in(), b"echo one\nleft\n")) == ["ready", "echo one", "left 1296"]


def test_a_piped_cancel_ends_a_search_that_was_under_way(plug_in, pipe):
    cable = plug_in()
    cable.play("rules 5x10", "strategy best", "break RGBYM", "CCOOP")
    cable.pico.serial.connected = True
    cable.pico.tick_micros = 2000  # So that the search outlasts the opening of the port.
    cable.pico.send(b"hint\r")
    cable.pico.run(20)
    assert "cancelled" in replies(pipe(cable, b"cancel\n"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_can_be_piped(encoding, plug_in, pipe):
    lines = "break RGBY\r\nRGBY\r\n".encode(encoding)
    assert replies(pipe(plug_in(), lines)) == ["ready", "ready", "answer BBBB", "won 1"]


def test_an_empty_pipe_prints_the_greeting_once_and_whole(plug_in, pipe):
    *warnings, last = pipe(plug_in(settings=MISSPELT), b"")
    assert all(line.startswith(" warning") for line in warnings)
    assert sum("unknown key" in line for line in warnings) == 1
    assert last.startswith("ready")


def test_follow_with_no_input_captions_the_buttons_until_ctrl_c(plug_in, pipe):
    cable = plug_in()
    cable.when(lambda: b"screen" in cable.heard, lambda: cable.board.press("2"))
    cable.when(lambda: cable.pico.now_ms > 3000, lambda: signal.raise_signal(signal.SIGINT))
    said = " ".join(pipe(cable, b"", follow=True))
    assert "Guess the secret." in said
    assert "Your row: green." in said
    assert "screen" not in said
    assert "follow" not in said


def test_a_pipe_fails_if_the_game_stops(plug_in, pipe):
    cable = plug_in()

    def reload():
        cable.pico.power_off()
        cable.print(b"\r\nCode stopped by auto-reload. Reloading soon.\r\n")

    cable.when(lambda: cable.sent, reload)
    with pytest.raises(UserError, match="stopped before"):
        pipe(cable, b"left\n")


def test_a_pipe_sends_nothing_to_a_board_that_never_greets(plug_in, pipe):
    cable = plug_in()
    cable.pico.power_off()
    with pytest.raises(UserError, match="not running"):
        pipe(cable, b"left\n")
    assert cable.sent == b""


class Desk(ExitStack):
    """`mastermind connect` in a process of its own, with a terminal for its keys and its text."""

    def __init__(self, *options, settings=b"", stdout=None):
        super().__init__()
        self.cable = Cable(settings)
        self.callback(self.cable.close)
        self.person, self.terminal = pseudo_terminal()
        self.callback(os.close, self.person)
        self.callback(os.close, self.terminal)
        self.shown = b""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "host_sim", "connect", self.cable.name, *options],
            stdin=self.terminal,
            stdout=stdout or self.terminal,
            stderr=self.terminal,
            cwd=ROOT,
            # Without NO_COLOR, blessed waits to hear what terminal this is.
            env=os.environ | {"NO_COLOR": "1", "PYTHONUTF8": "1"},
        )
        self.callback(self.process.wait)
        self.callback(self.process.kill)
        self.until(lambda: not self.terminal_echoes())
        self.cable.pico.serial.connected = True  # What DTR does on a real port.

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, self.shown
            self.cable.step()
            self.shown += waiting(self.person, 0.001)

    def type(self, keys):
        os.write(self.person, keys)

    def finish(self):
        self.until(lambda: self.process.poll() is not None)
        self.shown += waiting(self.person)
        assert b"Traceback" not in self.shown
        assert self.terminal_echoes()
        return self.process.returncode

    def terminal_echoes(self):
        import termios

        return bool(termios.tcgetattr(self.terminal)[3] & termios.ECHO)


def test_a_maker_sees_the_warnings_plays_and_leaves_the_game_running():
    with Desk(settings=MISSPELT) as desk:
        desk.until(lambda: b"ready" in desk.shown)
        assert b"MASTERMIND_BRIGHTNES" in desk.shown.partition(b"ready")[0]
        assert b"Ctrl-C leaves" in desk.shown
        desk.type(b"score RGBY RGYX\x7fB\r")
        desk.until(lambda: b"\nscore BBww" in desk.shown)
        desk.type(b"\x03")
        assert desk.finish() == 0
        assert desk.cable.pico.running


def test_keys_reach_pythons_prompt_while_the_text_goes_to_a_file(tmp_path):
    log = tmp_path / "log"
    with log.open("wb") as file, Desk(stdout=file) as desk:
        desk.until(lambda: b"ready" in log.read_bytes())
        desk.type(b"\x14")
        desk.until(lambda: not desk.cable.pico.running)
        desk.type(b"\x1b[A\x04\x1d")  # Up, Ctrl-D and Ctrl-].
        assert desk.finish() == 0
        desk.until(lambda: desk.cable.sent == b"\x03\x1b[A\x04")


def test_following_ends_at_an_unplug_which_is_explained():
    with Desk("--follow") as desk:
        desk.until(lambda: b"Your row is empty." in desk.shown)
        desk.cable.unplug()
        assert desk.finish() == 2
        assert b"unplugged" in desk.shown


def test_a_terminal_in_another_encoding_is_explained():
    with Desk() as desk:
        desk.type("\N{LATIN SMALL LETTER E WITH ACUTE}a".encode("latin-1"))
        assert desk.finish() == 2
        assert b"UTF-8" in desk.shown
