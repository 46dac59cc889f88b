"""Every mode played to its end, from pin levels to wire bytes."""

import math
from collections import Counter

import pytest

from tests import reference
from tests.player import CLASSIC, ENDING_MS, Player


def answer_by_the_lights(player, secret):
    """Score the board's guesses truly, until it asks for no more."""
    for y in range(1, 11):
        player.score(reference.answer(secret, player.screen()[y][:4]))
        player.wait(ENDING_MS)
        if not player.screen()[-1].startswith("RWV"):
            return y
    raise AssertionError("the board never named a code")


def test_power_on_leads_straight_to_break_with_a_new_secret_each_time(player):
    secrets = set()
    for _ in range(5):
        player.power_cycle()
        secrets.add(player.game().secret)
    assert len(secrets) == 5
    rows = player.solve()
    assert player.screen()[0][:4] == rows[-1][0]
    assert all(answer == reference.answer(rows[-1][0], guess) for guess, answer in rows)


def test_ten_misses_lose_and_show_the_secret(player):
    player.ask("break RGGB")
    assert player.push("6! enter " * 10)[-2:] == ["answer -", "lost RGGB"]
    player.wait(ENDING_MS)
    assert player.screen()[0] == "RGGB.G....."
    assert player.push("enter") == ["ready"]


def test_key_pegs_are_sorted_unless_the_rules_are_positional(player):
    player.ask("break RGBY")
    player.enter("GRWY")
    assert player.screen()[1] == "GRWY..RWW.."
    player.ask("rules 4x6 positional", "break RGBY")
    player.enter("GRWY")
    assert player.screen()[1] == "GRWY..WW.R."
    assert {x for x, y in player.pulsing() if y == 1} == {6, 7}


def test_older_rows_scroll_off(player):
    player.ask("rules 4x6 rows=20", "break RGGB", "RRRR", "GGGG", *["WWWW"] * 8)
    assert [row[:4] for row in player.screen()[1:11:9]] == ["GGGG", "Vvvv"]


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("1 2 3 back 4 5", "RGYM"),
        ("1 2!", "RGGG"),
        ("1 2 3 4 back! back back 6", "RWBY"),
        ("1 2 3 4 back! 6", "RGBW"),
        ("1 2 back! back back 3 4", "RGBY"),
        ("hint back 6", "RRGW"),
        ("1 2 3 4 2 6", "RWBY"),
        ("1! 2! 3! 4!", "RGBY"),  # A slow finger.
    ],
)
def test_a_row_is_edited(player, keys, row):
    player.push(keys + " enter")
    assert player.rows()[0][0] == row


@pytest.mark.parametrize(
    ("rules", "keys", "cause", "pulsing"),
    [
        ("4x6", "1 2 enter", "needs 4 pegs", {2, 3, 5}),
        ("4x6 unique", "1 2 1 3 enter", "no colour may repeat", {0, 2, 5}),
        ("4x6", "1 2 3 4 5", "row is full", {5}),
        ("4x6", "1 2 3 4 7", "not lit", {5}),
    ],
)
def test_a_refusal_shows_its_reason_and_keeps_the_row(player, rules, keys, cause, pulsing):
    player.ask(f"rules {rules}")
    (reply,) = player.push(keys)
    assert cause in reply
    assert player.picture()[1][5] == "O"
    assert {x for x, y in player.pulsing() if y == 1} == pulsing
    assert player.screen()[1][:2] == "RG"


def test_enter_on_an_empty_row_copies_the_last_but_never_plays_it_unchanged(player):
    player.ask("break WWWW")
    assert "needs 4 pegs" in player.push("1 2 3 4 enter enter")[1]  # A doubled press.
    player.wait(500)
    assert "that is the last row" in player.push("enter enter")[0]
    assert player.push("3 6 enter") == ["answer B"]
    assert player.rows() == [("RGBY", "-"), ("RGWY", "B")]


def test_keep_with_an_entered_secret(player):
    player.choose("keep")
    assert player.enter("MYYW") == ["guess RRGB"]
    assert player.screen()[0][:4] == "MYYW"
    assert player.screen()[-1] == "RWV........"
    assert "does not match" in player.score("B")[0]
    player.push("back")
    assert answer_by_the_lights(player, "MYYW") <= 5
    assert player.screen()[0] == "MYYW.G....."


def test_keep_in_the_head_ends_with_a_question(player):
    player.push("menu 2 enter")
    answer_by_the_lights(player, "MYYW")
    assert player.screen()[0] == "MYYW.G....."
    assert player.push("enter") == ["correct"]


def test_back_at_the_question_finds_the_slip_and_undo_mends_it(player):
    player.push("menu 2 enter")
    player.score("w")  # The truth is none.
    for y in range(2, 9):
        if player.screen()[0][0] == "v":
            player.score(reference.answer("MYYR", player.screen()[y][:4]))
            player.wait(ENDING_MS)
    assert player.screen()[0][:6] == "MYYR.G"
    player.push("back")
    replies = player.enter("MYYW")
    assert replies[0] == "wrong 1 -"
    player.wait(ENDING_MS)
    assert {y for x, y in player.pulsing() if x == 5 and y} == {int(r.split()[1]) for r in replies}
    while player.rows():
        assert player.push("back!")[0] == "undone"
    answer_by_the_lights(player, "MYYW")
    assert player.screen()[0][:4] == "MYYW"


