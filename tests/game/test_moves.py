"""A game is its moves: whatever is played, and wherever the power fails, it resumes the same."""

import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.player import ENDING_MS, Player
from tests.saved import open_memory

UNSAVED = r" (draft|hinted|clash)=\S+"
OPENINGS = [
    "break",
    "break RGB",
    "keep",
    "keep GGB",
    "two",
    "two BRR",
    "devious",
    "puzzle 2",
    "watch",
]
LINES = st.sampled_from(
    [
        *OPENINGS,
        *["RGB", "RRR", "GGB", "BRR", "-", "B", "w", "BB", "Bw", "ww", "BBB", ""] * 3,
        *["undo", "undo", "hint", "next", "next", "reveal GGB", "reveal RRG", "resign"],
        *["strategy first", "strategy knuth", "stats clear", "rules 3x3 rows=3", "rules 3x3 hard"],
    ]
)


def everything_told(player):
    """All that the console can say of the game."""
    player.read()
    for line in ("rules", "strategy", "show", "stats", "follow", "follow off"):
        player.type(line)
    # A hint that is in the draft row has not been played, so it is not saved.
    return [re.sub(UNSAVED, "", line) for line in player.read() if not line.startswith(">")]


@cache  # Many lines are refused and many runs begin alike, so the same memory often comes again.
def told_after_power_on(image):
    return everything_told(Player(nvm=image, seed=2))


@given(st.sampled_from(OPENINGS), st.lists(LINES, min_size=3, max_size=25), st.integers(0, 30))
def test_any_run_of_moves_cut_at_any_point_resumes_as_the_same_game(opening, lines, cut):
    player = Player()
    player.ask("rules 3x3", opening)
    for line in lines:
        image, before = player.saved(), everything_told(player)
        assert told_after_power_on(image) == before
        player.type(line)
    after = everything_told(player)

    # The last line again, with the power failing in the middle of saving it.
    victim = Player(nvm=image)
    victim.pico.nvm.cut_after = cut
    victim.type(lines[-1])
    victim.pico.nvm.cut_after = None
    victim.power_cycle()
    resumed = everything_told(victim)
    assert resumed in (before, after)


@given(st.sampled_from(OPENINGS), st.lists(LINES, max_size=25))
def test_the_short_list_written_after_an_erase_is_the_same_game(opening, lines):
    player = Player()
    player.ask("rules 3x3", opening, *lines)
    session = open_memory(player.saved())
    game = session.game
    again = session.new_game(game.mode.name, game.rules)
    for move in game.moves:
        again.apply(move)
    assert vars(again) == vars(game)


def test_the_boards_waiting_guess_is_saved_not_searched_for_again(player):
    assert player.ask("strategy first", "keep", "strategy knuth")[1] == "guess RRRR"
    player.power_cycle()
    assert player.start_up[-1] == "guess RRRR"
    assert player.ask("-", "show")[1] == "row RRRR -"


@pytest.mark.parametrize("answers", [["BBBB"], []])
def test_another_secret_cannot_be_revealed_than_the_one_entered(player, answers):
    player.ask("keep RRGB", *answers)
    before = everything_told(player)
    assert player.ask("reveal YYYY") == ["error that is not the secret you entered"]
    assert everything_told(player) == before
    assert player.ask("reveal RRGB") == ["correct"]


@pytest.mark.parametrize("mode", ["keep", "break", "two", "watch", "puzzle", "devious"])
@pytest.mark.parametrize("marker", "?!")
def test_no_marker_is_taken_for_a_secret(player, mode, marker):
    (reply,) = player.ask(f"{mode} {marker}")
    assert reply.startswith("error")


def test_next_after_keep_has_a_reply(player):
    assert player.ask("keep RRGB", "BBBB", "next", "")[2:] == ["ready", "guess RRGB"]


def solve_puzzle(player, number):
    player.ask(f"puzzle {number}")
    assert player.ask(player.ask("hint")[0].split()[1])[-1] == "won 1"


def test_next_follows_the_puzzle_just_solved_and_a_bare_puzzle_keeps_its_place(player):
    for number in (1, 2, 500, 1):
        solve_puzzle(player, number)
    assert player.ask("next") == Player().ask("puzzle 2")
    assert player.ask("puzzle") == Player().ask("puzzle 3")


def test_a_resumed_match_asks_for_the_secret(player):
    player.ask("two")
    player.power_cycle()
    assert "Player 1, hide a secret" in player.start_up[0]


def test_an_undone_guess_does_not_earn_a_new_secret(player):
    player.ask("break", "RRGG", "undo")
    secret = player.game().secret
    player.power_cycle()
    assert player.game().secret == secret


@pytest.mark.parametrize("start", ["break RGBY", "keep RGBY"])
def test_a_peek_ends_with_its_screen(player, start):
    player.ask("two" if start.startswith("break") else start)
    player.push("1 2 3" if start.startswith("break") else "")
    covered = player.screen()[0]
    player.set_button("hint", True)
    assert player.screen()[0][:3] == "RGB"
    player.type("selftest")
    player.set_button("hint", False)
    player.wait(ENDING_MS)
    player.type("cancel")
    assert player.screen()[0] == covered


def test_a_cancelled_answer_hands_the_guess_back(player):
    player.ask("rules 5x8 positional", "devious")
    player.pico.send(b"RGBYM\rcancel\r")
    player.settle()
    assert player.replies() == ["cancelled"]
    assert player.screen()[1][:5] == "RGBYM"
    assert (player.game().pending, player.game().helped()) == (None, False)
