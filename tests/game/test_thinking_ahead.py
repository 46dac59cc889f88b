"""The board searches while a person thinks, and chooses just as it would have anyway."""

import pytest

from tests import reference
from tests.player import Player

THINKING_MS = 30_000


def time_to_answer(player, line):
    """The replies, and how many milliseconds the simulated clock took to give the first."""
    player.read()
    began = player.pico.now_ms
    player.pico.send(line.encode() + b"\r")
    while not (replies := player.replies()):
        player.wait(1)
    took = player.pico.now_ms - began
    player.settle()
    return replies + player.replies(), took


@pytest.mark.parametrize(
    ("lines", "question"),
    [
        (["rules 5x8", "break WWWWM", "RRRRG"], "hint"),
        (["strategy knuth", "break WWWM", "RRGG"], "hint"),
        (["rules 4x7 positional", "keep"], "w..."),
        (["strategy knuth", "keep"], "w"),
    ],
)
def test_the_same_guess_comes_with_next_to_no_work(lines, question):
    results = []
    for thinking_ms in (0, 20, THINKING_MS):
        player = Player()
        player.ask(*lines)
        player.wait(thinking_ms)
        results.append(time_to_answer(player, question))
    (hasty, slow), (midway, _), (patient, quick) = results
    assert hasty == midway == patient
    assert quick < slow / 2  # The simulated clock counts slices of work, not real time.


@pytest.mark.parametrize("secret", ["WMWR", "YYYB", "RGBY"])
def test_a_whole_game_of_keep_is_the_same_with_time_to_think(secret):
    games = []
    for thinking_ms in (0, 1500):
        player = Player()
        replies = player.ask("strategy parts", "keep")
        while replies[-1].startswith("guess"):
            player.wait(thinking_ms)
            replies += player.ask(reference.answer(secret, replies[-1].split()[1]))
        games.append(replies)
    assert games[0] == games[1]


def test_a_change_of_strategy_drops_what_was_worked_out(player):
    player.ask("break WWWM", "RRGG")
    player.wait(3000)
    assert player.ask("strategy first", "hint")[-1] == "hint BBBB"


def test_it_stops_when_the_board_sleeps(player):
    player.patch(
        "game/session.py",
        """
        def endless(session):
            print(" thinking")
            return None

        Session.thinking_ahead = endless
        """,
    )
    player.pico.least_nap_ms = 1000
    player.wait(11 * 60_000)
    assert " thinking" in player.read()
    player.wait(60_000)
    assert player.read() == []


def test_it_waits_while_the_menu_is_open_and_the_hint_is_the_same_afterwards():
    results = []
    for opens_menu in (False, True):
        player = Player()
        player.ask("rules 5x8", "break WWWWM", "RRRRG", *["menu"] * opens_menu)
        player.wait(THINKING_MS)
        player.ask("menu off")
        results.append(time_to_answer(player, "hint"))
    (prepared, quick), (unprepared, slow) = results
    assert prepared == unprepared
    assert quick < slow / 2
