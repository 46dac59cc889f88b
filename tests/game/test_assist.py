"""Help with another board."""

import pytest

from tests.game_view.screen import Screen


@pytest.mark.parametrize("row", ["RRGG Bw", "rrgg=wb", "R R G G 1 1", "1122,1,1"])
def test_each_row_gets_the_codes_left(player, row):
    assert player.ask("assist", row, "RBYY ww", "hint") == [
        "ready",
        *("left 208", "left 37", "hint YMRG"),
    ]


@pytest.mark.parametrize("row", ["RRG Bw", "RRGG", "RRGG BB", "RBYY BBBw", "RRGX -", "=", "resign"])
def test_a_bad_row_changes_nothing(player, row):
    player.ask("assist", "RRGG Bw")
    before = player.saved()
    assert player.ask(row)[0].startswith("error")
    assert (player.saved(), player.ask("RBYY ww")) == (before, ["left 37"])


def test_it_is_saved_undone_and_never_counted(player):
    player.ask("assist", "RRGG Bw", "WWWW -", "undo")
    player.power_cycle()
    assert player.ask("show") == ["row RRGG Bw", "left 208"]
    assert player.ask("RGBY BBBB", "next", "RRRR B", "break") == [
        *("left 1", "ready", "left 500", "ready"),
    ]
    assert player.statistics() == [" Games finished: 0. Next puzzle: 1."]


def test_a_screen_offers_it_and_the_buttons_do_not():
    screen = Screen()
    screen.type("menu")
    assert "0:assist" in screen.inputs.report.items("entries")
    assert "0" not in screen.inputs.report.items("offered")
    screen.choose("Help with another board")
    screen.keys("1 1 2 3 enter")
    screen.choose("Undo the row")
    guide = screen.keys("1 1 2 2 enter 1 2 enter")
    assert (screen.codes(), screen.marks()[0]) == (["????", "RRGG", "____"], "Bw..")
    assert (guide.standing, guide.reasoning.steps[-1].count) == ("Guess 2", 208)
    assert screen.choose("Hint").reasoning.parts


@pytest.mark.parametrize("mode", ["break", "keep", "assist"])
@pytest.mark.parametrize("typo", ["hnit", "rule 4x6", "statistics"])
def test_a_mistyped_command_is_not_blamed_on_the_colours(player, mode, typo):
    assert player.ask(mode, typo)[-1].startswith("error that is not a command")