def test_hint_shows_the_true_score_without_entering_it(player):
    player.ask("keep RGGW")
    assert player.push("hint") == []
    assert player.screen()[1] == "RRGB..RRVV."
    assert {(x, 1) for x in range(6, 10)} <= player.pulsing()
    assert player.push("enter")[0].startswith("error to answer none")
    assert player.score("BB")[0].startswith("guess")


def score_until_no_code_fits(player, secret, slip_row, slip):
    guess = player.ask("keep")[0].split()[1]
    for row in range(1, 9):
        (reply,) = player.score(slip if row == slip_row else reference.answer(secret, guess))
        if reply.startswith("error no code fits"):
            return
        guess = reply.split()[1]
    raise AssertionError("every score was taken")


def test_one_press_goes_back_to_the_slip_and_plays_on(player):
    score_until_no_code_fits(player, "GYBM", 2, "-")
    player.push("menu 7")
    assert player.enter("GYBM")[0].startswith("wrong 2")
    assert [row[5] for row in player.screen()[:3]] == ["G", ".", "O"]
    reply = player.push("enter")[-1]
    first, second = (guess for guess, _ in player.rows())
    assert player.rows() == [(guess, reference.answer("GYBM", guess)) for guess in (first, second)]
    while reply.startswith("guess"):
        (reply,) = player.score(reference.answer("GYBM", reply.split()[1]))
    assert reply.startswith("solved GYBM")


def test_if_there_was_no_slip_each_row_is_marked_as_right(player):
    player.ask("keep", reference.answer("GYBM", "RRGB"))
    player.push("menu 7")
    assert player.enter("GYBM") == ["correct"]
    assert [row[5] for row in player.screen()[:3]] == [".", "G", "."]


def test_holding_hint_reveals_a_secret_in_mid_game(player):
    player.push("menu 2 enter 1 enter hint!")
    assert player.enter("WWWW") == ["wrong 1 -"]


def test_a_doubled_enter_never_answers_none(player):
    player.push("menu 2 enter")
    assert player.push("2 enter enter")[1:] == [
        "error to answer none, press 3 and then Enter, or hold Enter"
    ]
    assert len(player.push("2 enter!")) == 1
    assert len(player.rows()) == 2


def test_positional_answers_are_entered_peg_by_peg(player):
    player.ask("rules 4x6 positional", "strategy first", "keep GRGG")
    assert player.score(".B..") == ["guess GRGG"]


def test_two_players_swap_and_the_match_is_scored(player):
    player.choose("two")
    player.enter("RGGB")
    player.enter("RRRR")
    assert player.enter("RGGB") == ["answer BBBB", "won 2", "match 2 0"]
    player.wait(ENDING_MS)
    assert player.push("enter") == []
    assert player.screen()[:3] == [".....G.....", "CC.........", "..........."]
    assert player.push("enter") == ["ready"]
    player.enter("WWWM")
    assert player.push("1! enter " * 10)[-2:] == ["lost WWWM", "match 2 11"]


def test_hiding_a_secret_from_a_person_gives_nothing_away_by_light_or_tone():
    def seen_and_heard(keys):
        player, signs = Player(), []
        player.choose("two")
        player.pico.on_frame.append(signs.append)
        player.pico.on_tone.append(signs.append)
        player.push(keys)
        return signs

    assert seen_and_heard("1 1 1 1! enter") == seen_and_heard("6 3 5 2! enter")


def test_holding_hint_peeks_while_a_secret_is_entered(player):
    player.push("menu 3 1 2 3")
    player.set_button("hint", True)
    assert player.screen()[0][:3] == "RGB"
    player.set_button("hint", False)
    assert player.screen()[0][:3] == "VVV"


def test_devious_gives_the_answer_that_leaves_most_and_never_lies(player):
    player.choose("devious")
    rows = player.solve()
    for n, (guess, answer) in enumerate(rows):
        parts = Counter(reference.answer(c, guess) for c in reference.fitting(CLASSIC, rows[:n]))
        assert parts[answer] == max(parts.values())
    assert reference.fitting(CLASSIC, rows) == [player.screen()[0][:4]]


def test_what_devious_reveals_at_a_loss_fits_every_row(player):
    replies = player.ask("rules 4x6 rows=2", "devious", "RRGG", "BBYY")
    rows = [("RRGG", replies[2].split()[1]), ("BBYY", replies[3].split()[1])]
    assert replies[4].split()[1] in reference.fitting(CLASSIC, rows)


def test_a_puzzle_is_solved_from_its_clues_and_the_next_is_remembered(player):
    player.choose("puzzle")
    player.wait(3000)  # Its number shows first.
    (secret,) = reference.fitting(CLASSIC, player.rows())
    assert player.enter(secret) == ["answer BBBB", "won 1"]
    player.power_cycle()
    assert player.push("enter") == Player(seed=9).ask("puzzle 2")


