"""`mastermind solve`."""

import io
import os
import subprocess
import sys
from collections import defaultdict
from functools import cache

import pytest

from host_sim.cli import main
from host_sim.solve import text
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


def is_one_short_line(error):
    return error.count("\n") == 1 and len(error) < 200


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
    "answer",
    [
        *("Bww", "wBw", "1 2", "12", "1A2B", "2b1a", "1B2W", "2W 1B", "1B2C", "1-2", "1,2"),
        *("+--", "- + -", "+1 -2", "\u22122 +1", "1R2W", "rww", "1S 2B", "+--."),
        *("⚫⚪⚪", "⚫\ufe0f⚪\ufe0f⚪\ufe0f", "🔴⚪⚪", "1🔴 2⚪", "●○○", "◆ ○ ○"),
    ],
)
def test_every_way_of_writing_an_answer_means_the_same(solve, answer):
    left = len(reference.fitting(CLASSIC, [("RGBY", "Bww")]))
    assert solve(f"RGBY={answer}")[1][0] == f"left {left}"


@pytest.mark.parametrize(
    ("answer", "means"),
    [("2A", "BB"), ("2W", "ww"), ("0B", "-"), ("0", "-"), ("-1", "w"), ("+2", "BB"), ("2S", "BB")],
)
def test_one_count_is_enough_if_it_has_one_reading(solve, answer, means):
    assert solve(f"RGBY={answer}") == solve(f"RGBY={means}")


@pytest.mark.parametrize(
    ("written", "means"),
    [
        ("RRGG ++-\nRBYY -", "RRGG BBw\nRBYY w"),
        ("RBYY -\nRRGG ++-", "RBYY w\nRRGG BBw"),
        ("RRGG +1 -1\nRBYY -\nMMMM 0", "RRGG Bw\nRBYY w\nMMMM -"),
        ("RRGG --\nRBYY -", "RRGG ww\nRBYY w"),
        ("RRGG B # a + here is no mark\nMMMM -", "RRGG B\nMMMM 0-0"),
        ("RGBY ----\nRRGG +-", "RGBY wwww\nRRGG Bw"),
        ("guess,score\nRRGG,++-\nRBYY,-", "RRGG BBw\nRBYY w"),
        ("guess,balls,strikes\nRRGG,1,2", "RRGG BBw"),
        ("RRGG 1S 1B\nRBYY 2B", "RRGG Bw\nRBYY ww"),
        ("RRGG 1B 1C\nRBYY 2B", "RRGG Bw\nRBYY BB"),
        ("1 BBGG Bww\n2 RBYY w", "BBGG Bww\nRBYY w"),
        ("9,BBGG,1,2\n10,RBYY,0,1", "BBGG Bww\nRBYY w"),
        ("red red green green 1 1", "RRGG Bw"),
        ("1 Red, Blue, White, White: Bw", "RBWW Bw"),
        ("guess,black,white\nred red green green,1,1", "RRGG Bw"),
    ],
)
def test_rows_are_read_as_puzzles_and_other_programs_write_them(solve, written, means):
    assert solve(given=written.encode()) == solve(given=means.encode())
    assert solve(*written.splitlines()) == solve(given=means.encode()) or "guess" in written
    assert solve(given=written.encode())[0] == 0


def test_positional_rules_take_any_marks_in_their_places(solve):
    rules = "--rules", "4x6 positional"
    assert solve(*rules, "RRGG +.-.", "MMMM -", "WWWW 0") == (
        solve(*rules, "RRGG B.w.", "MMMM ....", "WWWW ....")
    )


def test_rows_in_digits_get_their_answer_in_digits(solve):
    lock = ["682=1-0", "614=0-1", "206=0-2", "738=0-0", "380=0-1"]
    assert solve("--rules", "3x10", *lock) == (0, ["left 1", "codes 042", "hint 042"], "")
    assert solve("1122=Bw", "1344=ww")[1] == ["left 37", "hint 4512"]
    assert solve("1122=Bw", "RBYY=ww")[1] == ["left 37", "hint YMRG"]
    assert solve("--rules", "3x10", "123 +1 -1", "456 0") == (
        solve("--rules", "3x10", "1 123 Bw", "2 456 -")
    )


