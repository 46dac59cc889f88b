"""`backup` and `restore` against the virtual Pico, with a mishap at each stage."""

import signal
import subprocess
import sys
from functools import cache

import pytest

from host_sim.board import SimulatedBoard
from host_sim.errors import UserError
from host_sim.port.backup import backup, restore
from host_sim.simulator.memory_check import games_in
from host_sim.simulator.nvm_file import NvmFile
from mastermind.store.journal import MAGIC, SIZE
from tests import ROOT

WIN = ("break RGBY", "RRGG", "RGBY")


@cache
def memory_of(games):
    board = SimulatedBoard(seed=2)
    for line in (*WIN * games, "break MMWW", "RRGG"):
        board.type(line)
    return bytes(board.pico.nvm.data)


def later_version():
    memory = bytearray(memory_of(3))
    memory[len(MAGIC)] += 1
    return bytes(memory)


def damaged():
    memory = bytearray(memory_of(3))
    memory[len(memory.rstrip(b"\xff")) // 2] ^= 1
    return bytes(memory)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "family.nvm"


@pytest.fixture
def cable(plug_in):
    return plug_in(nvm=memory_of(1))


@pytest.fixture
def saved(file):
    file.write_bytes(memory_of(12))
    return file


def folder(file):
    return {path.name: path.read_bytes() for path in file.parent.iterdir()}


def guess_with_buttons(cable):
    for button in ("1", "2", "3", "3", "enter"):
        cable.board.press(button)


def test_a_memory_goes_from_a_board_to_the_simulator_and_on_to_another_board(plug_in, file, capsys):
    first = plug_in(nvm=memory_of(3))
    backup(file, first.name)
    assert folder(file) == {"family.nvm": first.memory}
    assert "3 finished games" in capsys.readouterr().out

    command = [sys.executable, "-m", "host_sim", "console", "--nvm", file]
    lines = b"MMWW\nbreak YYBB\nYYRR\n"
    assert b"won 2" in subprocess.check_output(command, input=lines, cwd=ROOT)
    played = file.read_bytes()

    second = plug_in(nvm=memory_of(1))
    before = second.memory
    restore(file, second.name)
    kept, restored = capsys.readouterr().out.splitlines()
    assert "1 finished game," in kept
    assert "4 finished games" in restored
    assert folder(file) == {"family.nvm": played, "family.nvm.board.1.bak": before}
    second.board.settle()
    assert second.memory == played
    second.play("show", "stats")
    said = "\n".join(second.board.read())
    assert "row YYRR BB" in said
    assert "Games finished: 4" in said


def test_no_copy_is_ever_written_over(cable, file):
    copies = []
    for _ in range(3):
        cable.play(*WIN)
        copies.append(cable.memory)
        backup(file, cable.name)
    backup(file, cable.name)  # Nothing has changed, so there is nothing more to keep.
    restore(file.with_name("family.nvm.1.bak"), cable.name)
    restore(file, cable.name)
    restore(file, cable.name)
    assert folder(file) == {
        "family.nvm": copies[2],
        "family.nvm.1.bak": copies[0],
        "family.nvm.2.bak": copies[1],
        "family.nvm.1.bak.board.1.bak": copies[2],
        "family.nvm.board.1.bak": copies[0],
        "family.nvm.board.2.bak": copies[2],
    }


@pytest.mark.parametrize("data", [b"my notes\n", b"x" * 5000], ids=["notes", "long"])
def test_backup_leaves_a_file_that_is_not_a_memory(data, cable, file):
    file.write_bytes(data)
    with pytest.raises(UserError, match="nvm image"):
        backup(file, cable.name)
    assert folder(file) == {"family.nvm": data}


def test_backup_leaves_a_file_that_a_simulator_has(cable, saved):
    with NvmFile(saved, SimulatedBoard(nvm=memory_of(12))), pytest.raises(UserError, match="has"):
        backup(saved, cable.name)
    assert folder(saved) == {"family.nvm": memory_of(12)}


def test_a_later_versions_memory_can_be_saved_but_is_not_written(plug_in, saved, capsys):
    cable = plug_in(nvm=later_version())
    with pytest.raises(UserError, match=r"stats clear.*as it was"):
        restore(saved, cable.name)
    backup(saved, cable.name)
    assert saved.read_bytes() == cable.memory == later_version()
    said = capsys.readouterr()
    assert "later version" in said.err
    assert "finished game" not in said.out


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (lambda: b"", "empty"),
        (lambda: b"\xff" * 100, "empty"),
        (lambda: b"my notes\n", "not a board's memory"),
        (lambda: memory_of(3)[:2000], "cut short"),
        (lambda: memory_of(3) + b"\n", "too large"),
        (damaged, "damaged"),
        (later_version, "later version"),
    ],
)
def test_restore_refuses_a_bad_file_before_it_opens_the_port(data, reason, file):
    file.write_bytes(data())
    with pytest.raises(UserError, match=reason):
        restore(file, str(file.with_name("no-such-port")))
    assert list(folder(file)) == ["family.nvm"]


@pytest.mark.parametrize("command", [backup, restore])
@pytest.mark.parametrize("mode", ["break", "two"])
def test_an_old_game_is_asked_only_for_its_version(command, mode, cable, saved):
    cable.play(mode)
    cable.unknown_commands, before = (b"version",), cable.memory
    with pytest.raises(UserError, match="mastermind deploy"):
        command(saved, cable.name)
    assert cable.sent.lstrip(b"\b") == b"version\r"
    assert cable.memory == before
    assert folder(saved) == {"family.nvm": memory_of(12)}


