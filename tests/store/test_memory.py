"""Settings, statistics and the game across power cuts."""

import random
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind.game.moves import ANSWER, GUESS
from mastermind.store.journal import HEADER, Journal
from tests.player import Player
from tests.saved import records_in


def state(player):
    return player.ask("rules", "strategy", "show"), player.statistics()


def assert_playable(player):
    assert [line for line in player.start_up if line.startswith("ready")]
    assert not [line for line in player.start_up if "Traceback" in line]
    assert player.ask("rules 4x6", "break RGBY", "RGBY")[-1] == "won 1"


GAMES = {
    "break": ["rules 5x8 colors=ABCDEFGH rows=12", "break AABCH", "ABCDE", "hint", "HHHAA", "undo"],
    "keep": ["strategy first", "keep", "-", "B", "undo", "BB"],
    "keep entered": ["keep WWMM", "-"],
    "two": ["two RGGB", "RGGB", "next", "WWWM", "WWWW"],
    "devious": ["devious", "RRGG", "BBYY"],
    "puzzle": ["puzzle 12", "RRRR"],
    "won": ["break RGGB", "RGGB"],
}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_resumes_as_it_stood(player, name):
    player.ask(*GAMES[name])
    player.wait(3000)
    twin = Player(nvm=player.saved(), seed=2)
    assert state(twin) == state(player)
    assert twin.screen() == player.screen()
    for line in ("hint", "WWWM", "w", "AABCH", "show"):
        assert twin.ask(line) == player.ask(line)


@pytest.mark.parametrize(
    ("before", "line"),
    [
        (["break RGGB", "RRYY"], "GBGR"),
        (["break RGGB", "RRYY"], "RGGB"),
        (["break RGGB", "RRYY", "GBGR"], "undo"),
        (["break RGGB", "RGGB"], "keep"),
        (["keep", "w"], "Bw"),
        (["two RGGB", "RGGB"], "next"),
        (["break RGGB", "RRYY"], "strategy parts"),
        (["break RGGB", "RRYY"], "puzzle 3"),
        (["break RGGB", "RGGB", "break RGGB", "RGGB"], "stats clear"),
    ],
)
def test_a_cut_at_every_byte_of_an_append_gives_that_move_or_the_one_before(player, before, line):
    player.ask(*before)
    image, old, written = player.saved(), state(player), player.pico.nvm.written
    player.type(line)
    new, length = state(player), player.pico.nvm.written - written
    assert length >= 4
    for cut in range(length):
        victim = Player(nvm=image)
        victim.pico.nvm.cut_after = cut
        victim.type(line)
        assert not victim.pico.running
        victim.power_cycle()
        assert not [line for line in victim.start_up if "warning" in line]
        assert state(victim) in (old, new)
        victim.ask("break WWWW", "RRRR")
        victim.power_cycle()
        assert victim.ask("show") == ["row RRRR -", "left 625"]
        assert victim.pico.nvm.erases == 0


def nearly_full():
    """The memory as it stands just before the game that erases it."""
    player = Player()
    while not player.pico.nvm.erases:
        player.ask("RRRR", "GGGG")
        image = player.saved()
        player.ask("break RGGB")
    return image


def test_a_cut_during_an_erase_boots_to_a_playable_game():
    image = nearly_full()
    for cut in [*range(48), 2000, 4095]:
        victim = Player(nvm=image)
        victim.pico.nvm.cut_after = cut
        victim.type("break RGGB")
        assert (victim.pico.running, victim.pico.nvm.erases) == (False, 1)
        victim.power_cycle()
        assert_playable(victim)


def test_erases_come_between_games_and_thirty_of_the_longest_apart(player):
    erased_at = []
    for game in range(100):
        before = player.pico.nvm.erases
        player.ask("break WWWM")
        after = player.pico.nvm.erases
        player.ask("hint", *["WWMW"] * 9, "WWWM")
        assert player.pico.nvm.erases == after
        erased_at += [game] * (after - before)
    assert len(erased_at) >= 2
    assert min(b - a for a, b in zip([0, *erased_at], erased_at, strict=False)) >= 30
    player.power_cycle()
    assert "100 of 100 solved, in 10.0 guesses" in player.statistics()[0]


def fullest_start(rules, opening):
    """A game that has just begun with the least room that any game begins with."""
    player = Player()
    player.ask(rules, opening)
    while True:
        image = player.saved()
        player.ask(opening)
        if player.pico.nvm.erases:
            break
        roomiest = image
    # The last start that fitted is made again, after filling up until it only just does.
    player = Player(nvm=roomiest)
    while True:
        trial = Player(nvm=player.saved())
        trial.ask("strategy parts", "strategy best", opening)
        if trial.pico.nvm.erases:
            player.ask(opening)
            return player
        player.ask("strategy parts", "strategy best")