@pytest.mark.parametrize("options", [[], ["--exact"], ["--rules", "4x6 rows=2"]])
def test_a_row_that_is_all_exact_is_solved(solve, options):
    said = ["left 1", "codes RGBY", "solved RGBY 2"]
    assert solve(*options, "RRGG=Bw", "RGBY=4-0") == (0, said, "")


@pytest.mark.parametrize(
    ("rows", "rules"),
    [
        (["RGBK=w"], "4x6 colors=RGBYMK"),
        (["RRKK=w", "WWOO=-"], "4x6 colors=RGBKOW"),
        (["AABB=w", "CDEF=ww"], "4x6 colors=ABCDEF"),
        (["0011=w", "2345=ww"], "4x6 colors=012345"),
        (["1122=w", "5678=ww"], "4x8 colors=12345678"),
        (["RGBY=w", "MWOO=ww"], "4x7 colors=RGBYMWO"),
        (["black black blue red 1 0"], "4x6 colors=RGBYMK"),
    ],
)
def test_an_unknown_colour_shows_the_rules_that_take_every_row(solve, rows, rules):
    for status, _, error in (solve(*rows), solve(given="\n".join(rows).encode())):
        assert (status, error.partition("--rules ")[2]) == (2, f'"{rules}"\n')
    assert solve("--rules", rules, *rows)[0] == 0


def test_list_prints_every_code_that_fits(solve):
    fits = reference.fitting(CLASSIC, [("RRGG", "Bw")])
    assert solve("--list", "RRGG=Bw") == (0, ["left 208", *fits], "")
    assert solve("--list", "--strategy", "first", "RRGG=Bw")[1][1:] == [*fits, f"hint {fits[0]}"]


@pytest.mark.parametrize("strategy", ["first", "knuth", "parts", "best"])
def test_a_strategy_hints_as_it_plays_on_the_board(solve, strategy):
    guess = Player().ask(f"strategy {strategy}", "keep", "")[-1].split()[1]
    assert solve("--strategy", strategy.upper())[1] == ["left 1296", f"hint {guess}"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["RGBY=2B"], "2B may be 2 exact or 2 near; write 2-0 or 0-2"),
        (["RGBY=2"], "2 may be 2 exact or 2 near; write 2-0 or 0-2"),
        (["RGBY=----"], "---- may be 4 near or no marks; write 0-4 or 0-0"),
        (["RRGG=1A1B", "RRBB=1B1W", "RGBY=2B"], "row 3, RGBY: 2B may be 2 exact or 2 near"),
        (["RGBY=1-"], "cannot read 1-"),
        (["RGBY=🔴⚫"], "cannot read"),
        (["RRGG=+", "RGBY"], "write RGBY=0"),
        (["red rde green green 1 1"], "'rde' names none"),
        (["red green green 1 1"], "needs 4 colours"),
        (["red red green green white"], "cannot read WHITE"),
        (["--secret", "RGBK"], "colors=RGBYMK"),
        (["--strategy", "worst"], "use first, knuth, parts, best"),
        (["--strategy", "knuth", "--exact"], "keep one"),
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
        (["1 R R G B w"], "1 may be a peg or the row's number"),
        (["RGBY=\u2776\u2777"], "plain letters or digits"),
        (["--rules", "4x6 hard", "RRGG=B", "RBYY=ww", "RRGG=B"], "row 3, RRGG, does not fit row 1"),
        (["RGBY=BBBB", "RRGG=Bw"], "row 2, RRGG, comes after row 1, which won"),
        (["--secret", "RGBY", "RRGG", "RGBY", "MMMM"], "row 3, MMMM, comes after row 2, which won"),
        (["--rules", "4x6 rows=1", "RRGG=B", "RBYY=ww"], "2 rows, but the rules say rows=1"),
        (["--rules", "4x6 rows=10", *["RRGG=B"] * 11], "11 rows, but the rules say rows=10"),
        (["--rules", "4x6 rows=3 rows=4"], "rows= is given twice"),
        (["--rules", "2x2 colors=AB colours=CD"], "colors= is given twice"),
        (["--rules", "3x3 rows=2", "--exact"], "cannot keep to rows="),
        (["--rules", "4x6 " + "x" * 5000], "100 characters at most"),
        (["RRGG=B"] * 201, "the limit is 200"),
        (["--secret", "RGBY", *["RRGG=B"] * 200], "row 3 should be Bw and 197 more"),
    ],
)
def test_a_mistake_is_named(solve, arguments, cause):
    status, said, error = solve(*arguments)
    assert (status, said) == (2, [])
    assert cause in error
    assert is_one_short_line(error)


