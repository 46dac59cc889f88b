"""How strongly each strategy plays, and the benchmark that prints it."""

import os
import shutil
import subprocess
import sys
from functools import cache

import pytest

from host_sim.books.command import bench
from host_sim.cli import main
from host_sim.errors import UserError
from host_sim.strength import distribution, total_guesses
from mastermind.engine import solver
from mastermind.engine.candidates import all_codes
from mastermind.engine.rules import STRATEGIES, Rules, parse_rules
from mastermind.engine.work import finish
from tests import ROOT
from tests.books import replace_look_up


def code(rules, text):
    return rules.pack([int(digit) - 1 for digit in text])


@cache
def played(rules, strategy, opening=None):
    rules = parse_rules(rules)
    return distribution(rules, strategy, opening and code(rules, opening))


# Serkan Gur publishes the 4x6 results, and mikemag/Mastermind the 3x6 totals of knuth and parts.
@pytest.mark.parametrize(
    ("rules", "strategy", "opening", "total", "counts"),
    [
        ("3x6", "first", "111", 1136, [1, 3, 12, 35, 58, 88, 17, 2]),
        ("3x6", "knuth", "123", 874, [1, 2, 37, 122, 54]),
        ("3x6", "parts", "123", 859, [1, 6, 33, 133, 43]),
        ("4x6", "first", "1111", 7471, [1, 4, 25, 108, 305, 602, 196, 49, 6]),
        ("4x6", "knuth", "1122", 5801, [1, 6, 62, 533, 694]),
        ("4x6", "parts", "1123", 5668, [1, 12, 72, 635, 569, 7]),
    ],
)
def test_the_exact_strategies_match_the_published_results(rules, strategy, opening, total, counts):
    assert played(rules, strategy) == counts
    assert total_guesses(counts) == total
    rules = parse_rules(rules)
    assert finish(solver.choose(strategy, finish(all_codes(rules)))) == code(rules, opening)


@pytest.mark.parametrize("opening", ["1111", "1112", "1122", "1123", "1234"])
def test_the_search_without_a_book_totals_within_one_percent_of_parts(opening, monkeypatch):
    replace_look_up(monkeypatch, lambda rules, name, rows: None)
    searched = total_guesses(distribution(Rules(), "best", code(Rules(), opening)))
    assert searched <= 1.01 * total_guesses(played("4x6", "parts", opening))


def test_an_opening_replaces_only_the_first_guess():
    assert played("2x3", "first", "12") != played("2x3", "first")
    assert played("3x6", "knuth", "123") == played("3x6", "knuth")


def test_the_benchmark_prints_the_table_and_bars(capsys):
    assert main(["bench", "3x6", "2x2"]) == 0
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["2x2", "best", "4", "8", "2.000", "3"] in lines
    assert ["3x6", "first", "216", "1,136", "5.259", "8"] in lines
    assert ["3x6", "best", "216", "854", "3.954", "5"] in lines
    assert ["6", "88", "\N{FULL BLOCK}" * 40] in lines
    assert ["1", "1", "\N{FULL BLOCK}"] in lines


@pytest.mark.parametrize(("encoding", "columns"), [("ascii", 80), ("cp1252", 80), ("cp437", 30)])
def test_the_benchmark_needs_neither_numpy_nor_utf8(encoding, columns):
    program = (
        "import sys; sys.modules['numpy'] = sys.modules['numba'] = None\n"
        "from host_sim.books.command import bench; bench(['3x6'])"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": encoding, "COLUMNS": str(columns)},
    ).decode("ascii")
    assert "88 " + "#" * 40 in output


@pytest.mark.parametrize("damage", [None, b"MMB2" + bytes(40)])
@pytest.mark.parametrize(
    ("name", "pegs", "opening"), [("3x6", 3, None), ("4x6-1122", 4, code(Rules(), "4334"))]
)
def test_a_missing_or_damaged_book_is_reported_once(tmp_path, name, pegs, opening, damage):
    package = shutil.copytree(ROOT / "firmware" / "mastermind", tmp_path / "mastermind")
    book = package / "books" / f"{name}.book"
    book.unlink()
    if damage:
        book.write_bytes(damage)
    program = (
        "from host_sim.strength import distribution; from mastermind.engine.rules import Rules\n"
        f"print(sum(distribution(Rules({pegs}, 6), 'best', {opening})))"
    )
    run = subprocess.run(
        [sys.executable, "-c", program],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])},
        capture_output=True,
        text=True,
        check=True,
    )
    assert int(run.stdout) == 6**pegs
    assert run.stderr == f"warning: {name}.book is missing or damaged; searching instead\n"


def test_the_benchmark_rates_an_opening_book_after_its_opening(capsys):
    bench(["4x6-1122"])
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["4x6-1122", "best", "1,296", "5,702", "4.400", "6"] in lines


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("9x9", "pegs must be 2 to 6"),
        ("2x2 colors=AB colors=CD", "given twice"),
        ("3x5 rows=4", "leave out rows="),
        ("3x5,ROWS=10", "leave out rows="),
    ],
)
def test_bad_rules_are_refused_before_anything_is_played(capsys, rules, cause):
    with pytest.raises(UserError, match=f"'{rules}'.*{cause}"):
        bench(["3x6", rules])
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("rules", "total"),
    [("3x5", "451"), ("3x5 hard", "455"), ("3x6 positional", "693"), ("3X4U", "72")],
)
def test_the_benchmark_takes_any_rules(capsys, rules, total):
    bench([rules])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [row[-3] for row in rows if "best" in row] == [total]


def test_a_strategy_may_be_a_function_and_an_opening_text():
    rules = Rules(3, 6)
    assert distribution(rules, lambda left: left.lowest()) == played("3x6", "first")
    assert distribution(rules, "knuth", opening="rrg") == played("3x6", "knuth", "112")


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        ("entropy", "unknown strategy"),
        (lambda left: 0, "has not found a secret"),
        (lambda left: 216, "not a code"),
    ],
)
def test_a_strategy_that_cannot_play_is_refused(strategy, cause):
    with pytest.raises(ValueError, match=cause):
        distribution(Rules(3, 6), strategy)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_under_hard_rules_a_strategy_plays_as_the_boards_hints_do(strategy):
    rules = parse_rules("3x5 hard")
    hints = distribution(rules, lambda left: finish(solver.choose_fitting(strategy, left)))
    assert distribution(rules, strategy) == hints


def test_a_function_is_held_to_hard_rules():
    def free(left):
        return finish(solver.choose("best", left))

    with pytest.raises(ValueError, match="the rules are hard"):
        distribution(parse_rules("3x5 hard"), free)


def test_a_strategy_is_held_to_a_limit_of_rows_but_not_to_the_usual_ten():
    assert distribution(Rules(3, 6, rows=8), "first") == played("3x6", "first")
    with pytest.raises(ValueError, match="not found a secret in 7 guesses"):
        distribution(Rules(3, 6, rows=7), "first")
    assert len(played("3x10", "first")) > 10


def test_a_strategy_that_is_only_listed_is_not_played_as_another(monkeypatch):
    monkeypatch.setattr(solver, "STRATEGIES", (*solver.STRATEGIES, "entropy"))
    with pytest.raises(ValueError, match="does not play it"):
        distribution(Rules(3, 6), "entropy")
