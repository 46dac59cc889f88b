"""`mastermind console` as another program meets it, through real pipes."""

import os
import random
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from host_sim.simulator.serial_text import Replies, Transcript

COMMAND = [sys.executable, "-m", "host_sim", "console"]
PATIENCE_S = 120


def replies(data):
    done = subprocess.run(COMMAND, input=data, capture_output=True, timeout=PATIENCE_S)
    assert (done.returncode, done.stderr) == (0, b"")
    lines = done.stdout.decode().splitlines()
    assert all(line.strip() and not line.startswith(">") for line in lines)
    return [line.partition(" # ")[0] for line in lines if not line.startswith(" ")][1:]


@contextmanager
def running(*options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *options], text=True, bufsize=1, **pipes) as console:
        try:
            while not console.stdout.readline().startswith("ready"):
                assert console.poll() is None
            yield console
        finally:
            console.kill()


def ask(console, line):
    print(line, file=console.stdin)
    return console.stdout.readline().rstrip("\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_every_line_is_answered_whatever_ends_it(encoding):
    typed = "break RGBY\r\nRRRR\rleft\n\nrgby".encode(encoding)
    assert replies(typed) == ["ready", "answer B", "left 500", "answer BBBB", "won 2"]


def test_noise_and_a_pasted_megabyte_get_errors_and_the_game_goes_on():
    noise = b"\x03\n" + random.Random(1).randbytes(20_000) + b"\n"
    lines = replies(b"break RGBY\n" + noise + b"x" * 2**20 + b"\nRGBY\n")
    assert all(line.startswith("error") for line in lines[1:-2])
    assert "200" in lines[-3]
    assert lines[-2:] == ["answer BBBB", "won 1"]


def test_a_control_character_in_the_settings_is_not_printed_raw(tmp_path):
    (tmp_path / "settings.toml").write_bytes(b"MASTERMIND_\x1b[2J = 1")
    command = [*COMMAND, "--settings", tmp_path / "settings.toml"]
    printed = subprocess.check_output(command, input=b"", timeout=PATIENCE_S)
    assert b"unknown key" in printed
    assert b"\x1b" not in printed


def test_a_program_can_converse_and_cancel_a_search(tmp_path):
    with running("--nvm", tmp_path / "board.nvm") as console:
        assert ask(console, "x").startswith("error"), "a line shorter than a byte-order mark"
        assert ask(console, "rules 5x10").startswith("rules 5x10")
        assert ask(console, "strategy knuth") == "strategy knuth"
        assert ask(console, "break 12345").startswith("ready")
        assert ask(console, "67890") == "answer -"
        assert ask(console, "hint\ncancel") == "cancelled"
    with running("--nvm", tmp_path / "board.nvm") as console:
        assert ask(console, "left") == "left 3125", "the row was saved before the kill"


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe as any other error")
def test_a_closed_pipe_ends_it_quietly():
    with running() as console:
        console.stdout.close()
        print("help", file=console.stdin)
        assert console.wait(PATIENCE_S) == 0
        assert console.stderr.read() == ""


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_during_a_search_ends_it_quietly():
    with running() as console:
        ask(console, "rules 5x10\nstrategy knuth\n11234\nhint")
        console.send_signal(signal.SIGINT)
        assert console.wait(PATIENCE_S) == 130
        assert console.stderr.read() == ""


def test_an_endless_echo_is_not_stored():
    lines = []
    reader = Replies(lines.append)
    reader.feed("> ")
    for _ in range(1000):
        reader.feed("a\b \b")
    assert len(repr(vars(reader))) < 200
    reader.feed("\r\n\r\nleft")
    reader.feed(" 1\r\n")
    assert lines == ["left 1"]


def test_a_transcript_rubs_out_as_a_terminal_does():
    transcript = Transcript()
    transcript.feed("> ab\b \bc\r\n\r\nleft")
    assert list(transcript.lines) == ["> ac", "left"]
