"""The serial console, from typed bytes to replies."""

import re

import pytest

from tests import reference
from tests.player import LETTERS, Player

TEXTBOOK = ("rules 3x6 colors=RPVOYB", "strategy first")


def keep(player, secret, command="keep", positional=False):
    """Answer truly until the code is named, and return every reply."""
    replies = player.ask(command)
    while replies[-1].startswith("guess"):
        replies += player.ask(reference.answer(secret, replies[-1].split()[1], positional))
    return replies


def test_a_terminal_gets_the_warnings_and_ready_each_time_it_connects():
    player = Player(nvm=b"junk")
    assert "not readable" in player.start_up[0]
    assert player.start_up[1].startswith("ready")
    player.pico.serial.connected = False
    player.push("1 2 3 4 5")  # Its refusal has nobody to hear it.
    player.pico.serial.connected = True
    player.wait(50)
    assert player.read() == player.start_up


def test_a_terminal_opened_in_the_middle_of_keep_learns_the_guess(player):
    player.ask("keep", "-")
    player.pico.serial.connected = False
    player.power_cycle()
    player.pico.serial.connected = True
    player.wait(50)
    assert "My guess is YYMW" in player.read()[0]


def test_break_is_won(player):
    assert player.ask("break RGGB", "RRYY", "GBGR", "left", "show", "RGGB") == [
        *("ready", "answer B", "answer Bwww", "left 3"),
        *("row RRYY B", "row GBGR Bwww", "left 3", "answer BBBB", "won 3"),
    ]


def test_break_is_lost_when_the_rows_run_out(player):
    assert player.ask("rules 4x6 rows=2") == ["rules 4x6 colors=RGBYMW rows=2"]
    assert player.ask("break RGGB", "WWWW", "WWWW") == [
        "ready",
        "answer -",
        "answer -",
        "lost RGGB",
    ]


@pytest.mark.parametrize("move", ["RGGB", "undo", "hint"])
def test_a_move_after_the_end_is_refused(player, move):
    player.ask("break RGGB", "RGGB")
    assert player.ask(move)[0].startswith("error the game is over")


@pytest.mark.parametrize(
    ("secret", "guesses", "count"),
    [("RRP", "RRR RRP", 2), ("PPP", "RRR PPP", 2), ("BYO", "RRR PPP VVV OOO OYY BOY", 7)],
)
@pytest.mark.parametrize("entered", [False, True])
def test_the_textbook_guesser(player, secret, guesses, count, entered):
    assert player.ask(*TEXTBOOK, "left")[1:] == ["strategy first", "left 216"]
    replies = keep(player, secret, f"keep {secret}" if entered else "keep")
    assert replies == [f"guess {code}" for code in guesses.split()] + [f"solved {secret} {count}"]


@pytest.mark.parametrize(
    ("rules", "secret"),
    [
        ("4x6", "WMWR"),
        ("5x8", "OCCRG"),
        ("4x10 colors=0123456789 unique", "9052"),
        ("4x6 colors=RGBCOY positional", "YCCR"),
        ("5x10", "VPVRR"),
        ("2x2", "GG"),
    ],
)
def test_keep_finds_the_secret(player, rules, secret):
    player.ask(f"rules {rules}")
    assert keep(player, secret, positional="positional" in rules)[-1].startswith(
        f"solved {secret} "
    )


def test_an_entered_secret_checks_each_answer(player):
    assert player.ask("strategy first", "keep GGGB")[1:] == ["guess RRRR"]
    assert "does not match the secret" in player.ask("B")[0]
    assert player.ask("") == ["guess GGGG"]


def test_an_empty_line_is_ignored_when_the_secret_is_in_the_head(player):
    assert player.ask("keep", "", "left")[1:] == ["left 1296"]


def test_the_boards_guesses_are_the_same_whether_or_not_it_holds_the_secret():
    for secret in ("WWMR", "YBGR", "MMMM"):
        assert keep(Player(), secret) == keep(Player(), secret, f"keep {secret}")


def test_a_slip_is_found_by_reveal_and_mended_by_undo(player):
    player.ask(*TEXTBOOK, "keep")
    assert player.ask("-", "-", "-", "-", "-") == [
        *("guess PPP", "guess VVV", "guess OOO", "guess YYY", "solved BBB 6")
    ]
    assert player.ask("reveal BBO") == ["wrong 4 B"]
    assert player.ask("undo", "undo") == ["undone", "guess YYY", "undone", "guess OOO"]
    assert player.ask("B", "reveal BBO") == ["guess OYY", "correct"]


