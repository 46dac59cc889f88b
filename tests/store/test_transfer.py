"""The console's `backup` and `restore`."""

from zlib import crc32

import pytest

import mastermind
from tests.player import Player


def restore_lines(image):
    used = image.rstrip(b"\xff")
    parts = [f"restore {used[at : at + 64].hex()}" for at in range(0, len(used), 64)]
    return ["restore begin", *parts, f"restore end {crc32(image)}"]


@pytest.fixture(scope="module")
def image():
    player = Player()
    player.ask(*["break RGGB", "RGGB"] * 5, "strategy first", "keep", "B")
    return player.saved()


def test_a_backup_is_the_memory_and_its_checksum(image):
    *lines, last = Player(nvm=image).ask("backup")
    data = b"".join(bytes.fromhex(line.removeprefix("memory ")) for line in lines)
    assert (data.ljust(4096, b"\xff"), last) == (image, f"checksum {crc32(image)}")


def test_a_restored_memory_plays_at_once_and_lines_typed_ahead_are_answered(player, image):
    player.pico.send("\r".join([*restore_lines(image), "strategy", ""]).encode())
    player.settle()
    assert player.replies()[-4:] == ["restored", "ready", "guess RGGG", "strategy first"]
    assert player.saved() == image
    assert "Games finished: 5." in player.statistics()[-1]


def test_any_missing_line_leaves_the_memory_as_it_was(player, image):
    lines, before = restore_lines(image), player.saved()
    for missing in range(len(lines)):
        player.power_cycle()
        before = player.saved()
        assert "restored" not in player.ask(*lines[:missing], *lines[missing + 1 :])
        assert player.saved() == before


@pytest.mark.parametrize("line", ["restore", "restore xyz", "restore abc", "restore end"])
def test_a_bad_line_is_refused(player, line):
    assert player.ask("restore begin", line)[-1].startswith("error")


def test_too_many_bytes_and_a_later_version_are_refused(player):
    before = player.saved()
    assert player.ask("restore begin", *["restore " + "00" * 64] * 65)[-2:][0] == "done"
    assert player.ask("restore 00")[0].startswith("error")
    assert "later version" in player.ask(*restore_lines(b"MMND\x09".ljust(4096, b"\xff")))[-1]
    assert player.saved() == before


def test_version_and_echo(player):
    assert player.ask("version", "echo a b") == [f"version {mastermind.VERSION}", "echo a b"]