@pytest.mark.parametrize(
    ("rules", "opening", "row", "extra"),
    [
        ("rules 4x6", "break WWWM", "WWMW", ["WWMW", "undo"]),
        ("rules 5x8", "break OOOOC", "OOOCO", ["OOOCO", "undo"]),
        ("rules 4x6", "devious", "WWMW", ["WWMW", "undo"]),
        ("rules 4x6", "break WWWM", "WWMW", ["strategy parts"]),
    ],
)
def test_ten_rows_a_hint_and_twenty_undos_or_choices_never_need_an_erase(
    rules, opening, row, extra
):
    player = fullest_start(rules, opening)
    for n in range(20):
        player.ask(*(["strategy first"] if n % 2 and len(extra) == 1 else extra))
    assert player.ask("hint", *[row] * 10)[-1].startswith("lost")
    assert player.pico.nvm.erases == 0


def test_twenty_undos_in_keep_never_need_an_erase():
    player = fullest_start("rules 5x8", "keep")
    assert player.ask(*["Bw", "undo"] * 20, "Bw", "Bw", "Bw", "Bw").count("undone") == 20
    assert player.pico.nvm.erases == 0


def test_with_the_statistics_full_erases_are_still_twenty_five_games_apart(player):
    for rows in range(20, 32):
        player.ask(f"rules 4x6 unique positional rows={rows}", "break RGBY", "RGBY")
    player.ask("rules 4x6")
    erased_at = []
    for game in range(90):
        before = player.pico.nvm.erases
        player.ask("break WWWM", "hint", *["WWMW"] * 9, "WWWM")
        erased_at += [game] * (player.pico.nvm.erases - before)
    assert min(b - a for a, b in pairwise(erased_at)) >= 25


def test_one_game_that_fills_the_sector_goes_on(player):
    player.ask("break RGGB", "RRYY", *["WWWW", "undo"] * 400)
    assert player.pico.nvm.erases == 1
    player.power_cycle()
    assert player.ask("RGGB")[-1] == "won 2"


@pytest.mark.parametrize(
    ("nvm", "words"),
    [
        (bytes(4096), "not readable"),
        (random.Random(1).randbytes(4096), "not readable"),
        (b"MMND\x03" + bytes(9), "not readable"),
        (HEADER + random.Random(1).randbytes(4000), "damaged"),
    ],
    ids=["zeros", "random", "later version", "damaged"],
)
def test_unknown_memory_gives_a_fresh_game_and_says_so(nvm, words):
    player = Player(nvm=nvm)
    assert words in player.start_up[0]
    assert player.ask("show") == ["left 1296"]
    player.ask("RRGG")
    player.power_cycle()
    assert len(player.start_up) == 1
    assert len(player.ask("show")) == 2


def test_a_new_boards_blank_memory_is_no_cause_for_a_warning(player):
    assert [line.split()[0] for line in player.start_up] == ["ready"]


def test_junk_past_the_last_record_is_cleared_and_the_game_kept(player):
    player.ask("break RGGB", "RRYY")
    twin = Player(nvm=player.saved()[:2000] + b"junk")
    assert twin.ask("RGGB")[-1] == "won 2"
    assert b"junk" not in twin.saved()


@pytest.mark.parametrize(
    "row", [[GUESS, 9999, ANSWER, 0], [GUESS, 0, ANSWER, 2]], ids=["no such code", "a lie"]
)
def test_a_saved_row_that_no_game_could_have_is_refused(player, row):
    player.ask("break RGGB")
    nvm = bytearray(player.saved())
    Journal(nvm).rewrite([*records_in(nvm), row])
    assert "saved game was damaged" in Player(nvm=bytes(nvm)).start_up[0]


@pytest.fixture(scope="module")
def images():
    made = []
    for lines in GAMES.values():
        player = Player()
        player.ask(*lines)
        made.append(player.saved())
    return made


@given(st.data())
def test_damaged_bytes_never_stop_the_board(images, data):
    image = bytearray(data.draw(st.sampled_from(images)))
    for at in data.draw(st.lists(st.integers(0, 140), min_size=1, max_size=4)):
        image[at] = data.draw(st.integers(0, 255))
    assert_playable(Player(nvm=bytes(image)))


@given(st.data())
def test_nonsense_with_good_checksums_never_stops_the_board(images, data):
    nvm = bytearray(data.draw(st.sampled_from(images)))
    records = records_in(nvm)
    for _ in range(data.draw(st.integers(1, 3))):
        record = data.draw(st.sampled_from(records[-4:]))
        number = data.draw(st.integers(0, 12) | st.integers(0, 1 << 40))
        record[data.draw(st.integers(0, len(record) - 1))] = number
    Journal(nvm).rewrite(records)
    player = Player(nvm=bytes(nvm))
    heard = []
    player.pico.on_text.append(heard.append)
    player.ask("show", "stats", "hint", "review", "undo", "next")
    player.push("1! enter hint back! menu back")
    assert "Traceback" not in "".join(heard)
    assert_playable(player)
