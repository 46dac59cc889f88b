"""`bundle` never loses a file that was in its way."""

import io
import zipfile
from pathlib import Path

import pytest

from host_sim.cli import main
from host_sim.drive import update
from tests.drive.drives import copies, game, put, read


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pack(files):
    with zipfile.ZipFile("out.zip", "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)


def unpack(file="out.zip"):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def refused(target, capsys):
    before = read(Path())
    assert main(["bundle", target]) == 2
    assert read(Path()) == before
    return capsys.readouterr().err


def test_only_what_is_replaced_in_a_folder_is_copied_and_the_persons_files_are_named(capsys):
    assert main(["bundle", "out", "--source"]) == 0
    assert (read(Path("out")), copies()) == (game(source=True), [])
    inside = {"mastermind/main.py": b"my edit", "mastermind/mine.py": b"mine"}
    outside = {"lib/neopixel.py": b"mine", "films/long.mp4": b"mine"}
    put(Path("out"), inside | outside)
    assert main(["bundle", "out"]) == 0
    assert read(Path("out")) == game() | outside
    assert copies() == [game(source=True) | inside]
    said = capsys.readouterr().out
    assert [word for word in said.split() if word.startswith("mastermind/")] == [*inside][::-1]


def test_a_bundle_has_settings_only_if_they_are_asked_for_and_then_keeps_them():
    Path("mine.toml").write_text("A = 1")
    for options, settings in (([], None), (["--settings", "mine.toml"], b"A = 1"), ([], b"A = 1")):
        assert [main(["bundle", target, *options]) for target in ("out", "out.zip")] == [0, 0]
        assert read(Path("out")).get("settings.toml") == unpack().get("settings.toml") == settings


@pytest.mark.parametrize("name", ["code.py", "code.txt", "mastermind/README.md", "mpy/notes.txt"])
def test_a_folder_with_another_program_is_refused(name, capsys):
    put(Path("out"), {name: b"mine"})
    assert "another program" in refused("out", capsys)


def test_the_projects_own_source_is_refused(capsys, monkeypatch):
    put(Path("firmware"), game(source=True))
    monkeypatch.setattr(update, "FIRMWARE", Path("firmware/mastermind"))
    assert "project's own source" in refused("firmware", capsys)


def test_a_folder_whose_name_ends_in_uf2_or_zip_is_refused(capsys):
    for name in ("out.uf2", "out.zip"):
        put(Path(name), game())
        assert name in refused(name, capsys)


@pytest.mark.parametrize("files", [{}, {"notes.txt": b"mine"}, {"code.py": b"mine"}])
def test_a_zip_file_that_is_no_bundle_is_refused(files, capsys):
    pack(files)
    assert "not a bundle" in refused("out.zip", capsys)


def test_text_and_a_damaged_zip_file_are_refused(capsys):
    main(["bundle", "out.zip"])
    whole = Path("out.zip").read_bytes()
    for data in (b"my notes", whole[:-100], whole[:200] + bytes(100) + whole[300:]):
        Path("out.zip").write_bytes(data)
        assert "not a bundle" in refused("out.zip", capsys)


def test_a_zip_file_is_updated_as_a_folder_is(capsys):
    outside = {"notes.txt": b"mine", "settings.toml": b"A = 1"}
    old = game(source=True) | outside | {"mastermind/mine.py": b"mine", ".mastermind-files": b""}
    pack(old)
    for _ in range(2):
        assert main(["bundle", "out.zip"]) == 0
    assert unpack() == game() | outside
    assert list(unpack())[-1] == "code.py"
    assert [unpack(io.BytesIO(copy["out.zip"])) for copy in copies()] == [old]
    assert "  mastermind/mine.py" in capsys.readouterr().out
