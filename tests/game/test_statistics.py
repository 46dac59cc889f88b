"""Statistics by mode and rules, and the ending that shows them."""

import pytest

from tests import reference
from tests.player import ENDING_MS, Player


def win_in(player, guesses):
    player.ask("break RGGB", *["WWWW"] * (guesses - 1), "RGGB")


def test_each_mode_and_set_of_rules_is_counted_apart(player):
    player.ask("rules 2x2", "break RG", "RG", "rules 2x2 colors=AB", "break AB", "AA", "AB")
    player.ask("rules 5x8", "break RRRRG", "GGGGG", "RRRRR", "RRRRG")
    player.power_cycle()
    assert player.statistics() == [
        " break 2x2: 2 of 2 solved, in 1.5 guesses on average",
        "   wins by guesses: 1 in 1, 1 in 2; streak 2",
        " break 5x8: 1 of 1 solved, in 3.0 guesses on average",
        "   wins by guesses: 1 in 3; streak 1",
        " Games finished: 3. Next puzzle: 1.",
    ]


@pytest.mark.parametrize(
    ("lines", "counted"),
    [
        (["break", "hint"], 0),
        (["break RGGB", "WWWW"], 1),
        (["break RGGB", "WWWW", "undo"], 1),
        (["puzzle"], 0),
        (["keep", "w"], 0),
    ],
)
def test_a_game_abandoned_after_a_persons_guess_is_lost(player, lines, counted):
    player.ask(*lines)
    assert player.statistics() == [" Games finished: 0. Next puzzle: 1."]
    player.ask("devious")
    *lost, total = player.statistics()
    assert [line.partition(": ")[2] for line in lost] == ["0 of 1 solved"] * counted
    assert f"Games finished: {counted}." in total


@pytest.mark.parametrize("last", ["WWWW", "RGGB"], ids=["in play", "just won"])
def test_clearing_keeps_the_game_and_the_choices(player, last):
    win_in(player, 2)
    player.ask("strategy parts", "break RGGB", last)
    before = player.ask("show", "strategy")
    assert player.ask("stats clear") == ["cleared"]
    player.power_cycle()
    assert player.ask("show", "strategy") == before
    assert player.statistics() == [" Games finished: 0. Next puzzle: 1."]
    player.ask("RGGB", "break")
    assert f"Games finished: {int(last == 'WWWW')}." in player.statistics()[-1]


def one_off_games(player, first, last):
    for rows in range(first, last + 1):
        player.ask(f"rules 2x2 rows={rows}", "break RG", "RG")
    player.ask("break")


def test_forty_kinds_stay_whole_and_then_the_least_played_is_folded(player):
    for _ in range(3):
        win_in(player, 2)
    one_off_games(player, 1, 39)
    player.power_cycle()
    text = "\n".join(player.statistics())
    assert (text.count("wins by guesses"), "Earlier" in text, "folded" in text) == (
        40,
        False,
        False,
    )
    one_off_games(player, 40, 60)
    player.power_cycle()
    text = "\n".join(player.statistics())
    assert (
        " break 4x6: 3 of 3 solved, in 2.0 guesses on average\n   wins by guesses: 3 in 2" in text
    )
    assert "Earlier games, of any rules:\n   break: 21 of 21 solved" in text
    assert "the least played were folded" in text
    assert "Games finished: 63." in text


def test_the_histogram_shows_only_wins_and_this_games_bar_pulses(player):
    player.ask("break RGGB", "resign")
    for guesses in (2, 3, 3, 2, 3):
        win_in(player, guesses)
    player.push("3")
    bars = [row.rstrip(".") for row in player.screen()]
    assert bars == ["", "", "CC", "CCC", *[""] * 7, "..C"]
    assert player.pulsing() == {(0, 3), (1, 3), (2, 3)}


def test_versus_shows_the_boards_own_game_for_the_same_secret(player):
    theirs = []
    rival = Player()
    last = rival.ask("keep")[0]
    while "MYYW" not in theirs:
        theirs.append(last.split()[1])
        last = (rival.ask(reference.answer("MYYW", theirs[-1])) or [""])[-1]
    player.ask("break MYYW", "RRRR", "MYYW")
    player.push("2")
    rows = player.screen()[1:-1]
    assert [row[:4] for row in rows if row[0] != "."] == ["RRRR", "MYYW"]
    assert [row[6:10] for row in rows if row[6] != "."] == theirs


@pytest.mark.parametrize("mode", ["break", "two", "keep"])
def test_nothing_changes_by_itself_once_a_game_has_ended(player, mode):
    player.ask(f"{mode} RRGB", "BBBB" if mode == "keep" else "RRGB", "follow")
    player.wait(ENDING_MS)
    ending = player.screen()
    player.wait(60_000)
    assert (player.replies(), player.screen()) == ([], ending)


@pytest.mark.parametrize("view", "234")
def test_enter_plays_again_from_any_view(player, view):
    player.ask("break RGGB", "RGGB")
    assert player.push(f"{view} enter")[-1] == "ready"