def test_what_an_earlier_terminal_left_is_not_taken_for_a_reply(cable, file):
    # These are still in the USB buffer as the board greets, and so is the half line at their end.
    left = b"nonsense\rversion\rbackup\rnonsense\rrules 4x7 colors="
    cable.when(lambda: b"ready #" in cable.heard, lambda: cable.pico.send(left))
    before = cable.memory
    backup(file, cable.name)
    assert file.read_bytes() == cable.memory == before


def test_both_work_while_a_secret_is_due(cable, file):
    cable.play("two")
    before = cable.memory
    backup(file, cable.name)
    restore(file, cable.name)
    assert folder(file) == {"family.nvm": before, "family.nvm.board.1.bak": before}


def test_moves_in_mid_backup_make_it_read_again(plug_in, file):
    cable = plug_in(nvm=memory_of(12))

    def play_while_the_reply_waits():
        cable.pico.serial.stalled = True
        for _ in range(8):
            guess_with_buttons(cable)
        cable.pico.serial.stalled = False

    cable.when(lambda: b"memory " in cable.heard, play_while_the_reply_waits)
    backup(file, cable.name)
    assert cable.sent.count(b"backup") == 2
    assert file.read_bytes() == cable.memory != memory_of(12)


def test_a_reply_that_never_matches_its_checksum_is_not_saved(cable, saved):
    cable.garble = lambda text: text.replace("4", "5")
    with pytest.raises(UserError, match="kept changing"):
        backup(saved, cable.name)
    assert folder(saved) == {"family.nvm": memory_of(12)}


def test_a_move_in_mid_restore_is_in_the_copy_that_is_kept(cable, saved):
    cable.when(lambda: cable.sent.count(b"restore") == 3, lambda: guess_with_buttons(cable))
    restore(saved, cable.name)
    board = SimulatedBoard(nvm=folder(saved)["family.nvm.board.1.bak"])
    board.type("show")
    assert any(line.startswith("row RGBB") for line in board.read())
    assert cable.memory == memory_of(12)


def test_a_button_that_is_refused_is_not_taken_for_the_boards_answer(cable, saved):
    cable.play("rules 4x6 unique")

    def enter_a_repeated_colour():
        for button in ("1", "1", "1", "1", "enter"):
            cable.board.press(button)

    for stage in (b"version", b"begin", b"backup", b" end"):
        cable.when(lambda stage=stage: stage in cable.sent, enter_a_repeated_colour)
    restore(saved, cable.name)
    assert cable.heard.count(b"error") >= 4
    assert cable.memory == memory_of(12)


def unplug(cable):
    cable.unplug()
    cable.pico.power_off()


def reload(cable):
    cable.pico.power_off()
    cable.print(b"\r\nCode stopped by auto-reload. Reloading soon.\r\n")


def ctrl_c(cable):
    signal.raise_signal(signal.SIGINT)


def hang(cable):
    cable.pico.power_off()
    cable.pico.run(1_000_000)


MISHAPS = pytest.mark.parametrize("mishap", [unplug, reload, ctrl_c, hang])


@MISHAPS
@pytest.mark.parametrize("stage", [b"version", b"memory "])
def test_an_interrupted_backup_leaves_the_file(mishap, stage, plug_in, saved):
    cable = plug_in(nvm=memory_of(30))
    cable.when(lambda: stage in cable.sent + cable.heard, lambda: mishap(cable))
    with pytest.raises((UserError, KeyboardInterrupt)):
        backup(saved, cable.name)
    assert folder(saved) == {"family.nvm": memory_of(12)}


@MISHAPS
@pytest.mark.parametrize("stage", [b"version", b"begin", b"begin\rrestore ", b"backup", b" end"])
def test_an_interrupted_restore_leaves_the_board(mishap, stage, cable, saved):
    before = cable.memory
    cable.when(lambda: stage in cable.sent, lambda: mishap(cable))
    with pytest.raises((UserError, KeyboardInterrupt)):
        restore(saved, cable.name)
    cable.pico.run(100)
    assert cable.memory == before
    assert set(folder(saved).values()) <= {memory_of(12), before}


def test_a_restore_works_after_one_that_was_left_half_done(cable, saved):
    cable.when(lambda: cable.sent.count(b"restore") == 3, lambda: ctrl_c(cable))
    with pytest.raises(KeyboardInterrupt):
        restore(saved, cable.name)
    restore(saved, cable.name)
    assert cable.memory == memory_of(12)


def test_a_power_cut_during_the_write_names_the_copy_that_was_kept(cable, saved):
    before = cable.memory
    cable.pico.nvm.cut_after = 40
    cable.when(lambda: not cable.pico.running, cable.unplug)
    with pytest.raises(UserError, match=r"run it again.*family\.nvm\.board\.1\.bak"):
        restore(saved, cable.name)
    assert folder(saved)["family.nvm.board.1.bak"] == before


def test_nothing_is_restored_if_the_boards_own_memory_cannot_be_kept(cable, saved):
    saved.with_name("family.nvm.board").mkdir()
    before = cable.memory
    with pytest.raises(UserError, match=r"cannot write.*as it was"):
        restore(saved, cable.name)
    assert cable.memory == before


def test_a_new_boards_memory_comes_back_too(plug_in, file):
    backup(file, plug_in().name)
    assert len(file.read_bytes()) == SIZE
    cable = plug_in(nvm=memory_of(3))
    restore(file, cable.name)
    assert games_in(cable.memory) == 0
