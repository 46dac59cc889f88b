"""The shipped books, and the builder that makes them."""

import re
import sys
from binascii import crc32
from collections import defaultdict
from functools import cache
from itertools import product
from math import perm
from pathlib import Path

import numpy as np
import pytest

import mastermind
from host_sim.books.builder import NoStrategy, build_strategy
from host_sim.books.command import build_books
from host_sim.books.encoding import encode
from host_sim.books.recipes import ENOUGH_GUESSES, RECIPES, Recipe, rules_named
from host_sim.books.space import firmware_code, make_space
from host_sim.books.tree import Node
from host_sim.errors import UserError
from host_sim.strength import distribution, total_guesses
from mastermind.engine import solver
from mastermind.engine.book import OPENING_BOOKS, look_up
from mastermind.engine.candidates import all_codes, fitting
from mastermind.engine.notation import format_answer, parse_code
from mastermind.engine.rules import MAX_CODES, Rules, parse_rules
from mastermind.engine.shelf import NAMES, book_name
from mastermind.engine.solver import choose, choose_fitting
from mastermind.engine.work import finish
from tests import ROOT, reference
from tests.books import replace_look_up
from tests.effort import LONG, effort

BOOKS = Path(mastermind.__file__).parent / "books"


def test_every_book_has_a_recipe_for_its_rules():
    assert set(NAMES + OPENING_BOOKS) <= set(RECIPES)
    assert sorted(RECIPES) == sorted(path.stem for path in BOOKS.iterdir())
    for name, recipe in RECIPES.items():
        rules, _, opening = name.partition("-")
        assert book_name(recipe.rules, must_fit=recipe.rules.hard) == rules
        assert recipe.opening == (parse_code(recipe.rules, opening) if opening else None)


@pytest.fixture
def only_from_books(monkeypatch):
    """Fails the test if `best` has to search."""

    def look_up_or_fail(rules, name, rows):
        try:
            guess = look_up(rules, name, rows)
        except OSError:
            pytest.fail(f"{name}.book is damaged after {rows}")
        assert guess is not None, f"{name}.book has no guess after {rows}"
        assert rules.allows(rules.unpack(guess))
        return guess

    replace_look_up(monkeypatch, look_up_or_fail)


# The rules, the total and the worst case.
LARGE_BOOKS = [
    ("4x9", 34709, 7),
    ("4x10", 55732, 7),
    ("5x6", 36739, 6),
    ("5x7", 85691, 7),
    ("5x8", 178466, 7),
    ("6x5", 73861, 6),
    ("6x6", 240848, 7),
]


# 5,626 is Serkan Gur's optimum within five guesses, and 26,274 the optimum that fancidev's
# mastermind-strategy gives. 11,228 is Geoffroy Ville's optimum, and 5,660 is the published
# optimum for guesses that fit. The others are this builder's own.
@pytest.mark.parametrize(
    ("rules", "secrets", "total", "worst"),
    [
        ("4x6", 1296, 5626, 5),
        ("3x6", 216, 854, 5),
        ("4x6 unique", 360, 1446, 5),
        ("4x7", 2401, 11228, 6),
        ("4x8", 4096, 20473, 6),
        ("4x10 unique", 5040, 26274, 7),
        ("4x6 hard", 1296, 5660, 6),
        ("3x6 positional", 216, 693, 4),
        ("4x6 positional", 1296, 4211, 4),
        ("6x4", 4096, 17281, 6),
        ("5x7 unique", 2520, 12305, 7),
        ("6x6 unique", 720, 3924, 7),
        *effort([], [(size, parse_rules(size).size, *rest) for size, *rest in LARGE_BOOKS]),
    ],
)
@pytest.mark.usefixtures("only_from_books")
def test_the_solver_plays_every_secret_from_the_book(rules, secrets, total, worst):
    counts = distribution(parse_rules(rules), "best")
    assert (sum(counts), total_guesses(counts), len(counts)) == (secrets, total, worst)


def guesses_in_tree(rules, name, rows, secrets):
    """The total and the worst case. It reads the book as the board does, but NumPy scores."""
    if len(secrets) <= 2:
        return 2 * len(secrets) - 1, len(secrets)
    guess = look_up(rules, name, rows)
    pegs = rules.unpack(guess)
    black = (secrets == pegs).sum(1)
    keys = sum(np.minimum((secrets == colour).sum(1), pegs.count(colour)) for colour in set(pegs))
    answers = black << 8 | keys - black
    parts = [
        guesses_in_tree(rules, name, [*rows, (guess, answer)], secrets[answers == answer])
        for answer in set(answers.tolist()) - {rules.win}
    ]
    return len(secrets) + sum(total for total, _ in parts), 1 + max(worst for _, worst in parts)


