"""What the commands print never carries a control character from a file or a name."""

import io
import os
import sys
import unicodedata
from pathlib import Path

import pytest

from host_sim.cli import main
from host_sim.errors import CommandParser
from host_sim.output import complain, printable, say

CONTROLS = "\x1b[2J\x07\x08\x7f\x9b\u202e\u2066"
SHOWN = r"\x1b[2J\x07\x08\x7f\x9b\u202e\u2066"


def is_safe(printed):
    return all(line.isprintable() for line in printed.split("\n"))


def test_controls_are_spelt_out_and_a_name_cannot_start_a_line_of_its_own(capsys):
    say(f"a{CONTROLS}", "b\r\nc\udcff")
    complain(CONTROLS)
    assert capsys.readouterr() == (f"a{SHOWN}\nb\\r\\nc\\udcff\n", f"{SHOWN}\n")


def test_every_control_and_every_mark_that_reorders_text_is_caught():
    reorders = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "B"}
    for mark in map(chr, range(0x10000)):
        if unicodedata.category(mark) == "Cc" or unicodedata.bidirectional(mark) in reorders:
            assert printable(mark).isprintable()


def test_names_in_any_script_stay_as_they_are():
    name = "C:\\Café\xa0\u05e9\u05dc\u05d5\u05dd\\\u0645\u06cc\u200c\u0631\u0648\u0645 \u5e9c"
    assert printable(name) == name


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", f"RRGG={CONTROLS}"],
        ["solve", "--rules", f"4x6 {CONTROLS}"],
        ["solve", "--secret", CONTROLS],
        ["solve"],
        ["bench", CONTROLS],
        ["books", CONTROLS],
        ["replay", CONTROLS],
        ["replay", "bad.txt"],
        ["replay", "typed.txt", "--settings", CONTROLS],
    ],
)
def test_an_error_is_one_safe_line(arguments, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(CONTROLS.encode())))
    Path("bad.txt").write_bytes(CONTROLS.encode())
    Path("typed.txt").touch()
    assert main(arguments) == 2
    error = capsys.readouterr().err
    assert "\\x1b" in error
    assert is_safe(error)
    assert error.count("\n") == 1


def test_what_a_replay_and_the_benchmark_repeat_is_safe(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("typed.txt").write_bytes(f"type rules x{CONTROLS}x\ntype {CONTROLS}".encode())
    main(["replay", "typed.txt"])
    main(["bench", "2x2\x1c\x85unique"])
    printed = "".join(capsys.readouterr())
    assert "error" in printed
    assert "2x2 unique" in printed
    assert is_safe(printed)


def test_an_unknown_argument_is_repeated_safely(capsys):
    with pytest.raises(SystemExit, match="2"):
        CommandParser().parse_args([CONTROLS])
    assert SHOWN in capsys.readouterr().err


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="it needs a disk that is always full")
def test_an_answer_that_could_not_be_written_is_an_error(capsys, monkeypatch):
    with open("/dev/full", "w") as full:
        monkeypatch.setattr(sys, "stdout", full)
        assert main(["solve", "RRGG=B"]) == 2
    assert "No space left" in capsys.readouterr().err
