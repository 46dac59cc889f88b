"""`mastermind solve` at a keyboard."""

import io
import sys

import pytest

from host_sim.cli import main
from tests import reference
from tests.player import CLASSIC


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def typing(capsys, monkeypatch):
    """Gives what is said at the start, and then after each line."""

    def run(*lines, options=()):
        monkeypatch.setattr(sys, "stdin", Keyboard("".join(f"{line}\n" for line in lines)))
        assert main(["solve", *options]) == 0
        said = capsys.readouterr().out.split("> ")
        return [[line for line in reply.splitlines() if line] for reply in said]

    return run


def test_scores_alone_lead_to_the_secret(typing):
    scores = []
    while "Solved" not in (said := typing(*scores)[len(scores)])[-1]:
        scores.append(reference.answer("WMYR", said[-1].split()[-1]))
        assert len(scores) <= 5
    assert said[-1] == f"Solved in {len(scores)}: the code is WMYR."
    assert len(typing(*scores, "undo")) == len(scores) + 1


def test_it_says_how_it_read_a_row_and_answers_at_once(typing):
    assert typing("rrgg 1A1B", "RBYY=ww")[1:3] == [
        ["Row 1 is RRGG: 1 exact and 1 near.", "208 codes fit.", *typing("RRGG Bw")[1][2:]],
        ["Row 2 is RBYY: 2 near.", "37 codes fit.", "Row 3: try YMRG"],
    ]


@pytest.mark.parametrize("score", ["BBww", "2B2W", "2 2", "++--", "B B W W"])
def test_a_score_that_is_also_a_code_is_a_score(typing, score):
    assert typing(score)[1][0] == "Row 1 is RRGB: 2 exact and 2 near."


def test_a_guess_alone_waits_for_its_score(typing):
    assert typing("1122", "Bw")[1:3] == [["Now type the score of 1122."], typing("1122 Bw")[1]]


@pytest.mark.parametrize(
    ("typo", "cause"),
    [
        ("Bx", "cannot read BX"),
        ("3 2", "5 marks cannot answer 4 pegs"),
        ("RGB Bw", "needs 4 pegs, not 3"),
        ("RGBK Bw", '--rules "4x6 colors=RGBYMK"'),
        ("RGBY 2", "2 exact or 2 near"),
        ("RGBY Bx", "cannot read BX"),
        ("udno", "the command is undo"),
        ("undo 7", "no row 7"),
        ("\x1b[2J", "colour \\x1b;"),
    ],
)
def test_a_typo_loses_nothing(typing, typo, cause):
    _, _, (error,), after, _ = typing("RRGG Bw", typo, "ww")
    assert cause in error
    assert after == typing("RRGG Bw", "ww")[2]


def test_undo_takes_back_the_last_row_or_a_numbered_one(typing):
    start, first, _, once, twice, (too_often,), _ = typing("Bw", "w", "undo", "UNDO", "undo")
    assert (once[1:], twice[1:]) == (first[1:], start[-2:])
    assert "no row to undo" in too_often
    assert typing("RRGG Bw", "RBYY ww", "undo 1")[3][-2:] == typing("RBYY ww")[1][-2:]


def test_a_contradiction_names_the_row_which_can_then_be_scored_again(typing):
    rows = "RRGG Bww", "RBYY ww", "RRRR 0"
    assert not reference.fitting(CLASSIC, [("RRGG", "Bww"), ("RRRR", "-")])
    *_, stuck, mended, _ = typing(*rows, "RRGG B")
    assert "No code fits: row 1 or 3 may be mis-scored." in stuck
    assert mended[0] == "Row 1 is now RRGG: 1 exact."
    assert mended[1:] == typing("RRGG B", *rows[1:])[3][1:]
    assert typing(*rows, "B")[4][0] == "Row 3 is now RRRR: 1 exact."


def test_a_win_that_contradicts_a_row_is_not_solved(typing):
    assert "row 1 or 2 may be" in typing("RRGG 0", "RGBY BBBB")[2][1]


def test_a_plus_changes_an_earlier_dash_and_says_so(typing):
    _, first, second, _ = typing("RBYY -", "RRGG ++-")
    assert first[0] == "Row 1 is RBYY: no marks."
    assert second[:2] == ["Row 1 is now RBYY: 1 near.", "Row 2 is RRGG: 2 exact and 1 near."]


def test_list_shows_the_codes_that_fit(typing):
    fits = reference.fitting(CLASSIC, [("RRGG", "Bw")])
    assert " ".join(typing("RRGG Bw", "list")[2]).split() == fits
    assert " ".join(typing("RRGG Bw", options=["--list"])[1][2:-1]).split() == fits


def test_the_options_hold_at_a_keyboard(typing):
    assert typing(options=["--strategy", "knuth"])[0][-1] == "Row 1: try RRGG"
    assert "does not fit row 1" in typing("0", "RRRR 0", options=["--rules", "4x6 hard"])[2][0]
    assert "no hint" in typing("0", options=["--rules", "4x6 rows=1"])[1][-1]
    assert "too many" in typing(options=["--rules", "5x10", "--exact"])[0][-1]
    _, first, last = typing("BBWW", "RGBY", options=["--secret", "RGBY"])
    assert first[0] == "Row 1 is BBWW: 1 near."
    assert [line.split()[0] for line in last] == ["Row", "rated", "rated", "Solved"]


def test_quit_ends_it(typing):
    assert len(typing("quit", "Bw")) == 2