@pytest.mark.parametrize(("size", "total", "worst"), LARGE_BOOKS)
def test_a_large_books_tree_has_the_documented_total(size, total, worst):
    rules = parse_rules(size)
    secrets = np.array(list(product(range(rules.colours), repeat=rules.pegs)))
    assert guesses_in_tree(rules, book_name(rules), [], secrets) == (total, worst)
    assert documented_totals()[size] == total


@pytest.mark.parametrize(
    ("rules", "openings", "total", "worst"),
    [
        ("4x6", "1111 WWWW", 6318, 6),
        ("4x6", "1112 MRMM GWWW", 5791, 6),
        ("4x6", "1122 YBBY WRWR", 5702, 6),
        ("4x6", "1123 BWGW MYYR", 5626, 5),
        ("4x6", "1234 WBMR", 5673, 6),
        ("3x6", "WRY", 854, 5),
        ("4x6 unique", "MGWR", 1446, 5),
        ("4x7", "CGRC", 11228, 6),
        ("4x8", "OBCR", 20473, 6),
        ("4x10 unique", "0592", 26274, 7),
        ("4x6 hard", "BWGW", 5660, 6),
        *effort([], [("5x8", "OMROM", 178466, 7)]),
    ],
)
@pytest.mark.usefixtures("only_from_books")
def test_a_scrambled_opening_is_as_strong_as_the_books_own(rules, openings, total, worst):
    rules = parse_rules(rules)
    for opening in openings.split():
        counts = distribution(rules, "best", parse_code(rules, opening))
        assert (total_guesses(counts), len(counts)) == (total, worst), opening


def test_under_hard_the_board_still_guesses_freely():
    def own_guess(left):
        return finish(solver.choose("best", finish(fitting(parse_rules("4x6 hard"), left.rows))))

    assert total_guesses(distribution(Rules(), own_guess)) == 5626


def small_sizes():
    for unique, pegs, colours in product((False, True), range(2, 7), range(2, 11)):
        codes = perm(colours, pegs) if unique else colours**pegs
        if 0 < codes <= 4096 and colours**pegs <= MAX_CODES:
            yield f"{pegs}x{colours}" + "u" * unique


@cache
def documented_totals():
    """The table in docs/books.md has a row for each number of pegs, and a column for colours."""
    text = (ROOT / "docs/books.md").read_text("utf-8")
    return {
        f"{pegs}x{colours}" + "u" * bool(unique): int(total.replace(",", ""))
        for pegs, unique, cells in re.findall(r"^\| (\d) pegs(, `unique`)? \|(.*)\|$", text, re.M)
        for colours, cell in enumerate(cells.split("|"), 2)
        for total in re.findall(r"\d[\d,]*", cell)
    }


@pytest.mark.parametrize("size", list(small_sizes()))
def test_best_takes_the_documented_total_at_every_small_size_and_it_is_the_least(size):
    rules = rules_named(size)
    total = total_guesses(distribution(rules, "best"))
    assert total == documented_totals()[size]
    is_quick = rules.size <= 1024
    if is_quick or (LONG and size not in ("6x6u", "4x6", "4x8")):
        assert total == build_strategy(Recipe(rules, ENOUGH_GUESSES)).total


def test_a_positional_book_serves_other_colours_but_not_other_places():
    rules = parse_rules("4x6 positional")
    opening = rules.unpack(look_up(rules, "4x6p", []))
    renamed = rules.pack([colour + 1 for colour in opening])
    assert total_guesses(distribution(rules, "best", renamed)) == 4211
    assert look_up(rules, "4x6p", [(rules.pack(opening[::-1]), 0)]) is None


def test_a_new_book_needs_no_edit_to_the_firmware(tmp_path, monkeypatch):
    rules = Rules(3, 3)
    for name, opening in (("3x3", None), ("3x3-111", 0)):
        root = build_strategy(Recipe(rules, ENOUGH_GUESSES, opening=opening))
        (tmp_path / f"{name}.book").write_bytes(encode(name, root))
    assert book_name(rules) is None
    monkeypatch.setattr("mastermind.engine.shelf._FOLDER", f"{tmp_path}/")
    assert book_name(rules) == "3x3"
    assert look_up(rules, "3x3", [(parse_code(rules, "GGG"), 0)]) is not None


