"""Giving up, numbered games, the rule `hard`, and what keeps a match and a puzzle fair."""

from collections import Counter
from itertools import pairwise

import pytest

from tests import reference
from tests.player import CLASSIC, ENDING_MS, LETTERS, Player


def secret_of(player, number):
    return player.ask(f"break #{number}", "resign")[-1].split()[1]


def test_resigning_shows_the_secret_and_survives_a_power_cut(player):
    assert player.ask("break RGGB", "RRYY", "resign")[-1] == "lost RGGB"
    player.power_cycle()
    assert player.screen()[0][:4] == "RGGB"
    assert player.ask("resign")[0].startswith("error the game is over")


def test_what_devious_shows_on_resigning_fits_every_row(player):
    _, answer, lost = player.ask("devious", "RRGG", "resign")
    assert lost.split()[1] in reference.fitting(CLASSIC, [("RRGG", answer.split()[1])])


@pytest.mark.parametrize("mode", ["keep", "keep RGBY", "watch", "two"])
def test_only_a_person_who_is_breaking_can_resign(player, mode):
    assert player.ask(mode, "resign")[-1].startswith("error")


def test_resigning_a_round_costs_as_much_as_losing_it(player):
    assert player.ask("two RGBY", "resign")[1:] == ["lost RGBY", "match 11 0"]


@pytest.mark.parametrize("line", ["quit", "give up", "EXIT", "reveal", "reveal RGBY"])
def test_other_words_for_giving_up_name_the_command(player, line):
    (reply,) = player.ask(line)
    assert reply.startswith("error")
    assert "type resign" in reply


def test_a_word_for_giving_up_is_still_a_code_if_the_colours_spell_it(player):
    assert player.ask("rules 4x4 colors=QUIT", "break QUIT", "quit")[-1] == "won 1"


def test_a_repeated_guess_is_legal_and_says_so(player):
    player.ask("break RGGB", "RRYY", "WWWW")
    player.type("RRYY")
    assert player.read()[-1] == "answer B # That guess was already in row 1"


def splitmix(seed):
    """The published generator, written apart from the firmware's."""
    mask = 2**64 - 1
    while True:
        seed = z = (seed + 0x9E3779B97F4A7C15) & mask
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & mask
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & mask
        yield z ^ (z >> 31)


@pytest.mark.parametrize("number", [1, 2, 20261225, 999_999_999])
def test_a_numbered_secret_never_changes(number):
    dice = splitmix(number)
    assert secret_of(Player(seed=number), number) == "".join(
        LETTERS[next(dice) % 6] for _ in range(4)
    )
    player, dice, colours = Player(), splitmix(number), list(LETTERS[:8])
    player.ask("rules 5x8 unique")
    assert secret_of(player, number) == "".join(
        colours.pop(next(dice) % len(colours)) for _ in range(5)
    )


def test_neighbouring_numbers_are_unrelated(player):
    secrets = [secret_of(player, number) for number in range(1, 601)]
    for place in range(4):
        steps = Counter(
            (LETTERS.index(b[place]) - LETTERS.index(a[place])) % 6 for a, b in pairwise(secrets)
        )
        assert 65 < min(steps.values()) <= max(steps.values()) < 135  # 100 each, by chance.


def test_a_numbered_game_keeps_its_secret_over_a_power_cut_and_shows_its_number(player):
    secret = secret_of(player, 7)
    player.type("break #7")
    assert player.read() == ["> break #7", "ready # Break: guess my secret, game 7"]
    player.power_cycle()
    assert player.ask(secret)[-1] == "won 1"


@pytest.mark.parametrize("text", ["#", "#0", "#1000000000", "#-1", "#x", "#1.5"])
def test_a_number_out_of_range_is_refused(player, text):
    assert player.ask(f"break {text}") == ["error games are numbered from #1 to #999999999"]


def test_under_hard_rules_a_guess_that_does_not_fit_costs_nothing(player):
    player.ask("rules 4x6 hard", "break RGGB", "WWWW", "RRYY")
    before = player.saved()
    assert player.ask("GGGG") == ["error the rules are hard, and that does not fit row 2"]
    assert player.saved() == before
    player.set("coach")
    assert "row 1" in player.enter("RWWW")[0]
    assert player.picture()[1][5] == "O"
    assert player.ask("RGGB")[-1] == "won 3"


@pytest.mark.parametrize("strategy", ["best", "knuth"])
def test_under_hard_rules_every_hint_can_be_played(player, strategy):
    player.ask("rules 4x6 hard", f"strategy {strategy}")
    for secret in CLASSIC[::97]:
        last = player.ask(f"break {secret}")[-1]
        while not last.startswith("won"):
            last = player.ask(player.ask("hint")[0].split()[1])[-1]
            assert last.startswith(("answer", "won"))


def test_hard_rules_do_not_bind_the_board(player):
    lines = ("keep", "-", "w")
    assert player.ask("rules 4x6 hard", *lines)[1:] == Player().ask(*lines)


