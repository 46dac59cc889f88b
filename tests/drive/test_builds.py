"""--build writes a build's settings, and keeps the rest of the person's file."""

import codecs
import re
import tomllib
import zipfile
from itertools import product

import pytest

from host_sim.cli import main
from host_sim.drive.contents import firmware_files
from host_sim.drive.options import DriveOptions
from mastermind.config.settings import Settings
from tests.builds import BUILDS
from tests.drive.drives import copies, new_board, stamps

MINE = '# Café\nCIRCUITPY_WIFI_PASSWORD = "a#b"\n\nMASTERMIND_BRIGHTNESS = 50  # dim\n'


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(DriveOptions, "game_for", lambda *_: {"code.py": b""})
    return new_board(tmp_path) / "settings.toml"


def deploy(file, build):
    return main(["deploy", str(file.parent), "--source", "--build", build])


def meaning(data):
    settings = Settings(data)
    return vars(settings) | {"layout": vars(settings.layout)}


@pytest.mark.parametrize(("first", "second"), list(product(BUILDS, repeat=2)))
def test_any_build_follows_any_other(file, first, second):
    file.write_bytes(MINE.encode())
    assert (deploy(file, first), deploy(file, second)) == (0, 0)
    assert file.read_bytes().startswith(MINE.encode())
    wanted = MINE.encode() + BUILDS[second]
    assert tomllib.loads(file.read_text("utf-8")) == tomllib.loads(wanted.decode())


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "codec"),
    [
        (b"", "utf-8"),
        (b"", "cp1252"),
        (b"", "utf-16-le"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_any_encoding_keeps_its_lines_and_utf_8_is_what_the_board_gets(file, mark, codec, end):
    def saved(text):
        return mark + text.replace("\n", end).encode(codec)

    file.write_bytes(saved("mastermind_layout='16x10'\n" + MINE.rstrip()))
    assert deploy(file, "keypad") == 0
    layout, *pins = BUILDS["keypad"].decode().splitlines(keepends=True)[1:]
    wanted = f"# mastermind_layout='16x10'\n{layout}{MINE}{''.join(pins)}".replace("\n", end)
    # With no mark to say what the é is, its byte is left as it was.
    assert file.read_bytes() == wanted.encode("utf-8" if mark or codec == "utf-8" else "cp1252")


def test_it_says_what_it_changed_and_a_second_run_changes_nothing(file, capsys):
    file.write_bytes(BUILDS["pcb"].replace(b"= 5", b"= 12"))
    deploy(file, "keypad")
    said = capsys.readouterr().out
    assert 'MASTERMIND_LAYOUT = "16x16" (was "11X12 BOTTOM-RIGHT")' in said
    assert 'CHANNEL_MILLIAMPS is back to its default (was "12", which is now a comment)' in said
    assert 'MASTERMIND_KEYPAD_ROWS = "GP2 GP3 GP4 GP5"' in said
    assert meaning(file.read_bytes()) == meaning(BUILDS["keypad"])
    before = stamps(file.parent)
    deploy(file, "keypad")
    assert "already set for the keypad build" in capsys.readouterr().out
    assert stamps(file.parent) == before


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        (b"MASTERMIND_PIEZO_PIN = 'GP2'", "GP2 is used twice"),
        (b"MASTERMIND_MAX_MILLIAMPS = 1500", "On USB power, set it to 450"),
    ],
)
def test_a_line_that_does_not_suit_the_build_is_kept_and_named(file, capsys, line, warning):
    file.write_bytes(line)
    deploy(file, "keypad")
    assert warning in capsys.readouterr().out
    assert file.read_bytes().startswith(line)


@pytest.mark.parametrize(("first", "second"), list(product(BUILDS, repeat=2)))
def test_each_key_appears_once_in_a_builds_file(file, first, second):
    assert (deploy(file, first), deploy(file, second)) == (0, 0)
    keys = re.findall(r"MASTERMIND_\w+", file.read_text())
    assert keys == re.findall(r"MASTERMIND_\w+", firmware_files()["settings.toml"].decode())
    assert meaning(file.read_bytes()) == meaning(BUILDS[second])


def test_a_comment_that_a_line_further_down_overrides_is_removed(file):
    file.write_bytes(firmware_files()["settings.toml"] + BUILDS["keypad"])
    deploy(file, "keypad")
    assert file.read_text().count("MASTERMIND_LAYOUT") == 1


def test_a_damaged_file_is_refused(file, capsys):
    file.write_bytes(MINE.encode("utf-16")[:-1])
    before = stamps(file.parent)
    assert deploy(file, "pcb") == 2
    assert "settings.toml is damaged" in capsys.readouterr().err
    assert stamps(file.parent) == before


def test_a_bundle_takes_a_build_and_keeps_it(tmp_path):
    for target, options in product(("out", "out.zip"), (["--build", "pcb"], [])):
        assert main(["bundle", str(tmp_path / target), "--source", *options]) == 0
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        data = archive.read("settings.toml")
    assert data == (tmp_path / "out" / "settings.toml").read_bytes()
    assert b"# MASTERMIND_BRIGHTNESS" in data
    assert meaning(data) == meaning(BUILDS["pcb"])


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_settings_file_replaces_the_drives_own_which_is_in_the_copy(file, codec):
    file.write_bytes(b"OLD = 1")
    mine = file.with_name("mine.toml")
    mine.write_bytes(MINE.encode(codec))
    assert main(["deploy", str(file.parent), "--settings", str(mine)]) == 0
    assert file.read_bytes() == MINE.encode()
    assert [copy["settings.toml"] for copy in copies()] == [b"OLD = 1"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK\x03\x04", "not text"), (b"#" * 20_000, "too large"), (None, "cannot read")],
    ids=["zip", "large", "missing"],
)
def test_what_is_no_settings_file_is_refused(file, data, cause, capsys):
    mine = file.with_name("mine.toml")
    if data:
        mine.write_bytes(data)
    before = stamps(file.parent)
    assert main(["deploy", str(file.parent), "--settings", str(mine)]) == 2
    assert cause in capsys.readouterr().err
    assert stamps(file.parent) == before