def test_an_answer_that_no_code_fits_is_refused(player):
    player.ask(*TEXTBOOK, "keep", "BB")
    assert player.ask("-")[0].startswith("error no code fits")
    assert player.ask("show") == ["row RRR BB", "left 15"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("RGB", "needs 4 pegs, not 3"),
        ("RGBYM", "needs 4 pegs, not 5"),
        ("RGBX", "unknown colour X"),
        ("break RGB", "needs 4 pegs"),
        ("rules 6x10", "limit is 100000"),
        ("strategy magic", "unknown strategy magic"),
        ("score RGBY", "a secret and a guess"),
        ("reveal RGBY", "when I am guessing"),
        ("puzzle 0", "numbered from 1"),
        ("puzzle x", "whole number"),
        ("devious RGBY", "takes no secret"),
        ("left now", "takes nothing"),
        ("cancel", "no search"),
        ("next", "not over"),
        ("review", "follows a game"),
        ("R" * 201, "over 200 characters"),
        ("RG\x1b[ABY", "arrow key"),
        ("RGBÝ", "not plain ASCII"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(player, line, cause):
    player.ask("break RGGB", "RRYY")
    before = player.ask("show", "rules", "strategy"), bytes(player.pico.nvm.data)
    (reply,) = player.ask(line)
    assert reply.startswith("error ")
    assert cause in reply
    assert (player.ask("show", "rules", "strategy"), bytes(player.pico.nvm.data)) == before
    assert player.ask("RGGB") == ["answer BBBB", "won 2"]


@pytest.mark.parametrize(
    "typed",
    [
        b"score RGBY RBGW\r",
        b"score RGBY RBGW\n",
        b"score RGBY RBGW\r\n",
        b"  SCORE\tr,g,b,y  r b g w \r",
        b"score RGBX\x08Y RBGGG\x7f\x7fW\r",
        b"score RGBY RBGW".ljust(200) + b"\r",
        b"score RGBY RBGW".ljust(202) + b"\x08\x08\r",
    ],
)
def test_lines_are_read_as_people_type_them(player, typed):
    player.ask("keep RRRR")  # Here a stray empty line would draw a reply.
    for byte in typed:
        player.pico.send(bytes([byte]))
        player.settle()
    assert player.replies() == ["score Bww"]


def test_a_command_word_wins_over_a_code(player):
    assert player.ask("rules 4x4 colors=LEFT", "break LEFT", "left")[2] == "left 256"
    assert player.ask("l e f t") == ["answer BBBB", "won 1"]


def test_lines_typed_ahead_are_taken_in_order(player):
    player.pico.send(b"strategy knuth\rkeep\r-\r" + b"left\r" * 100)
    player.settle()
    assert player.replies() == ["strategy knuth", "guess RRGG", "guess BBYM"] + ["left 256"] * 100


def test_cancel_jumps_the_queue_and_the_board_still_guesses(player):
    player.ask("rules 5x8", "strategy knuth", "keep")
    player.pico.send(b"w\rleft\r")
    player.wait(500)
    assert player.replies() == []
    left = reference.fitting(reference.codes(5, 8), [((0, 0, 1, 2, 3), "w")])
    lowest = "".join(LETTERS[colour] for colour in left[0])
    assert player.ask("cancel") == ["cancelled", f"guess {lowest}", f"left {len(left)}"]


def test_buttons_and_console_play_one_game(player):
    player.ask("break RGGB", "RRYY")
    player.pico.send(b"RG")
    assert player.enter("GBGR") == ["answer Bwww"]
    assert player.ask("GB") == ["answer BBBB", "won 3"]


def test_every_line_is_a_reply_or_starts_with_a_space_or_a_prompt(player):
    for line in ("help", "stats", "puzzle", "hint", "bench", "selftest", "cancel", "two", "RRGG"):
        player.type(line)
    lines = player.read()
    assert len(lines) > 40
    assert [line for line in lines if not re.match(r"[ >]|[a-z]+( \S+)*$", line)] == []


@pytest.mark.parametrize("lines", [["break RGGB"], ["KEEP rggb"], ["two", "RGGB"]])
def test_a_typed_secret_is_echoed_as_stars(player, lines):
    for line in lines:
        player.type(line)
    text = "\n".join(player.read())
    assert "****" in text
    assert "RGGB" not in text.upper()


def test_check_names_the_rows_that_a_guess_contradicts(player):
    player.ask("break RGGB", "RRYY", "GBGR", "WWWW")
    assert player.ask("check RGGB", "check RWWW") == ["fits", "clash 2 3"]


@pytest.mark.parametrize("damage", [None, b"", b"MMB2" + bytes(40)])
def test_a_missing_or_damaged_book_costs_one_warning(player, damage):
    del player.drive["mastermind/books/4x6.book"]
    if damage is not None:
        player.drive["mastermind/books/4x6.book"] = damage
    heard = []
    player.pico.on_text.append(heard.append)
    assert keep(player, "WMWR")[-1].startswith("solved WMWR")
    assert "".join(heard).count("4x6.book is missing or damaged") == 1


def test_bench_runs_to_its_end(player):
    player.type("bench")
    assert player.read()[-1].split()[:3] == ["5x10", "off-book", "guess"]
