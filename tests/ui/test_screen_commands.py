"""The console's lines that say by name what a click on a screen means."""

import pytest

from host_sim.game_view.report import parse_report


def after(player, *lines):
    replies = player.ask(*lines, "follow")
    return parse_report(replies[-1])


@pytest.mark.parametrize("start", ["", "menu", "menu menu", "menu 1", "menu menu menu 7"])
def test_an_entry_is_reached_from_any_screen(player, start):
    player.ask("break RGBY", "RRGG")
    player.push(start)
    report = after(player, "menu sound 0", "menu hold")
    assert (report.number("page"), report.items("values")[3:6]) == (3, ["0", "0", "2"])
    assert after(player, "menu off").name == "guess"


def test_rules_wait_for_their_start_and_a_game_under_way_is_asked_about(player):
    assert after(player, "menu pegs 5", "menu pegs 3", "menu hard").number("pegs") == 4
    report = after(player, "menu start", "RGB")
    assert (report.number("pegs"), report.number("hard")) == (3, 1)
    player.ask("break RGB", "RRR")
    assert after(player, "menu preset 2", "menu start").name == "sure"


@pytest.mark.parametrize(
    "line",
    [
        "menu 4",
        "menu pegs 1",
        "menu x",
        "pick 5",
        "pick",
        "draft RGBYM",
        "draft X",
        "stop",
        "replay",
    ],
)
def test_a_wrong_line_is_refused_and_the_draft_stays(player, line):
    player.ask("draft RG")
    assert player.ask(line)[0].startswith("error ")
    assert after(player, "menu off").text("draft") == "RG"


def test_a_picked_peg_is_replaced_in_a_row_that_is_not_full(player):
    assert player.ask("draft rgb", "pick 2") == ["done", "done"]
    player.push("6 4")
    assert after(player).text("draft") == "RWBY"


def test_a_replay_is_never_counted_even_after_a_power_cut(player):
    player.ask("replay #7", "RRRR", "undo", "GGGG")
    player.power_cycle()
    report = after(player, "resign")
    assert (report.number("replay"), report.number("games")) == (1, 0)
    assert after(player, "break #7", "resign").number("games") == 1


def test_a_match_stops_only_when_it_is_fair(player):
    assert player.ask("two RGBY", "RGBY", "stop")[-1].startswith("error")
    assert after(player, "next", "RRRR", "GGGG", "RRRR", "stop").number("stopped")


def test_follow_waits_for_a_typed_search_but_not_for_one_from_the_buttons(player):
    player.ask("rules 5x8 positional", "strategy knuth", "break RGBYM", "WWWWW")
    player.press("hint")
    player.pico.send(b"follow\r")
    player.wait(20)
    assert parse_report(player.replies()[-1]).number("thinking")
    player.ask("cancel", "follow off")
    player.pico.send(b"hint\rfollow\r")
    player.wait(20)
    assert player.replies() == []
