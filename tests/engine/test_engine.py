import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind.engine.candidates import all_codes, fitting
from mastermind.engine.notation import format_answer, format_code, parse_answer, parse_code
from mastermind.engine.rules import STRATEGIES, Refusal, Rules, parse_rules
from mastermind.engine.scoring import score
from mastermind.engine.solver import choose
from mastermind.engine.work import finish
from tests import reference

SIZES = [(p, c) for p in range(2, 7) for c in range(2, 11) if c**p <= 100_000]


@st.composite
def positions(draw, most_codes=100_000, most_rows=3):
    """Rules, their legal codes, and some truly answered rows in the reference's form."""
    pegs, colours = draw(st.sampled_from([s for s in SIZES if s[1] ** s[0] <= most_codes]))
    unique = colours >= pegs and draw(st.booleans())
    rules = Rules(pegs, colours, unique=unique, positional=draw(st.booleans()))
    legal = reference.codes(pegs, colours, unique)
    code = st.integers(0, len(legal) - 1).map(legal.__getitem__)
    secret = draw(code)
    guesses = draw(st.lists(code, max_size=most_rows))
    return rules, legal, [(g, reference.answer(secret, g, rules.positional)) for g in guesses]


def engine_set(rules, rows):
    return finish(fitting(rules, [(rules.pack(g), parse_answer(rules, a)) for g, a in rows]))


def test_scoring_agrees_with_the_reference_on_every_classic_pair():
    rules, legal = Rules(), reference.codes(4, 6)
    texts = {b << 8 | w: "B" * b + "w" * w or "-" for b in range(5) for w in range(5)}
    for s, secret in enumerate(legal):
        ours = [texts[score(rules, s, g)] for g in range(1296)]
        assert ours == [reference.answer(secret, guess) for guess in legal]


def test_positional_scoring_agrees_with_the_reference_on_every_4x4_pair():
    rules, legal = Rules(4, 4, positional=True), reference.codes(4, 4)
    for s, secret in enumerate(legal):
        ours = [format_answer(rules, score(rules, s, g)) for g in range(256)]
        assert ours == [reference.answer(secret, guess, True) for guess in legal]


@pytest.mark.parametrize(
    ("secret", "guess", "answer"),
    [
        ("RRRR", "RRRR", "BBBB"),
        ("RRRR", "BBBB", "...."),
        ("RGBC", "CBGR", "wwww"),
        ("RGBC", "RRRR", "B..."),
        ("RGBC", "GGRR", ".Bw."),
    ],
)
def test_a_secret_peg_earns_one_positional_mark(secret, guess, answer):
    rules = parse_rules("4x6 colors=RGBCOY positional")
    marks = score(rules, parse_code(rules, secret), parse_code(rules, guess))
    assert format_answer(rules, marks) == answer


@given(positions())
def test_pruning_agrees_with_filtering_a_list(position):
    rules, legal, rows = position
    expected = [rules.pack(code) for code in reference.fitting(legal, rows, rules.positional)]
    left = engine_set(rules, rows)
    assert list(left) == expected
    assert left.count == len(expected)
    some = finish(left.sample(50))
    assert len(set(some)) == min(50, left.count)
    assert all(code in left for code in some)


@given(positions(most_codes=8000), st.data())
def test_any_answer_prunes_and_splits_like_the_list_even_an_impossible_one(position, data):
    rules, legal, rows = position
    guess = data.draw(st.sampled_from(legal))
    left = engine_set(rules, rows)
    parts = Counter(
        parse_answer(rules, reference.answer(code, guess, rules.positional))
        for code in reference.fitting(legal, rows, rules.positional)
    )
    assert dict(finish(left.part_sizes(rules.pack(guess)))) == parts
    answer = parse_answer(
        rules, data.draw(st.text("Bw.", min_size=rules.pegs, max_size=rules.pegs))
    )
    assert finish(left.count_if(rules.pack(guess), answer)) == parts[answer]
    assert finish(left.pruned(rules.pack(guess), answer)).count == parts[answer]


