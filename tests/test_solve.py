"""`mastermind solve`."""

import io
import signal
import subprocess
import sys
import time
from collections import defaultdict
from functools import cache

import pytest

from host_sim.cli import main
from tests import reference
from tests.player import CLASSIC, Player


@pytest.fixture
def solve(capsys, monkeypatch):
    def run(*arguments, given=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        status = main(["solve", *arguments])
        said = capsys.readouterr()
        return status, [line.split(" # ")[0] for line in said.out.splitlines()], said.err

    return run


def test_it_says_what_is_left_and_hints_as_the_board_does(solve):
    secret = reference.fitting(CLASSIC, [("RRGG", "Bw"), ("RBYY", "ww")])[0]
    hint = Player().ask(f"break {secret}", "RRGG", "RBYY", "hint")[-1]
    assert solve("RRGG=Bw", "RBYY=ww") == (0, ["left 37", hint], "")


def test_a_few_codes_are_listed(solve):
    rows = [("RRGG", "Bw"), ("RBYY", "ww"), ("YMRG", "BB")]
    _, (left, codes, _), _ = solve(*map("=".join, rows))
    assert codes.split()[1:] == reference.fitting(CLASSIC, rows)
    assert left == f"left {len(codes.split()) - 1}"


@pytest.mark.parametrize(
    "answer", ["Bww", "wBw", "1 2", "12", "1A2B", "2b1a", "1B2W", "2W 1B", "1B2C", "1-2", "1,2"]
)
def test_every_way_of_writing_an_answer_means_the_same(solve, answer):
    left = len(reference.fitting(CLASSIC, [("RGBY", "Bww")]))
    assert solve(f"RGBY={answer}")[1][0] == f"left {left}"


@pytest.mark.parametrize(("answer", "means"), [("2A", "BB"), ("2W", "ww"), ("0B", "-")])
def test_one_count_is_enough_if_it_has_one_reading(solve, answer, means):
    assert solve(f"RGBY={answer}") == solve(f"RGBY={means}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["RGBY=2B"], "2B may be 2 exact or 2 near; write 2-0 or 0-2"),
        (["RGBY=1A1A"], "cannot read 1A1A"),
        (["RGBY=3-2"], "5 marks cannot answer 4 pegs"),
        (["RGB=Bw"], "needs 4 pegs, not 3"),
        (["RGBYB=w"], "needs 4 pegs, not 5"),
        (["RGBX=w"], "unknown colour X"),
        (["RGBY"], "write RGBY=-"),
        (["--rules", "4x6 positional", "RGBY=1A2B"], "for each peg"),
        (["--rules", "4x66"], "colours must be 2 to 10"),
        (["--secret", "RGBY", "RRGG=B"], "row 1 should be Bw"),
        (["RRGG=Bw", "MMWW=-", "BBBB=-", "RRGG=BB"], "row 1 or 4 may be mis-scored"),
        (["RRRR=w", "GGGG=w"], "more than one row"),
        (["--rules", "5x10", "--exact"], "too many for --exact"),
    ],
)
def test_a_mistake_is_named(solve, arguments, cause):
    status, said, error = solve(*arguments)
    assert (status, said) == (2, [])
    assert cause in error


@pytest.mark.parametrize(
    "saved",
    [
        b"RRGG Bw\nRBYY ww\n",
        b"\xef\xbb\xbfrrgg=bw\r\n\r\nrbyy = ww  # so far",
        'Guess;Answer\n"RRGG";"1,1"\n"RBYY";"0\u20132";;\n'.encode("utf-16"),
        b"Guess,Black,White\rRRGG,1,1\rRBYY,0,2\r,,\r",
        b"1. R R G G\t1A1B\n2) 1,3,4,4: 0A2B\n",
        b"My game\n\nWhite,Note,Guess,Black\n1,a start,RRGG,1\n2,,RBYY,0\n",
        b"guess answer\nRRGG  1 1\nRBYY  ww\n",
        b"row RRGG Bw\nrow RBYY ww\n",
    ],
)
def test_rows_are_read_as_people_type_or_save_them(solve, saved):
    assert solve(given=saved) == solve("RRGG=Bw", "RBYY=ww")


def test_with_the_secret_it_rates_each_guess_as_the_review_does(solve):
    rated = Player().ask("break RGBY", "RRGG", "BBYY", "RGBY", "review")[-3:]
    assert solve("--secret", "RGBY", "RRGG", "BBYY", "RGBY=BBBB")[1][:3] == rated


@pytest.mark.parametrize(
    ("rules", "guess", "answer"), [("3x4", "RRG", "w"), ("3x4 positional", "RRR", "...")]
)
def test_exact_agrees_with_trying_everything(solve, rules, guess, answer):
    legal = ["".join("RGBY"[peg] for peg in code) for code in reference.codes(3, 4)]
    marks = cache(lambda secret, tried: reference.answer(secret, tried, "positional" in rules))

    def total_with(tried, codes):
        parts = defaultdict(list)
        for code in codes:
            parts[marks(code, tried)].append(code)
        if len(parts) == 1 and tried not in codes:
            return float("inf")
        return len(codes) + sum(least(tuple(part)) for part in parts.values() if part != [tried])

    least = cache(lambda codes: min(total_with(tried, codes) for tried in legal))
    left = tuple(code for code in legal if marks(code, guess) == answer)
    *_, hint, average = solve("--rules", rules, "--exact", f"{guess}={answer}")[1]
    assert total_with(hint.split()[1], left) == least(left)
    assert average == f"average {least(left) / len(left):.4f}"


def test_exact_plays_a_late_position_of_the_largest_game(solve):
    rows = ["RGBYM=BBww", "RGYBM=BBBB", "RGYBW=BBB"]
    assert solve("--rules", "5x10", "--exact", *rows)[1][-1].startswith("average")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
def test_ctrl_c_ends_an_exact_search_quietly():
    command = [sys.executable, "-m", "host_sim", "solve", "--exact", "--rules", "6x6u"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        time.sleep(3)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


def test_the_console_says_how_to_write_an_answer_such_as_1a2b(player):
    assert "1A2B is 1 2" in player.ask("keep", "1A2B")[-1]