@pytest.mark.parametrize(
    "saved",
    [
        b"RRGG Bw\nRBYY ww\n",
        b"\xef\xbb\xbfrrgg=bw\r\n\r\nrbyy = ww  # so far",
        'Guess;Answer\n"RRGG";"1,1"\n"RBYY";"0\u20132";;\n'.encode("utf-16"),
        b"Guess,Black,White\rRRGG,1,1\rRBYY,0,2\r,,\r",
        b"1. R R G G\t1A1B\n2) 1,3,4,4: 0A2B\n",
        b"White,Note,Guess,Black\n1,a start,RRGG,1\n2,,RBYY,0\n",
        b"guess answer\nRRGG  1 1\nRBYY  ww\n",
        b"row RRGG Bw\nrow RBYY ww\n",
    ],
)
def test_rows_are_read_as_people_type_or_save_them(solve, saved):
    assert solve(given=saved) == solve("RRGG=Bw", "RBYY=ww")


@pytest.mark.parametrize(
    "saved",
    [
        "RRGG B\nRBYY ww # lucky guess",
        "# my guess\n# no guess\n#RRGG ww\n# 1 MMMM B\nRRGG B\nRBYY ww",
        "#1 RRGG B\n#2: RBYY ww",
        "RRGG,1.0,0.0\nRBYY,0.0,2.0",
        "RRGG B\nguess,white,black\nRBYY,2,0",
        "guess,whites,blacks\nRRGG,0,1\nRBYY,2,0",
        "Guess;White pegs;Black pegs\nRRGG;0;1\nRBYY;2;0",
        "guess,w,b\nRRGG,0,1\nRBYY,2,0",
        "guess,B,A\nRRGG,0,1\nRBYY,2,0",
        "guess,red,white\nRRGG,1,0\nRBYY,0,2",
        "turn,guess,black,white\n#1,RRGG,1,0\n#2,RBYY,0,2",
        "guess,turn,white,black\nRRGG,#1,0,1\nRBYY,#2,2,0",
        "#,guess,white,black\n1,RRGG,0,1\n# 2,MMMM,0,1\n2,RBYY,2,0",
        '"#","guess","white","black"\n"1","RRGG","0","1"\n"2","RBYY","2","0"',
        "Guess #,Guess,White,Black\n1,RRGG,0,1\n2,RBYY,2,0",
        "# guess white black\nRRGG 0 1\nRBYY 2 0",
        "# guess, black, white\nRRGG B\nRBYY ww",
        ",guess,black,white\n0,1122.0,1.0,0.0\n1,1344.0,0.0,2.0e0",
        "guess,black,white\nRRGG,1,\nRBYY,,2",
        "guess\tblack\twhite\nRRGG\t1\nRBYY\t-\t2 # at last",
        "guess,,,,score,,note\nR,R,G,G,B,,\nR,B,Y,Y,w,w,guess",
        "guess,score,black,white\nRRGG,B,1,0\nRBYY,,0,2",
        'guess,note,black,white\nRRGG,"two\nlines, # 1",1,0\nRBYY,a # b,0,2',
        "guess,black,white\nRRGG,1,0\nwhite,black,guess\n2,0,RBYY",
        "```md\n| Guess | White | Black |\n|---|---|---|\n| RRGG | 0 | 1 |\n| RBYY | 2 | 0 |\n```",
    ],
)
def test_columns_are_found_by_name_and_no_row_is_dropped(solve, saved):
    status, said, error = solve(given=saved.encode())
    assert (status, said[0], error) == (0, "left 41", "")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("RRGG B\nRBYY ww lucky guess", "line 2, 'RBYY ww lucky guess'"),
        ("RRGG,B\nRBYY,ww,guess", "line 2"),
        ("RRGX B\nRBYY ww", "line 1, 'RRGX B': unknown colour X"),
        ("RRGG B\nnext\nguess,answer\nRBYY,ww", "line 2"),
        ("```RRGG B x\nRBYY ww", "line 1"),
        ("guess,hits,misses\nRRGG,0,1", "name the columns"),
        ("guess,misses,black\nRRGG,0,1", "name the columns"),
        ("#,guess,hits,misses\n#1,RRGG,0,1", "name the columns"),
        ("guess hits misses\nRRGG 0 1", "line 1"),
        ("try,white,black\nRRGG,0,1", "line 1"),
        ("guess,red,black,white\nRRGG,1,0,0", "'red' and 'black' name the same column"),
        ("guess,score,black,white\nRRGG,B,0,1", "differ"),
        ("guess black white\nRRGG       2", "fewer cells"),
        ("guess,black,white\nRRGG,1,0,1", "'0 1' is not a count"),
        ("guess,black,white\nRRGG,1.5,0", "'1.5' is not a count"),
        ("guess,black,white\nRRGG,#N/A,0", "'#N/A' is not a count"),
        ("guess,black,white\nRRGG,1,0\nRBYY,,", "row 2, RBYY, has no answer"),
        ("turn,guess,answer\n1,RRGG,B\n#2,RBYY,ww", "only some rows start with #"),
        ("turn,guess,answer\n#REF!,RRGG,B\n2,RBYY,ww", "only some rows start with #"),
        ("turn,guess,answer\n#1,RRGG,B\n#2,RBYX,ww", "line 3"),
        ('guess,answer,note\nRRGG,B,"\nRBYY,ww,"', "quotation mark is left open"),
        ('guess,answer,note\nRRGG,B,"\nRBYX,ww,', "not well-formed CSV"),
        ("RRGG 1\x962", "save the file as UTF-8"),
        ("R\0R\0G\0G\0 \0B\0", "save the file as UTF-8"),
    ],
)
def test_a_line_that_cannot_be_used_is_named(solve, saved, cause):
    status, said, error = solve(given=saved.encode("latin-1"))
    assert (status, said) == (2, [])
    assert cause in error
    assert is_one_short_line(error)