@pytest.mark.parametrize(
    ("text", "secret", "guesses"),
    [
        ("5x10 positional", "67819", "11221 12345"),
        ("5x10 positional", "67289", "79067 66866"),
        ("5x10", "67289", "12334 77777"),
        ("5x7 unique positional", "76512", "12345 21765"),
        ("6x5 positional", "112355", "331313 121121"),
    ],
)
def test_sets_with_two_head_pegs_split_like_the_list(text, secret, guesses):
    rules = parse_rules(text)
    secret = rules.unpack(parse_code(rules, secret))
    codes = reference.codes(rules.pegs, rules.colours, rules.unique)
    left = finish(all_codes(rules))
    for guess in [parse_code(rules, guess) for guess in guesses.split()]:
        pegs = rules.unpack(guess)
        answers = [reference.answer(code, pegs, rules.positional) for code in codes]
        sizes = {format_answer(rules, a): size for a, size in finish(left.part_sizes(guess))}
        assert sizes == Counter(answers)
        got = reference.answer(secret, pegs, rules.positional)
        codes = [code for code, answer in zip(codes, answers, strict=True) if answer == got]
        finish(left.prune(guess, parse_answer(rules, got)))


def test_a_bare_prune_gives_the_bits_of_the_codes_and_changes_nothing():
    rules, codes = Rules(), finish(all_codes(Rules()))
    fits = reference.fitting(reference.codes(4, 6), [((0, 1, 2, 3), "Bw")])
    blocks = list(codes.matching_blocks(parse_code(rules, "1234"), parse_answer(rules, "Bw")))
    assert blocks == [(0, sum(1 << rules.pack(code) for code in fits))]
    assert len(list(codes)) == 1296


