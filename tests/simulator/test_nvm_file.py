"""The memory file, when two simulators want it and when it cannot be written."""

import errno
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from host_sim.cli import main
from host_sim.errors import UserError
from host_sim.play.live import LiveBoard
from host_sim.simulator.nvm_file import NvmFile
from host_sim.simulator.start import Options
from mastermind.store.journal import MAGIC, VERSION


@pytest.fixture
def nvm(tmp_path):
    return tmp_path / "board.nvm"


@pytest.fixture
def scanner(monkeypatch):
    """Denies the next `scanner.denials` replacements of a file, as Windows does."""
    replace = Path.replace

    def deny(source, target):
        deny.tries += 1
        if deny.denials:
            deny.denials -= 1
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    deny.denials = deny.tries = 0
    monkeypatch.setattr(Path, "replace", deny)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    return deny


def play(live, *lines):
    for line in lines:
        live.type(line + "\r")
        live.advance(300)


def shown(live):
    return "\n".join(live.transcript.lines)


def is_saved(live, nvm):
    return nvm.read_bytes() == live.board.pico.nvm.data


def test_a_second_simulator_says_so_and_plays_without_saving(nvm):
    with LiveBoard(Options(nvm=nvm)) as first:
        play(first, "break RGBY", "RGBY")
        with LiveBoard(Options(nvm=nvm)) as second:
            play(second, "break RRRR", "GGGG", "RRRR")
        assert "another simulator has" in shown(second)
        assert "won 2" in shown(second)
        assert "another simulator" not in shown(first)
        assert is_saved(first, nvm)
        with LiveBoard(Options(nvm=nvm)) as third:  # The second did not free the file as it left.
            assert "another simulator has" in shown(third)
    assert list(nvm.parent.iterdir()) == [nvm]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege there")
def test_replay_keeps_off_a_file_that_is_in_use_under_another_name(nvm, tmp_path, capsys):
    script, link = tmp_path / "script.txt", tmp_path / "link.nvm"
    script.write_text("type RRGG")
    link.symlink_to(nvm)
    with LiveBoard(Options(nvm=nvm)) as first:
        play(first, "BBBB")
        assert main(["replay", str(script), "--nvm", str(link)]) == 0
        assert is_saved(first, nvm)
    assert "another simulator has" in capsys.readouterr().err


def test_a_board_that_started_from_an_older_memory_does_not_save_over_the_newer(nvm):
    late, warnings = Options(nvm=nvm).start().board(), []
    with LiveBoard(Options(nvm=nvm)) as first:
        play(first, "RRGG")
    with NvmFile(nvm, late, warnings.append):
        late.type("BBBB")
    assert is_saved(first, nvm)
    assert len(warnings) == 1


def test_a_simulator_that_was_killed_holds_nothing(nvm):
    command = [sys.executable, "-m", "host_sim", "console", "--nvm", nvm]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        with LiveBoard(Options(nvm=nvm)) as during:
            assert "another simulator has" in shown(during)
        process.kill()
    with LiveBoard(Options(nvm=nvm)) as after:
        play(after, "RRGG")
        assert is_saved(after, nvm)
    assert list(nvm.parent.iterdir()) == [nvm]


def test_a_brief_denial_costs_no_move(nvm, scanner):
    with LiveBoard(Options(nvm=nvm)) as live:
        scanner.denials = 3
        play(live, "RRGG")
        assert is_saved(live, nvm)
        assert "denied" not in shown(live)


def test_a_save_that_keeps_failing_is_reported_once_and_tried_at_the_next_move(nvm, scanner):
    with LiveBoard(Options(nvm=nvm)) as live:
        scanner.denials = 1000
        play(live, "break RGBY", "RRGG")
        assert shown(live).count("Access is denied") == 1
        assert not is_saved(live, nvm)
        tries = scanner.tries
        live.advance(100)
        assert scanner.tries == tries  # Each retry would stall a frame.
        scanner.denials = 0
        play(live, "BBBB")
        assert is_saved(live, nvm)
        assert "is saved in" in shown(live)


def test_leaving_tries_a_failed_save_again(nvm, scanner):
    with LiveBoard(Options(nvm=nvm)) as live:
        scanner.denials = 1000
        play(live, "RRGG")
        scanner.denials = 0
    assert is_saved(live, nvm)


def test_moves_that_could_not_be_saved_on_leaving_are_an_error(nvm, scanner):
    live = LiveBoard(Options(nvm=nvm))
    scanner.denials = 1000
    play(live, "RRGG")
    with pytest.raises(UserError, match="not saved"):
        live.close()
    assert list(nvm.parent.iterdir()) == [nvm]


def database(folder):
    with closing(sqlite3.connect(folder / "made.db")) as connection:
        connection.execute("pragma user_version = 1")
    return (folder / "made.db").read_bytes()


@pytest.mark.parametrize(
    "make",
    [
        database,
        lambda _: "Dear diary. ".ljust(2047, ".").encode("utf-16"),
        lambda _: b"MMND notes\n",
        lambda _: b"MMND\nnotes".ljust(4096),
        lambda _: b"MMND",
        lambda _: bytes(4096),
        lambda _: bytes(range(256)) * 16,
    ],
)
def test_only_a_memory_or_a_blank_is_ever_written_over(make, nvm, tmp_path, capsys):
    data = make(tmp_path)
    nvm.write_bytes(data)
    (tmp_path / "script").write_text("type RRGG")
    assert main(["replay", str(tmp_path / "script"), "--nvm", str(nvm)]) == 2
    assert "left alone" in capsys.readouterr().err
    assert nvm.read_bytes() == data


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda image: MAGIC + bytes([VERSION + 1]) + image[5:], "later version"),
        (lambda image: image[:30] + bytes([image[30] ^ 1]) + image[31:], "damaged"),
        (lambda image: b"MMNE" + image[4:], "damaged"),
        (lambda image: image[:40], "cut short"),
    ],
)
def test_a_later_or_damaged_memory_is_kept_beside_the_new_one_first(spoil, words, nvm):
    with LiveBoard(Options(nvm=nvm)) as live:
        play(live, "break RGBY", "RGBY", "break")
    earlier, old = nvm.with_name("board.nvm.1.bak"), spoil(nvm.read_bytes())
    earlier.write_bytes(b"an earlier backup")
    nvm.write_bytes(old)
    for expected in (1, 0):
        with LiveBoard(Options(nvm=nvm)) as live:
            play(live, "stats clear", "RRGG")  # Nothing else writes over a later memory.
        assert sum(words in x and "board.nvm.2.bak" in x for x in live.transcript.lines) == expected
    assert nvm.with_name("board.nvm.2.bak").read_bytes() == old
    assert earlier.read_bytes() == b"an earlier backup"