def test_every_classic_opening_is_on_a_book():
    rules = Rules()
    for opening in range(rules.size):
        guess = look_up(rules, "4x6", [(opening, 0)])
        assert guess is not None
        # No colour of the opening is in the secret, so the next guess needs some other colour.
        assert set(rules.unpack(guess)) - set(rules.unpack(opening))


def test_another_pattern_or_a_guess_of_ones_own_leaves_the_book():
    rules = Rules(4, 8)
    assert look_up(rules, "4x8", [(parse_code(rules, "1122"), 0)]) is None
    rows = [(parse_code(rules, "8642"), 1)]
    hint = look_up(rules, "4x8", rows)
    assert look_up(rules, "4x8", [*rows, (hint, 1)]) is not None
    assert look_up(rules, "4x8", [*rows, (hint ^ 1, 1)]) is None


@pytest.mark.parametrize(
    ("module", "folder"),
    [
        ("/mastermind/engine/shelf.py", "/mastermind"),
        ("mastermind/engine/shelf.mpy", "mastermind"),
        ("/lib/engine/mastermind/engine/shelf.mpy", "/lib/engine/mastermind"),
        ("C:\\games\\mastermind\\engine\\shelf.py", "C:\\games\\mastermind"),
    ],
)
def test_books_are_found_beside_the_engine_wherever_it_is(module, folder):
    def open_shipped(path, mode):
        assert path == f"{folder}/books/4x6.book"
        return (BOOKS / "4x6.book").open(mode)

    names = {"__file__": module, "open": open_shipped}
    exec((BOOKS.parent / "engine" / "shelf.py").read_text("utf-8"), names)
    with names["open_book"]("4x6") as book:
        assert book.read() == (BOOKS / "4x6.book").read_bytes()


def test_all_books_fit_a_pico_w():
    assert sum(path.stat().st_size for path in BOOKS.iterdir()) < 140_000


@pytest.mark.parametrize(
    "name", effort(["3x6", "4x6u", "4x6", "4x6p", "4x6h", "5x2", *OPENING_BOOKS], list(RECIPES))
)
def test_a_rebuilt_book_is_the_shipped_one(name, tmp_path):
    build_books([name], tmp_path)
    assert (tmp_path / f"{name}.book").read_bytes() == (BOOKS / f"{name}.book").read_bytes()


def test_4x6_reaches_koyama_and_lais_optimum_without_the_five_guess_bound():
    root = build_strategy(Recipe(Rules(4, 6), most_guesses=10))
    assert (root.total, root.worst) == (5625, 6)


def plain_optimum(rules, most_guesses):
    """Try every guess on every set, with no bounds and no symmetry."""
    legal = list(reference.codes(rules.pegs, rules.colours, rules.unique))
    answers = [
        [reference.answer(code, guess, rules.positional) for code in legal] for guess in legal
    ]

    @cache
    def optimum(codes, left):
        if len(codes) == 1:
            return 1
        if left == 1:
            return float("inf")
        totals = []
        for guess in codes if rules.hard else range(len(legal)):
            parts = defaultdict(list)
            for code in codes:
                if code != guess:
                    parts[answers[guess][code]].append(code)
            totals.append(len(codes) + sum(optimum(tuple(p), left - 1) for p in parts.values()))
        return min(totals)

    return optimum(tuple(range(len(legal))), most_guesses)


@pytest.mark.parametrize(
    ("rules", "most_guesses"),
    [
        ("2x2", 3),
        ("2x6", 5),
        ("3x3", 4),
        ("3x4", 4),
        ("5x2", 4),
        ("4x4 unique", 5),
        ("2x6 positional", 5),
        ("3x4 positional", 4),
        ("3x5 hard", 5),
        *effort([], [("2x7", 6), ("4x3", 4), ("3x5 unique", 4)]),
    ],
)
def test_the_exact_search_agrees_with_trying_everything(rules, most_guesses):
    rules = parse_rules(rules)
    root = build_strategy(Recipe(rules, most_guesses))
    assert root.total == plain_optimum(rules, most_guesses)
    assert root.worst <= most_guesses


def test_too_few_guesses_give_no_strategy():
    assert plain_optimum(Rules(2, 6), 4) == float("inf")
    with pytest.raises(NoStrategy):
        build_strategy(Recipe(Rules(2, 6), most_guesses=4))


def test_a_narrow_search_beats_most_parts_and_a_wider_one_does_better():
    narrow, wide = (build_strategy(Recipe(Rules(4, 6), 6, width)).total for width in (2, 8))
    assert 5625 <= wide < narrow < 5668