def test_a_sample_takes_one_code_from_each_equal_share_of_the_set():
    left = engine_set(Rules(5, 8), [((0, 0, 1, 1, 2), "Bw")])
    members = list(left)
    for n, code in enumerate(finish(left.sample(128))):
        assert code in members[n * left.count // 128 : (n + 1) * left.count // 128]
    assert finish(engine_set(Rules(), [((0, 0, 0, 0), "wwww")]).sample(128)) == []


def test_no_strategy_or_rule_leaves_another_module_loaded():
    program = """
import sys
import mastermind.engine.scoring  # Every game has it loaded.
from mastermind.engine.candidates import fitting
from mastermind.engine.rules import Rules
from mastermind.engine.solver import choose
from mastermind.engine.work import finish
for strategy, positional in ("best", 0), ("knuth", 0), ("parts", 0), ("best", 1):
    finish(choose(strategy, finish(fitting(Rules(3, 4, positional=positional), []))))
    print(sum(name.startswith("mastermind.engine.") for name in sys.modules))
"""
    counts = [int(n) for n in subprocess.check_output([sys.executable, "-c", program]).split()]
    assert [count - counts[0] for count in counts] == [0, 0, 0, 0]


@given(positions(most_codes=400, most_rows=2), st.sampled_from(["knuth", "parts"]))
def test_exact_strategies_choose_as_brute_force_does(position, strategy):
    rules, legal, rows = position
    left = reference.fitting(legal, rows, rules.positional)
    expected = reference.choose(strategy, legal, left, rules.positional)
    assert finish(choose(strategy, engine_set(rules, rows))) == rules.pack(expected)


@pytest.mark.parametrize("strategy", ["knuth", "parts"])
@pytest.mark.parametrize(
    ("text", "rows"),
    [("4x7", [((0, 0, 1, 1), "w")]), ("4x7 positional", [((0, 0, 1, 2), "B.w.")])],
)
def test_exact_strategies_are_exact_over_several_blocks(strategy, text, rows):
    rules, legal = parse_rules(text), reference.codes(4, 7)
    left = reference.fitting(legal, rows, rules.positional)
    expected = reference.choose(strategy, legal, left, rules.positional)
    assert finish(choose(strategy, engine_set(rules, rows))) == rules.pack(expected)


@pytest.mark.parametrize(("pegs", "colours"), SIZES)
@pytest.mark.parametrize("kind", ["", "unique", "positional"])
def test_best_breaks_a_code_with_legal_guesses_at_every_size(pegs, colours, kind):
    rules = Rules(pegs, colours, None, kind == "unique" and colours >= pegs, kind == "positional")
    left = finish(all_codes(rules))
    secret = finish(left.sample(7))[-1]
    while left.count > 1:
        guess = finish(choose("best", left))
        assert rules.allows(rules.unpack(guess))
        before, left = left.count, finish(left.pruned(guess, score(rules, secret, guess)))
        assert left.count < before
    assert list(left) == [secret]
    assert len(left.rows) <= 9


def test_the_classic_opening_splits_as_published():
    rules = Rules()
    sizes = dict(finish(finish(all_codes(rules)).part_sizes(parse_code(rules, "1122"))))
    table = [[sizes.get(b << 8 | w, 0) for w in range(5 - b)] for b in range(5)]
    assert table == [[256, 256, 96, 16, 1], [256, 208, 36, 0], [114, 32, 4], [20, 0], [1]]


@pytest.mark.parametrize(("pegs", "colours"), SIZES)
def test_the_largest_part_of_every_size_is_counted_whole(pegs, colours):
    sizes = dict(finish(finish(all_codes(Rules(pegs, colours))).part_sizes(0)))
    assert sizes[0] == (colours - 1) ** pegs
    assert sum(sizes.values()) == colours**pegs


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_solver_refuses_an_empty_set(strategy):
    with pytest.raises(Refusal, match="no code fits"):
        finish(choose(strategy, finish(fitting(Rules(), [(0, 4)]))))


@pytest.mark.parametrize("text", ["RGBY", "rgby", "r g b y", "R,G, B,y", "1234", "1 g 3 Y"])
def test_codes_are_read_as_people_type_them(text):
    assert format_code(Rules(), parse_code(Rules(), text)) == "RGBY"


def test_digits_are_places_unless_a_colour_is_named_by_one():
    assert parse_code(parse_rules("2x10"), "10") == 9
    assert parse_code(parse_rules("2x3 colors=210"), "10") == 5
    with pytest.raises(Refusal, match="unknown colour 1"):
        parse_code(parse_rules("2x3 colors=AB3"), "1A")


@pytest.mark.parametrize("text", ["Bww", "wbW", "w, B w", "1 2", "1,2", "Bww."])
def test_answers_are_read_as_people_type_them(text):
    assert format_answer(Rules(), parse_answer(Rules(), text)) == "Bww"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "PEGSxCOLOURS"),
        ("4", "PEGSxCOLOURS"),
        ("1x6", "pegs must be 2 to 6"),
        ("4x11", "colours must be 2 to 10"),
        ("ax6", "pegs must be a whole number"),
        ("6x7", "117649 codes"),
        ("6x7 unique", "limit is 100000"),
        ("4x3 unique", "at least 4 colours"),
        ("4x6 rows=0", "rows must be 1 to 99"),
        ("4x6 rows=", "rows must be a whole number"),
        ("2x3 colors=RG", "needs 3 symbols"),
        ("2x3 colors=RGr", "R twice"),
        ("2x3 colors=RG!", "letters and digits"),
        ("2x3 colors=RGé", "letters and digits"),
        ("4x6 fast", "unknown rule fast"),
    ],
)
def test_bad_rules_name_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_rules(text)


def test_hard_is_read_in_any_order_and_written_before_rows():
    rules = parse_rules("4x6 rows=8 HARD positional")
    assert rules.hard
    assert str(rules) == "4x6 colors=RGBYMW positional hard rows=8"
    assert not parse_rules("4x6").hard
    assert str(Rules()) == "4x6 colors=RGBYMW"


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_hard_changes_neither_the_candidates_nor_the_guess(strategy):
    rows = [((0, 0, 1, 2), "Bw")]
    easy, hard = engine_set(Rules(), rows), engine_set(Rules(hard=True), rows)
    assert list(hard) == list(easy)
    assert finish(choose(strategy, hard)) == finish(choose(strategy, easy))