def test_an_undone_guess_still_earns_the_hider_its_point(player):
    player.ask("two RGBY", "RRRR", "undo")
    player.power_cycle()
    assert player.ask("RGBY")[-1] == "match 2 0"


def test_the_button_gives_no_hint_in_a_match(player):
    player.ask("two RGBY")
    assert player.push("hint") == ["error there are no hints in this game"]
    assert player.screen()[1][:4] == "Vvvv"


def test_after_a_pair_of_rounds_the_leader_is_named_and_the_match_can_stop(player):
    player.ask("two RGBY", "RGBY", "next", "WWWW", "RRRR")
    player.type("WWWW")
    assert player.read()[-1].startswith("match 1 2 # Player 2 leads. Type next to play on")
    player.wait(ENDING_MS)
    player.push("enter")
    assert (player.screen()[1], player.pulsing()) == ("C.....CC...", {(5, 0)})
    player.push("back")
    assert player.pulsing() == {(5, 0), (6, 1), (7, 1)}
    assert player.push("enter") == ["ready"]
    assert player.ask("RGBY", "RGBY")[-1] == "match 1 0"


@pytest.mark.parametrize("way_in", ["2", "enter"])
def test_a_matchs_score_is_one_screen_however_it_is_reached(player, way_in):
    player.ask("two RGBY", "RGBY", "next", "WWWW", "WWWW")
    player.wait(ENDING_MS)
    player.push(f"{way_in} back")
    assert {"match", "stopped=1"} <= set(player.ask("follow", "follow off")[1].split())
    assert player.push("enter") == ["ready"]


@pytest.mark.parametrize(("layout", "lights"), [("11x12", (3, 11)), ("8x4", (0, 8))])
def test_more_points_are_more_lights(layout, lights):
    player = Player(f"MASTERMIND_LAYOUT = {layout}".encode())
    replies = player.ask("two RGBY", "RRRR", "GGGG", "RGBY", "next", "WWWW", "resign")
    assert replies[-1] == "match 3 11"
    player.push("2")
    rows, half = player.screen()[1:], player.settings.layout.slots
    sides = ("".join(row[:half] for row in rows), "".join(row[half:] for row in rows))
    assert tuple(side.count("C") for side in sides) == lights


def test_a_puzzles_clues_stay_while_the_oldest_guesses_scroll_off(player):
    clues = [tuple(row.split()[1:]) for row in player.ask("puzzle 1")[:-1]]
    guesses = ["RRRR", "GGGG", "BBBB", "YYYY", "MMMM", "WWWW", "RRGG", "BBYY"]
    player.ask(*guesses)
    assert player.rows()[: len(clues)] == clues
    assert [guess for guess, _ in player.rows()[len(clues) :]] == guesses[len(clues) - 9 :]


def test_a_match_cannot_stop_after_an_odd_round(player):
    player.ask("two RGBY", "RGBY")
    player.push("enter enter back enter enter")
    assert player.ask("WWWW", "WWWW")[-1] == "match 1 1"


def test_a_puzzles_marks_come_only_after_enter(player):
    clues = [tuple(row.split()[1:]) for row in player.ask("puzzle 3")[:-1]]
    player.push("6!")
    assert "O" not in [row[5] for row in player.screen()]
    player.push("enter")
    unfit = [
        n for n, (guess, answer) in enumerate(clues, 1) if reference.answer("WWWW", guess) != answer
    ]
    assert [y for y, row in enumerate(player.screen()) if row[5] == "O"] == unfit


def test_in_a_puzzle_the_button_hints_one_peg_and_the_console_all(player):
    clues = [tuple(row.split()[1:]) for row in player.ask("puzzle 3")[:-1]]
    (secret,) = reference.fitting(CLASSIC, clues)
    for pegs in (1, 2):
        assert player.push("hint") == []
        assert player.screen()[len(clues) + 1][:4] == (secret[:pegs] + "Vvv")[:4]
    assert player.ask("hint", f"check {secret}") == [f"hint {secret}", "fits"]


def test_after_one_hinted_peg_follow_does_not_tell_that_a_puzzles_row_is_right(player):
    clues = [tuple(row.split()[1:]) for row in player.ask("puzzle 3")[:-1]]
    (secret,) = reference.fitting(CLASSIC, clues)
    player.ask("follow")
    rest = " ".join(str(LETTERS.index(peg) + 1) for peg in secret[1:])
    last = player.push("hint " + rest)[-1]
    assert f"draft={secret}" in last
    assert " hinted=" not in last


def test_repeated_pegs_are_pointed_out_before_enter(player):
    player.ask("rules 4x6 unique")
    player.push("1 1 2 3")
    assert player.screen()[1][:6] == "RRGB.O"
    assert {x for x, y in player.pulsing() if y == 1} == {0, 1, 5}


def test_the_coach_does_not_warn_against_its_own_hint(player):
    hint = player.ask("break GYWB", "RRGG", "GGGB", "hint")[-1].split()[1]
    assert player.ask(f"check {hint}")[0].startswith("clash")
    player.push("hint")
    assert "O" not in "".join(player.screen()).upper()
    player.push("1 5")
    assert "O" in "".join(player.screen()).upper()