def test_a_title_above_a_heading_is_named(solve):
    status, said, note = solve(given=b"Guess the code\n\nsep=,\nguess,answer\nRRGG,B\nRBYY,ww")
    assert (status, said[0]) == (0, "left 41")
    assert "line 1, 'Guess the code', and the others down to line 3" in note


@pytest.mark.parametrize(
    "saved", [b"guess,red,white\nMMWW,,\nRRGG,1,", b"guess,score\nMMWW,\nRRGG,B"]
)
def test_blank_cells_above_a_scored_row_are_no_marks(solve, saved):
    assert solve(given=saved) == solve("MMWW=-", "RRGG=B")


def test_a_table_of_guesses_alone_will_do_with_the_secret(solve):
    expected = solve("--secret", "RGBY", "RRGG", "RGBY")
    for saved in (b"turn,guess\n1,RRGG\n2,RGBY", b"guess,black,white\nRRGG,,\nRGBY,,"):
        assert solve("--secret", "RGBY", given=saved) == expected


def test_hard_rules_take_rows_that_fit_and_hint_as_the_board_does(solve):
    hint = Player().ask("rules 4x6 hard", "break RGBY", "RRGB", "hint")[-1]
    assert solve("--rules", "4x6 hard", "RRGB=Bww")[1][-1] == hint != solve("RRGB=Bww")[1][-1]
    assert solve("--rules", "4x6 hard", "RRGG=B", "RBYY=B")[0] == 0


def test_there_is_no_hint_after_the_last_row_allowed(solve):
    status, said, note = solve("--rules", "4x6 rows=2", "RRGG=B", "RBYY=ww")
    assert (status, said) == (0, ["left 41"])
    assert "rows=2 allows no more" in note
    assert solve("--rules", "4x6 rows=3", "RRGG=B", "RBYY=ww") == solve("RRGG=B", "RBYY=ww")


