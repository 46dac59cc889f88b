"""`bundle` never loses a file that was in its way."""

import zipfile
from pathlib import Path

import pytest

from host_sim import bundle
from host_sim.cli import main
from host_sim.drive.install import plan
from tests.drive.drives import backups, holds, put, read


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pack(files):
    with zipfile.ZipFile("out.zip", "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)


def unpack():
    with zipfile.ZipFile("out.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def refused(target, capsys):
    before = read(Path())
    assert main(["bundle", target]) == 2
    assert read(Path()) == before
    return capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("lib/neopixel.py", ["--source"]),
        ("mastermind/main.py", ["--source"]),
        ("lib/licenses/neopixel.txt", []),
        ("mpy/neopixel.mpy", []),
    ],
)
def test_a_persons_file_in_the_folder_is_backed_up_and_named(name, options, capsys):
    put(Path("out"), {name: b"mine"})
    assert main(["bundle", "out", *options]) == 0
    assert backups(Path("out")) == {f"1/{name}": b"mine"}
    assert f"Moved {name} to" in capsys.readouterr().out


def test_what_is_not_in_the_way_stays_where_it_is():
    mine = {"lib/neopixel.py": b"mine", "settings.toml": b"A = 1", "mastermind/README": b"a clone"}
    put(Path("out"), mine)
    assert main(["bundle", "out"]) == 0
    assert holds(Path("out"), mine)


def test_a_folder_with_another_program_is_refused(capsys):
    put(Path("out"), {"code.py": b"mine"})
    assert "another program" in refused("out", capsys)


def test_the_projects_own_source_is_refused(capsys, monkeypatch):
    put(Path("firmware"), bundle.contents())
    monkeypatch.setattr(plan, "FIRMWARE", Path("firmware/mastermind"))
    assert "project's own source" in refused("firmware", capsys)


def test_write_bundle_writes_source_unless_told_otherwise():
    bundle.write_bundle(Path("out"))
    assert holds(Path("out"), bundle.contents())


@pytest.mark.parametrize("files", [{}, {"notes.txt": b"mine"}, {"code.py": b"mine"}])
def test_a_zip_file_that_is_no_bundle_is_refused(files, capsys):
    pack(files)
    assert "not a bundle" in refused("out.zip", capsys)


def test_text_and_a_damaged_zip_file_are_refused(capsys):
    bundle.write_bundle(Path("out.zip"))
    whole = Path("out.zip").read_bytes()
    for data in (b"my notes", whole[:-100], whole[:200] + bytes(100) + whole[300:]):
        Path("out.zip").write_bytes(data)
        assert "not a bundle" in refused("out.zip", capsys)


@pytest.mark.parametrize("name", ["notes.txt", "mastermind/main.py"])
def test_a_bundle_that_the_person_changed_is_refused(name, capsys):
    bundle.write_bundle(Path("out.zip"))
    pack(unpack() | {name: b"mine"})
    assert name in refused("out.zip", capsys)


def test_an_earlier_bundle_is_replaced_and_its_settings_are_kept():
    pack(bundle.contents() | {"settings.toml": b"A = 1"})
    for options, module in (([], "mpy/neopixel.mpy"), (["--source"], "lib/neopixel.py")):
        assert main(["bundle", "out.zip", *options]) == 0
        assert [name for name in unpack() if name.endswith(("pixel.py", "pixel.mpy"))] == [module]
        assert unpack()["settings.toml"] == b"A = 1"