def test_each_stage_of_a_build_reports_progress_that_only_moves_forward():
    stages = defaultdict(list)
    build_strategy(Recipe(Rules(3, 6), 5, 4), lambda stage, done: stages[stage].append(done))
    assert list(stages) == ["scoring", "choosing the opening", "searching"]
    for shares in stages.values():
        assert shares == sorted(shares)
        assert 0 <= shares[0] < shares[-1] <= 1


@pytest.mark.parametrize("rules", ["5x3", "3x5 unique", "4x3 positional", "6x2 positional"])
def test_the_builder_scores_and_numbers_codes_as_the_reference_does(rules):
    rules = parse_rules(rules)
    space = make_space(rules)
    legal = reference.codes(rules.pegs, rules.colours, rules.unique)
    for row, secret in enumerate(legal):
        assert firmware_code(space, row) == rules.pack(secret)
        for guess, answer in zip(legal, space.answers[row].tolist(), strict=True):
            marks = reference.answer(secret, guess, rules.positional)
            assert format_answer(rules, int(space.meanings[answer])) == marks


def test_the_file_format_is_as_documented():
    def checked(offset, node):
        return node + (crc32(node, crc32(b"4x6") ^ offset) & 0xFFFF).to_bytes(2, "little")

    leaf = Node(0x0201, {}, total=5, worst=2)
    fork = Node(0x0403, {(0, 2): leaf}, total=9, worst=3)
    assert encode("4x6", Node(8, {(2, 1): leaf, (1, 0): fork}, total=20, worst=4)) == (
        b"MMB2"
        + checked(4, bytes([1, 1, 0, 8, 0, 13, 0]))
        + checked(13, bytes([2, 1, 0x10, 3, 4, 0x21, 1, 2, 25, 0]))
        + checked(25, bytes([1, 0, 0x02, 1, 2]))
    )


def test_any_damaged_byte_or_lost_end_is_noticed(tmp_path, monkeypatch):
    rules, whole = Rules(3, 4), (BOOKS / "3x4.book").read_bytes()
    secrets = np.array(list(product(range(4), repeat=3)))
    monkeypatch.setattr("mastermind.engine.shelf._FOLDER", f"{tmp_path}/")
    for at, byte in enumerate(whole):
        for damaged in (whole[:at], whole[:at] + bytes([byte ^ 1]) + whole[at + 1 :]):
            (tmp_path / "3x4.book").write_bytes(damaged)
            with pytest.raises(OSError, match=r"^$"):
                guesses_in_tree(rules, "3x4", [], secrets)


def test_building_makes_the_folder_and_reports_the_book(tmp_path, capsys):
    build_books(["3x6"], tmp_path / "new" / "books")
    size = (tmp_path / "new" / "books" / "3x6.book").stat().st_size
    assert capsys.readouterr().out == f"3x6.book: total 854, worst case 5, {size} bytes\n"


@pytest.mark.parametrize("name", ["9x9", "3x5 hard", "3x5 rows=4"])
def test_an_unknown_name_is_refused_before_anything_is_built(tmp_path, name):
    with pytest.raises(UserError, match=f"'{name}'.*4x10u"):
        build_books(["3x6", name], tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "books").touch()
    with pytest.raises(UserError, match="cannot write books to"):
        build_books(["3x6"], tmp_path / "books")


def test_a_folder_in_place_of_the_book_is_refused(tmp_path):
    (tmp_path / "3x6.book").mkdir()
    with pytest.raises(UserError, match=r"cannot write .*3x6\.book"):
        build_books(["3x6"], tmp_path)


def test_a_missing_extra_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "host_sim.books.builder")
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(UserError, match=r"pip install .*\[books\]"):
        build_books(["3x6"], tmp_path)


@pytest.mark.parametrize("size", ["3x6", "4x7"])
def test_hard_rules_with_no_book_of_their_own_take_the_usual_books_guess_if_it_fits(size):
    usual, hard = (finish(all_codes(parse_rules(text))) for text in (size, size + " hard"))
    opening, compared = finish(choose("best", usual)), 0
    for answer, _ in finish(usual.part_sizes(opening)):
        wanted = finish(choose("best", finish(usual.pruned(opening, answer))))
        left = finish(hard.pruned(opening, answer))
        if wanted in left:
            assert finish(choose_fitting("best", left)) == wanted
            compared += left.count > 2
    assert compared