def test_the_board_plays_itself_at_a_pace_to_follow(player):
    player.choose("watch")
    heard = []
    while not heard or "won" not in "".join(heard[-1]):
        player.wait(1000)
        heard.append(player.replies())
    assert max(len(second) for second in heard) <= 2
    rows = player.rows()
    assert [line for second in heard for line in second][-1] == f"won {len(rows)}"
    assert all(answer == reference.answer(player.screen()[0][:4], guess) for guess, answer in rows)


def test_the_coach_warns_of_a_contradiction_and_shows_the_row(player):
    player.ask("break RGGB", "WWWW", "RRYY")
    player.push("1 6!")
    assert [row[5] for row in player.screen()[1:4]] == ["O", ".", "G"]
    player.set("coach")
    assert [row[5:] for row in player.screen()[0:4:3]] == ["......", "G....."]
    assert "coach is off" in player.push("hint")[0]


def test_the_meter_falls_with_the_codes_left(player):
    player.ask("break RGGB")
    lit = [player.screen()[0].count("C")]
    for guess in ("RRYY", "GBGR", "RGBG", "RBGG"):
        player.enter(guess)
        lit.append(player.screen()[0].count("C"))
    assert lit == [5, 4, 2, 2, 1]


def test_the_review_tells_luck_from_skill(player):
    player.ask("break GBYM", "RRRR", "RRRR", "GBYM")
    first, second, third = [reply.split()[2:] for reply in player.push("hint")]

    def halvings(guess):
        parts = Counter(reference.answer(code, guess) for code in CLASSIC).values()
        return math.log2(1296**2 / (sum(size * size for size in parts) - 1))

    assert first == [str(int(100 * halvings("RRRR") / halvings("RRGB"))), "unlucky"]
    assert second == ["0", "even"]
    assert (int(third[0]) > 90, third[1]) == (True, "lucky")
    assert [row[5:] for row in player.screen()[1:4]] == [".CC...", ".C....", ".CCCCC"]


def test_games_with_hints_or_undo_are_counted_apart(player):
    player.ask("break RGGB", "RRRR", "RGGB", "break RGGB", "hint", "RGGB")
    player.ask("break RGGB", "RRRR", "undo", "RRRR", "RGGB")
    assert player.statistics()[:2] == [
        " break 4x6: 1 of 1 solved, in 2.0 guesses on average",
        " break 4x6 with hints or undo: 2 of 2 solved, in 1.5 guesses on average",
    ]


def test_holding_menu_lets_one_colour_pulse(player):
    player.ask("break WWWW", "RGRB", "GGBR")
    player.push("menu! 1")
    assert player.pulsing() == {(0, 1), (2, 1), (3, 2), (0, 3), (0, 11)}
    player.push("back 2")
    assert player.screen()[3][:4] == "GVvv"


def test_each_colour_has_its_own_tone_unless_sound_is_off(player):
    tones = []
    player.pico.on_tone.append(tones.append)
    player.push("1 2 3 4")
    assert len(set(tones) - {0}) == 4
    player.set("sound")
    tones.clear()
    player.push("back 1 enter")
    assert tones == []


def test_a_doubled_enter_does_not_sweep_the_result_away(player):
    player.ask("break RGGB")
    player.enter("RGGB")
    assert player.picture()[0][:6] == "RGGB.."
    assert player.push("enter") == []
    assert player.screen()[0][:6] == "RGGB.G"


@pytest.mark.parametrize("layout", ["8x10 straight", "8x8"])
def test_with_no_column_for_marks_a_contradicted_row_pulses_and_scores_stay_plain(layout):
    player = Player(f'MASTERMIND_LAYOUT = "{layout}"'.encode())
    player.ask("break RGBY", "RRGG", "MMWW")
    player.push("5!")
    assert player.screen()[1:4] == ["RRGGRW..", "MMWW....", "MMMM...."]
    assert {(x, y) for x in range(4) for y in (1, 2)} <= player.pulsing()
    player.ask("keep")
    player.push("2")
    assert player.screen()[1].upper() == "RRGBWVVV"


def test_an_idle_board_dims_then_sleeps_and_the_waking_press_does_nothing_else(player):
    player.push("1 2 3 4")
    bright = player.lights()[1][0].strength
    player.pico.least_nap_ms = 500
    player.wait(4 * 60_000)
    assert 0 < player.lights()[1][0].strength < bright / 2
    player.pico.least_nap_ms = 60_000
    player.wait(31 * 24 * 3_600_000)
    player.pico.least_nap_ms = 0
    player.wait(60_000)
    assert not any(player.pico.wire)
    assert player.push("enter!") == []
    assert player.screen()[1][:4] == "RGBY"


def test_back_cancels_a_search_whose_progress_shows(player):
    player.ask("rules 5x8", "strategy knuth", "break RRGGB", "RGBYM")
    player.press("hint")
    player.press("3")
    assert player.picture()[0][5:] == "B....."
    assert player.picture()[2][0] == "B"
    assert player.push("back") == ["cancelled"]
    assert player.picture()[2][0] == "B"
