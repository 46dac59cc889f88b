"""Flipped bits, larger nvm and crashes: nothing is lost without a word."""

from pathlib import Path

import pytest

from host_sim.simulator.memory_check import games_in
from mastermind.engine.rules import Rules
from mastermind.game import moves
from mastermind.game.session import Session
from mastermind.game.statistics import WINS, rules_of
from mastermind.store.journal import SIZE, Journal, _encode
from mastermind.store.memory import Memory
from tests.devices.test_faults import CONTROLLER, plant_fault
from tests.player import Player
from tests.saved import records_in

SAMPLES = Path(__file__).with_name("samples")


def opened(nvm):
    session, warnings = Session(lambda limit: 0), []
    memory = Memory(nvm, session)
    session.game = memory.load(warnings)
    return session, memory, warnings


def flips(image):
    for at in range(len(image.rstrip(b"\xff")) + 4):
        for bit in range(8):
            flipped = bytearray(image)
            flipped[at] ^= 1 << bit
            yield flipped


def everything(session):
    game, statistics = session.game, session.statistics
    return (
        game and (game.mode.name, str(game.rules), game.moves),
        vars(session.choices),
        (statistics.tallies, statistics.earlier, statistics.days),
    )


@pytest.fixture(scope="module")
def used():
    player = Player()
    for secret in ("RGBY", "WWMM", "GGGB"):
        player.ask(f"break {secret}", "RRGG", "BBYY", secret)
    player.ask("strategy parts", "break MYYW", "RRGG", "BBYY", "MMWW", "YMWY")
    return player.saved()


@pytest.mark.parametrize("sample", [None, "format-1.nvm", "format-2.nvm", "format-3.nvm"])
def test_every_flip_that_changes_anything_gives_a_warning(used, sample):
    image = (SAMPLES / sample).read_bytes().ljust(SIZE, b"\xff") if sample else used
    sound = everything(opened(bytearray(image))[0])
    warned = 0
    for flipped in flips(image):
        session, _, warnings = opened(flipped)
        assert warnings or everything(session) == sound
        warned += bool(warnings)
    assert warned > 7 * len(image.rstrip(b"\xff"))


def test_after_any_flip_the_game_has_no_hole_and_at_most_one_record_is_lost(used):
    rows = opened(bytearray(used))[0].game.rows
    for flipped in flips(used):
        game = opened(flipped)[0].game
        if game:  # There is none if the record that began it was hit.
            assert (game.secret, game.rows) == (Rules().pack([4, 3, 3, 5]), rows[: len(game.rows)])
        assert games_in(bytes(flipped)) in (2, 3)
        assert (
            len([record for record in records_in(flipped) if record]) >= len(records_in(used)) - 1
        )


def kinds_and_wins(nvm):
    tallies = opened(nvm)[0].statistics.tallies
    return {(rules_of(kind).briefly(), sum(tally[WINS:])) for kind, tally in tallies.items()}


def test_no_flip_files_a_result_under_other_rules_or_costs_two_results(player):
    player.ask("rules 2x2", "resign", "rules 4x6", "break RGBY", "RGBY", "break")
    for flipped in flips(player.saved()):
        assert set() < kinds_and_wins(flipped) <= {("2x2", 0), ("4x6", 1)}


def test_no_flip_in_format_2_files_a_result_under_other_rules():
    def game(result, rules):
        return [100, result, 0, len(rules), *rules.encode(), moves.HIDE, 1]

    won = [moves.GUESS, 1, moves.ANSWER, Rules().win]
    records = [[101], game(0, "2x2"), [moves.RESIGN, 0], game(1, "4x6"), won, game(3, "4x6")]
    image = (b"MMND\2" + b"".join(map(_encode, records))).ljust(SIZE, b"\xff")
    both = {("2x2", 0), ("4x6", 1)}
    found = [kinds_and_wins(flipped) for flipped in flips(image)]
    assert all(each <= both for each in found)
    assert found.count(both) > len(found) / 3  # Damage to the moves costs no result.


def test_the_warning_comes_until_the_next_move_and_what_was_sound_stays(used):
    flipped = bytearray(used)
    flipped[len(used.rstrip(b"\xff")) - 12] ^= 4  # In the last row but one.
    player = Player(nvm=bytes(flipped))
    assert "memory was damaged" in player.start_up[0]
    assert player.saved() == flipped
    player.ask("strategy best")
    player.power_cycle()
    assert len(player.start_up) == 1
    assert [row.split()[1] for row in player.ask("show")[:-1]] == ["RRGG", "BBYY"]
    assert "Games finished: 3." in player.statistics()[-1]


def win_games(nvm, games):
    for number in range(games):
        session, memory, warnings = opened(nvm)
        assert not warnings
        assert not number or session.game.secret == number - 1
        game = session.new_game("break", Rules())
        game.apply((moves.HIDE, number))
        memory.add_game(session.switch_to(game))
        for move in [(moves.GUESS, number), (moves.ANSWER, game.rules.win)]:
            game.apply(move)
            memory.add_move(move)
        memory.save(True)


def test_on_a_board_with_more_nvm_the_journal_keeps_to_its_own_sector():
    theirs = bytes(range(256)) * 16
    nvm = bytearray(b"\xff" * SIZE + theirs)
    win_games(nvm, 400)
    assert nvm[SIZE:] == theirs
    assert games_in(bytes(nvm[:SIZE])) == 400


def test_a_journal_that_a_release_ran_on_past_its_sector_opens_whole(used):
    records = records_in(used)
    long = used[:5] + b"".join(map(_encode, records[:1] + records[1:] * 30))
    assert SIZE < len(long) < 2 * SIZE
    nvm = bytearray(long.ljust(2 * SIZE, b"\xff"))
    session, memory, warnings = opened(nvm)
    assert (len(session.game.rows), warnings) == (4, [])
    session.choices.set("sound", 0)
    memory.save(True)
    assert Journal(nvm).used() < SIZE
    assert everything(opened(nvm)[0]) == everything(session)


def test_after_four_crashes_it_plays_on_and_the_next_power_on_has_the_statistics(player):
    player.ask("break RGGB", "RGGB", "break RGGB", "RGGB")
    sound = player.drive[CONTROLLER]
    plant_fault(player, CONTROLLER, "def draw(self) -> None:", "not self.memory.why_unread")
    player.wait(10_000)
    assert "nothing is saved" in "\n".join(player.read())
    before = player.saved()
    assert "were not read" in player.statistics()[0]
    assert "Games finished" not in "".join(player.statistics())
    assert player.ask("break RGBY", "RGBY", "break")[1:3] == ["answer BBBB", "won 1"]
    assert player.saved() == before
    player.drive[CONTROLLER] = sound
    player.power_cycle()
    assert "Games finished: 2." in player.statistics()[-1]


def test_a_finished_game_that_is_dropped_after_three_crashes_still_counts(player):
    player.ask("break RGGB", "RGGB")
    plant_fault(player, CONTROLLER, "def draw(self) -> None:", "self.session.game.outcome")
    player.wait(10_000)
    player.power_cycle()
    assert "Games finished: 1." in player.statistics()[-1]
