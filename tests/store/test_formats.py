"""Memories of every stored format open whole. The samples are never made again."""

import json
from pathlib import Path

import pytest

from mastermind.game.statistics import DATE
from mastermind.store.journal import HEADER, Journal
from tests.player import Player
from tests.saved import open_memory, records_in

SAMPLES = Path(__file__).with_name("samples")
# For each: a memory that the first release wrote, and what that release replied on opening it.
FORMAT_1_GAMES = json.loads((SAMPLES / "format-1-games.json").read_text())
TEN_BUTTONS = b"MASTERMIND_COLOUR_BUTTONS = 10"


def test_format_1_opens_whole():
    player = Player(TEN_BUTTONS, (SAMPLES / "format-1.nvm").read_bytes())
    player.ask("strategy first", "strategy parts")
    assert player.saved().startswith(HEADER)
    player.power_cycle()
    chosen = open_memory(player.saved()).choices
    assert (chosen.coach, chosen.brightness, chosen.sound, chosen.palette) == (0, 3, 0, 1)
    assert player.ask("rules", "strategy", "show") == [
        "rules 4x7 colors=ABCDEFG unique positional rows=12",
        "strategy parts",
        *("row ABCD ..ww", "row GFED B.Bw", "left 1"),
    ]
    one = "1 of 1 solved, in {}.0 guesses on average"
    assert player.statistics() == [
        " Earlier games, of any rules:",
        f"   break: {one.format(2)}",
        f"   break with hints or undo: {one.format(1)}",
        f"   keep: {one.format(1)}",
        f"   two: {one.format(1)}",
        f"   puzzle with hints or undo: {one.format(1)}",
        " Games finished: 5. Next puzzle: 8.",
    ]
    assert player.ask("GDEC")[-1] == "match 1 3"


@pytest.mark.parametrize("name", FORMAT_1_GAMES)
@pytest.mark.parametrize("starts", [1, 2])
def test_every_kind_of_format_1_game_goes_on_as_it_would_have(name, starts):
    sample = FORMAT_1_GAMES[name]
    player = Player(nvm=bytes.fromhex(sample["nvm"]))
    assert player.start_up[0].startswith("ready")
    if starts == 2:
        player.ask("menu sound", "menu off")
        player.power_cycle()
    assert player.statistics()[-1].strip() == sample["stats"]
    assert player.ask(*sample["typed"]) == sample["replies"]
    assert player.pico.nvm.erases <= 1


def test_a_cut_while_migrating_costs_no_more_than_one_in_any_erase():
    old = (SAMPLES / "format-1.nvm").read_bytes()
    whole = Player(nvm=old)
    whole.ask("strategy first")
    used = len(whole.saved().rstrip(b"\xff"))
    for cut in [*range(used + 1), 4095]:
        victim = Player(nvm=old)
        victim.pico.nvm.cut_after = cut
        victim.type("strategy first")
        assert not victim.pico.running
        victim.power_cycle()
        if cut >= used:
            assert victim.ask("show") == whole.ask("show")
        assert victim.ask("rules 4x6", "break RGBY", "RGBY")[-1] == "won 1"


@pytest.mark.parametrize("erases", [0, 1], ids=["as it is", "rewritten"])
def test_format_2_opens_whole(erases):
    player = Player(TEN_BUTTONS, (SAMPLES / "format-2.nvm").read_bytes())
    if erases:
        player.ask("menu hold 2", "menu off")
        assert player.saved().startswith(HEADER)
        player.power_cycle()
    chosen = open_memory(player.saved()).choices
    assert (chosen.coach, chosen.brightness, chosen.sound, chosen.palette) == (0, 3, 0, 1)
    assert player.ask("rules", "strategy", "show") == [
        "rules 3x5 colors=ABCDE unique rows=12",
        "strategy first",
        *("row ABC Bw", "left 12"),
    ]
    assert player.start_up[-1] == "guess ACD"
    *lines, total = player.statistics()
    assert lines[:4] == [
        " break 4x6: 1 of 2 solved, in 2.0 guesses on average",
        "   wins by guesses: 1 in 2; streak 0",
        " two 4x7 unique positional rows=12 with hints or undo: "
        "1 of 1 solved, in 3.0 guesses on average",
        "   wins by guesses: 1 in 3; streak 1",
    ]
    assert "".join(lines[4:]).count("1 of 1 solved") == 5
    assert total == " Games finished: 8. Next puzzle: 8."
    assert (player.game().helped(), player.pico.nvm.erases) == (True, erases)


def test_format_3_opens_whole():
    player = Player(nvm=(SAMPLES / "format-3.nvm").read_bytes())
    assert player.ask("rules", "strategy", "show") == [
        "rules 4x7 colors=ABCDEFG hard rows=12",
        "strategy parts",
        *("row AABB Bw", "left 320"),
    ]
    assert player.statistics()[:5] == [
        " break 4x6: 1 of 3 solved, in 2.0 guesses on average",
        "   wins by guesses: 1 in 2; streak 0",
        " break 4x7 hard rows=12 with hints or undo: 1 of 1 solved, in 1.0 guesses on average",
        "   wins by guesses: 1 in 1; streak 1",
        " Earlier games, of any rules:",
    ]
    assert player.statistics()[-1] == " Games finished: 9. Next puzzle: 8."
    days = open_memory(player.saved()).statistics.days
    assert [day[DATE:] for day in days] == [[20261228, 0], [20261229, 7, 1295]]


def test_a_game_with_a_rule_from_a_later_version_is_dropped_but_the_statistics_stay(player):
    player.ask("break RGGB", "RGGB", "rules 4x6 unique", "RGBY")
    nvm = bytearray(player.saved())
    records = records_in(nvm)
    opening = records[-2]
    at = opening.index(ord("u"))
    opening[at : at + 6] = b"sudoku"
    Journal(nvm).rewrite(records)
    later = Player(nvm=bytes(nvm))
    assert "saved game was damaged" in later.start_up[0]
    assert "Games finished: 1." in later.statistics()[-1]
