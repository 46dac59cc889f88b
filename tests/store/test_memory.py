"""Settings, statistics and the game across power cuts."""

import random
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind.engine.rules import Rules
from mastermind.game.moves import ANSWER, DEAL, GUESS, HIDE, HINTED
from mastermind.game.statistics import kind_of
from mastermind.store.journal import HEADER, MAGIC, VERSION, Journal
from mastermind.store.memory import NEW_GAME, Memory
from tests.player import Player
from tests.saved import open_memory, records_in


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


def games_between_erases(player, games):
    erased_at = []
    for game in range(games):
        before = player.pico.nvm.erases
        player.ask("break WWWM", "hint", *["WWMW"] * 9, "WWWM")
        erased_at += [game] * (player.pico.nvm.erases - before)
    return min(b - a for a, b in pairwise(erased_at))


def test_erases_are_thirty_of_the_longest_games_apart(player):
    assert games_between_erases(player, 100) >= 30
    player.power_cycle()
    assert "100 of 100 solved, in 10.0 guesses" in player.statistics()[0]


def test_with_forty_much_played_kinds_erases_are_still_twenty_games_apart(player):
    session = open_memory(player.saved())
    for rows in range(10, 50):  # Each has 500 games, with some in every bar.
        tally = [3, 300, 280, 1500, 200, 190, 900, 5, 10, 20, 130, 140, 90, 40, 20, 10, 5]
        session.statistics.put(kind_of(0, Rules(rows=rows, hard=rows > 40)), tally)
    for key in range(12):
        session.statistics.add_earlier(key, [200, 150, 900])
    for date in (20261227, 20261228, 20261229):
        session.statistics.note_day([kind_of(0, Rules()), 0, 0, date] + [1295] * 10)
    memory = Memory(bytearray(4096), session)
    memory.add_move((HINTED, 0))
    memory.save(True)
    assert games_between_erases(Player(nvm=bytes(memory.journal.nvm)), 65) >= 20


SAMPLES = Path(__file__).with_name("samples")
NEED_AN_ERASE = {
    "format 1": lambda: (SAMPLES / "format-1.nvm").read_bytes(),
    "format 2": lambda: (SAMPLES / "format-2.nvm").read_bytes(),
    "damaged": lambda: Player().saved()[:2000] + b"junk",
    "another program's": lambda: bytes(4096),
}


@pytest.mark.parametrize("memory", NEED_AN_ERASE)
def test_an_erase_waits_for_a_change_that_a_person_has_just_asked_for(memory):
    player = Player(nvm=NEED_AN_ERASE[memory]())
    before = player.saved()
    player.pico.power_on()
    player.ask("follow", "stats", "show", "backup")  # The first arrives during start-up.
    player.wait(5000)
    assert player.saved() == before
    player.push("menu menu menu 4")
    assert player.pico.nvm.erases == 1
    player.power_cycle()
    assert not [line for line in player.start_up if "warning" in line]


def test_a_full_memory_is_not_erased_by_power_on_or_by_the_boards_own_moves():
    nvm = bytearray(nearly_full())
    Journal(nvm).rewrite([*records_in(nvm), [NEW_GAME, 0, 3, *b"4x6", DEAL, 1]])
    player = Player(nvm=bytes(nvm))
    for _ in range(15):  # Each draws another secret, until not even that fits.
        player.power_cycle()
    assert len(player.saved().rstrip(b"\xff")) > 4080
    assert player.pico.nvm.erases == 0
    nvm = bytearray(player.saved())
    Journal(nvm).rewrite([*records_in(nvm)[:-2], [NEW_GAME, 5, 3, *b"4x6", HIDE, 1]])
    watcher = Player(nvm=bytes(nvm))
    watcher.wait(20_000)
    assert (watcher.replies()[-1].split()[0], watcher.pico.nvm.erases) == ("won", 0)
    watcher.push("enter")
    watcher.power_cycle()
    assert (watcher.pico.nvm.erases, watcher.statistics()[0][:18]) == (1, " watch 4x6: 1 of 1")


@pytest.mark.parametrize("rest", [bytes(9), b"", None], ids=["zeros", "blank", "our records"])
@pytest.mark.parametrize("version", [VERSION + 1, 200])
def test_a_later_versions_memory_is_never_written_until_stats_clear(player, version, rest):
    player.ask("break RGGB", "RGGB")
    later = Player(nvm=MAGIC + bytes([version]) + (player.saved()[5:] if rest is None else rest))
    before = later.saved()
    assert "later version" in later.start_up[0]
    assert "nothing is saved" in later.start_up[0]
    assert "were not read" in later.statistics()[0]
    assert later.ask("break RGBY", "RGBY", "break WWWW", "RRRR")[2] == "won 1"
    assert later.ask("restore begin")[0].startswith("error")
    assert "Games finished" not in "".join(later.statistics())
    assert (later.saved(), later.pico.nvm.written) == (before, 0)
    assert later.ask("stats clear") == ["cleared"]
    later.power_cycle()
    assert (len(later.start_up), later.ask("show")[0]) == (1, "row RRRR -")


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
        (HEADER + random.Random(1).randbytes(4000), "damaged"),
    ],
    ids=["zeros", "random", "damaged"],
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