def test_input_is_taken_up_to_its_limits(solve):
    assert solve(given=b"RRGG B\n" * 200)[1][0] == "left 256"
    assert solve(given=b"guess,answer,note\nRRGG,B,".ljust(2**20, b"x")) == solve("RRGG=B")


@pytest.mark.parametrize(
    ("start", "repeated", "times", "cause"),
    [
        (b"", b"RRGG B\n", 201, "the limit is 200"),
        (b"", b"RRGG B\n", 100_000, "the limit is 200"),
        (b"", b"no row\n", 100_000, "line 1"),
        (b"", b"#", 2**20 + 1, "the limit is 1 MB"),
        (b"guess,black,white\nRRGG,1,", b"1", 140_000, "line 2"),
        (b"RRGG ", b"B", 140_000, "line 1"),
    ],
)
def test_too_much_is_refused_without_reading_on(solve, monkeypatch, start, repeated, times, cause):
    read, parse_row = [], text.parse_row
    monkeypatch.setattr(text, "parse_row", lambda *given: read.append(1) or parse_row(*given))
    status, said, error = solve(given=start + repeated * times)
    assert (status, said) == (2, [])
    assert cause in error
    assert is_one_short_line(error)
    assert len(read) <= 201


@pytest.mark.skipif(not os.path.exists("/dev/zero"), reason="it needs an input with no end")
def test_endless_input_is_refused(capsys, monkeypatch):
    with open("/dev/zero") as zeros:
        monkeypatch.setattr(sys, "stdin", zeros)
        assert main(["solve"]) == 2
    assert "the limit is 1 MB" in capsys.readouterr().err


def test_the_suspects_are_the_rows_without_which_some_code_fits(solve):
    rows = [
        ("RRGG", "B"),
        ("RRGG", "B"),
        ("RBYY", "ww"),
        ("MMWW", "-"),
        ("BBGB", "B"),
        ("YYYY", "-"),
    ]
    rows += [("GGGG", "-")]
    suspects = [n + 1 for n in range(7) if reference.fitting(CLASSIC, rows[:n] + rows[n + 1 :])]
    assert len(suspects) > 1
    assert f"; row {' or '.join(map(str, suspects))} may" in solve(*map("=".join, rows))[2]


def test_with_the_secret_it_rates_each_guess_as_the_review_does(solve):
    rated = Player().ask("break RGBY", "RRGG", "BBYY", "RGBY", "review")[-3:]
    assert solve("--secret", "RGBY", "RRGG", "BBYY", "RGBY=BBBB")[1][:3] == rated


@pytest.mark.parametrize(
    ("rules", "guess", "answer"),
    [("3x4", "RRG", "w"), ("3x4 positional", "RRR", "..."), ("3x4 hard", "RRG", "BB")],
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

    @cache
    def least(codes):
        return min(total_with(tried, codes) for tried in (codes if "hard" in rules else legal))

    left = tuple(code for code in legal if marks(code, guess) == answer)
    *_, hint, average = solve("--rules", rules, "--exact", f"{guess}={answer}")[1]
    assert total_with(hint.split()[1], left) == least(left)
    assert average == f"average {least(left) / len(left):.4f}"


def test_exact_plays_a_late_position_of_the_largest_game(solve):
    rows = ["RGBYM=BBww", "RGYBM=BBBB", "RGYBW=BBB"]
    assert solve("--rules", "5x10", "--exact", *rows)[1][-1].startswith("average")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
def test_ctrl_c_ends_an_exact_search_quietly():
    # The signal comes from a timer, once the search is under way and so mostly in compiled code.
    program = (
        "import signal, sys\n"
        "from host_sim.books import builder; from host_sim.cli import main\n"
        "signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(signal.SIGINT))\n"
        "search = builder._best_of\n"
        "builder._best_of = lambda *a: (signal.setitimer(signal.ITIMER_REAL, 0.1), search(*a))\n"
        "sys.exit(main(['solve', '--exact', '--rules', '6x6u']))"
    )
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        try:
            assert (process.wait(120), process.stderr.read()) == (130, b"")
        finally:
            process.kill()


def test_the_console_says_how_to_write_an_answer_such_as_1a2b(player):
    assert "1A2B is 1 2" in player.ask("keep", "1A2B")[-1]
