"""One file that installs CircuitPython and the game."""

import io
import re
import zipfile
from pathlib import Path

import pytest

from host_sim.cli import main
from host_sim.play.web.downloads import with_downloads
from mastermind.config.settings import Settings
from tests import ROOT
from tests.drive import stock
from tests.drive.drives import copies, game, put, read

PAGE = (ROOT / "host_sim/play/web/static/pico.html").read_bytes()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stock.write_stock(Path("stock.uf2"))


def write(*options, target="game.uf2"):
    return main(["bundle", target, "--circuitpython", "stock.uf2", *options])


@pytest.mark.parametrize("model", stock.MODELS)
@pytest.mark.parametrize("form", [[], ["--source"]], ids=["compiled", "source"])
def test_it_holds_circuitpython_and_the_drive_and_spares_the_saved_games(model, form, capsys):
    stock.write_stock(Path("stock.uf2"), model)
    assert write("--build", "keypad", *form) == 0
    said = capsys.readouterr().out
    assert "whole drive" in said
    flash, start = stock.flashed(Path("game.uf2").read_bytes(), model), stock.MODELS[model][1]
    assert flash.startswith(stock.program(f"Raspberry Pi {model}"))
    assert flash[start - 4096 : start] == b"\x5a" * 4096
    on_drive, files = stock.file_on_drive(flash, model), game(source=bool(form))
    assert Settings(on_drive("settings.toml")).keypad_keys
    assert ("leaves out the books" in said) == (model == "Pico W" and bool(form))
    for name, data in files.items():
        if not (name.endswith(".book") and Path(name).stem in said):
            assert on_drive(name) == data, name


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a whole UF2"),
        (b"my notes".ljust(512), "not a whole UF2"),
        (stock.uf2_of(stock.program("Raspberry Pi Pico"), stock.RP2040)[:-512], "not a whole UF2"),
        (stock.uf2_of(b"MicroPython".ljust(512), stock.RP2040), "another program"),
        (stock.uf2_of(stock.program("Adafruit Feather RP2040"), stock.RP2040), "Feather RP2040"),
        (stock.uf2_of(stock.program("Raspberry Pi Pico", "8.2.10"), stock.RP2040), "needs 9 or 10"),
        (stock.uf2_of(stock.program("Raspberry Pi Pico W", "9.2.4"), stock.RP2040), "9.2.5"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_circuitpython_for_a_pico_is_refused_by_name(data, cause, capsys):
    Path("stock.uf2").write_bytes(data)
    assert write() == 2
    assert re.search(f"stock.uf2 .*{cause}", capsys.readouterr().err)
    assert not Path("game.uf2").exists()


def test_only_an_earlier_bundle_is_overwritten_and_none_serves_as_stock(capsys):
    assert (write(), write("--build", "pcb")) == (0, 0)
    used = bytearray(Path("game.uf2").read_bytes())
    used[-400] ^= 1
    Path("used.uf2").write_bytes(used)
    Path("notes.uf2").write_text("mine")
    stock.write_stock(Path("another.uf2"))
    before = read(Path())
    for target in ("another.uf2", "used.uf2", "notes.uf2"):
        assert write(target=target) == 2
        assert "left alone" in capsys.readouterr().err
    assert main(["bundle", "new.uf2", "--circuitpython", "game.uf2"]) == 2
    assert "already holds a drive" in capsys.readouterr().err
    assert read(Path()) == before


def test_each_of_the_two_needs_the_other(capsys):
    assert (main(["bundle", "game.uf2"]), write(target="game.zip")) == (2, 2)
    assert capsys.readouterr().err.count("--circuitpython") == 2
    assert list(read(Path())) == ["stock.uf2"]


def test_it_is_not_written_straight_onto_a_bootloader(capsys):
    put(Path("RPI-RP2"), {"INFO_UF2.TXT": b"UF2"})
    assert write(target="RPI-RP2/game.uf2") == 2
    assert "is a bootloader" in capsys.readouterr().err
    assert list(read(Path("RPI-RP2"))) == ["INFO_UF2.TXT"]


@pytest.mark.parametrize("model", stock.MODELS)
def test_it_carries_a_persons_settings_and_keeps_them_when_it_is_made_again(model):
    def settings(model):
        flash = stock.flashed(Path("game.uf2").read_bytes(), model)
        return stock.file_on_drive(flash, model)("settings.toml")

    mine = "# Café, and enough to fill several clusters.\n".encode() * 60 + b"A = 1\n"
    Path("mine.toml").write_bytes(mine)
    stock.write_stock(Path("stock.uf2"), model)
    assert write("--settings", "mine.toml", "--build", "pcb") == 0
    first = settings(model)
    assert first.startswith(mine)
    assert Settings(first).power_pin
    stock.write_stock(Path("stock.uf2"), "Pico")
    assert write() == 0
    assert (settings("Pico"), copies()) == (first, [])


def test_settings_that_others_replace_are_kept_on_the_computer():
    for text in ("A = 1", "B = 2"):
        Path("mine.toml").write_text(text)
        assert write("--settings", "mine.toml") == 0
    assert copies() == [{"settings.toml": b"A = 1"}]


def links_in(offered):
    return re.findall(r'href="([^"]+)"', offered["pico.html"].decode())


def test_the_site_offers_a_file_for_each_board_and_build(monkeypatch):
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://example.org")
    monkeypatch.setenv("GITHUB_REPOSITORY", "a/b")
    offered = with_downloads(PAGE, [Path("stock.uf2"), stock.write_stock(Path("w"), "Pico 2 W")])
    links = links_in(offered)
    assert set(offered) - set(links) == {"pico.html"}
    assert sum(link.endswith(".uf2") for link in links) == 6
    flash = stock.flashed(offered["mastermind-pcb-for-pico-2-w.uf2"], "Pico 2 W")
    assert Settings(stock.file_on_drive(flash, "Pico 2 W")("settings.toml")).power_pin
    guides = [link.partition("/HEAD/")[2] for link in links if "example.org" in link]
    assert [(ROOT / guide).is_file() for guide in guides] == [True] * 3
    assert b"CircuitPython 10.2.1" in offered["licences.txt"]


def test_the_sites_one_zip_has_no_settings_and_each_builds_are_beside_it():
    offered = with_downloads(PAGE, [])
    assert b"one file" not in offered["pico.html"]
    assert set(offered) - set(links_in(offered)) == {"pico.html"}
    (packed,) = (data for name, data in offered.items() if name.endswith(".zip"))
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == game()
        assert "settings.toml" not in archive.namelist()
    assert Settings(offered["settings-keypad.toml"]).keypad_keys
    assert offered["pico.html"].count(b'download="settings.toml"') == 3
