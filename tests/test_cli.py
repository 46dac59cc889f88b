"""The `mastermind` command: its options, its files, and its mistakes."""

import importlib
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import mastermind
from host_sim.cli import main
from host_sim.drive.options import DriveOptions
from host_sim.play import command as play
from host_sim.play.window import display
from host_sim.play.window.app import Window
from tests import ROOT
from tests.drive.drives import read


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(play.platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    Path("guess.txt").write_text("type RRGG")
    Path("show.txt").write_text("type show")
    Path("folder").mkdir()


def test_options_work_before_and_after_the_command(capsys):
    Path("settings.toml").write_text("MASTERMIND_LAYOUT = 8x8")
    options = ["--seed", "4", "--settings", "settings.toml"]
    main([*options, "replay", "guess.txt"])
    before = capsys.readouterr().out
    main(["replay", "guess.txt", *options])
    assert capsys.readouterr().out == before
    assert len(before.splitlines()[-2].strip()) == 8


def test_a_build_gives_its_settings_or_is_put_into_the_persons_own(capsys):
    def shown(*options):
        assert main(["replay", "guess.txt", "--seed", "1", *map(str, options)]) == 0
        return capsys.readouterr().out

    keypad, dim = ROOT / "firmware/builds/keypad.toml", "MASTERMIND_BRIGHTNESS = 20\n"
    Path("mine.toml").write_text(dim + "MASTERMIND_LAYOUT = 8x8")
    Path("both.toml").write_text(dim + keypad.read_text())
    assert shown() != shown("--build", "keypad") == shown("--settings", keypad)
    both = shown("--build", "keypad", "--settings", "mine.toml")
    assert shown("--settings", keypad) != both == shown("--settings", "both.toml")


@pytest.mark.parametrize("how", ["same", "dotted", "symbolic", "hard", "missing"])
@pytest.mark.parametrize(
    "arguments",
    [
        "replay a.gif --out {}",
        "replay a.gif --nvm {}",
        "replay guess.txt --settings a.gif --out {}",
        "replay guess.txt --nvm a.gif --out {}",
        "console --settings a.gif --nvm {}",
        "--settings a.gif --record {}",
        "--nvm a.gif --record {}",
        "bundle {} --settings a.gif",
        "bundle {} --circuitpython a.gif",
    ],
)
def test_an_output_is_never_one_of_the_commands_other_files(capsys, arguments, how):
    if how == "symbolic" and sys.platform == "win32":
        pytest.skip("making a link needs a privilege")
    if how != "missing":
        Path("a.gif").write_text("type RRGG")
    if link := {"symbolic": Path.symlink_to, "hard": Path.hardlink_to}.get(how):
        link(Path("b.gif"), "a.gif")
    other = "b.gif" if link else "a.gif" if how == "same" else "folder/../a.gif"
    before = read(Path())
    assert main(arguments.format(other).split()) == 2
    assert "would be written over" in capsys.readouterr().err
    assert read(Path()) == before


def test_only_an_nvm_file_carries_a_game_over(capsys):
    for options in ([], ["--nvm", "board.nvm"]):
        main(["replay", "guess.txt", *options])
        main(["replay", "show.txt", *options])
        assert ("row RRGG" in capsys.readouterr().out) == bool(options)
    assert [path.name for path in Path().glob("*nvm*")] == ["board.nvm"]


@pytest.mark.parametrize("data", [b"my notes", b"notes...\n".ljust(4096), b"\x89PNG" * 2000])
def test_a_file_that_is_not_an_nvm_image_is_left_alone(capsys, data):
    Path("precious").write_bytes(data)
    assert main(["replay", "guess.txt", "--nvm", "precious"]) == 2
    assert "an nvm image" in capsys.readouterr().err
    assert Path("precious").read_bytes() == data


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay missing.txt", "cannot read missing.txt"),
        ("replay folder", "is a folder"),
        ("replay guess.txt --out board.jpg", ".png or .gif"),
        ("replay guess.txt --out missing/board.png", "cannot write"),
        ("replay guess.txt --settings missing.toml", "cannot read missing.toml"),
        ("replay guess.txt --nvm folder", "is a folder"),
        ("replay guess.txt --nvm missing/board.nvm", "cannot write"),
        ("bundle guess.txt", "cannot write"),
        ("--record guess.txt", "not a recording"),
        ("--record folder", "is a folder"),
        ("--terminal", "mastermind console"),
    ],
)
def test_a_mistake_is_one_line_and_exit_2(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    "arguments",
    ["--seed 1 bundle out", "--record a console", "--seed x", "deploy --source --compiler c"],
)
def test_an_option_that_would_do_nothing_is_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())


def test_the_version_is_the_firmwares(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"mastermind {mastermind.VERSION}\n"


def test_bundle_writes_a_zip():
    assert main(["bundle", "drive.zip"]) == 0
    with zipfile.ZipFile("drive.zip") as archive:
        assert "code.py" in archive.namelist()


@pytest.mark.parametrize(
    ("arguments", "function", "expected"),
    [
        ("connect COM3", "port.connect.connect", ("COM3", False)),
        ("connect --follow", "port.connect.connect", (None, True)),
        ("backup a.nvm", "port.backup.backup", (Path("a.nvm"), None)),
        ("restore a.nvm COM3", "port.backup.restore", (Path("a.nvm"), "COM3")),
        ("deploy", "drive.deploy.deploy", (None, DriveOptions())),
        ("deploy E --source", "drive.deploy.deploy", (Path("E"), DriveOptions(source=True))),
        ("deploy --compiler c", "drive.deploy.deploy", (None, DriveOptions(compiler=Path("c")))),
        ("--build PCB deploy", "drive.deploy.deploy", (None, DriveOptions(build="pcb"))),
        ("books", "books.command.build_books", ([], Path(mastermind.__path__[0], "books"))),
        ("books 3x6 --out b", "books.command.build_books", (["3x6"], Path("b"))),
    ],
)
def test_tools_get_their_arguments(monkeypatch, arguments, function, expected):
    module, _, name = f"host_sim.{function}".rpartition(".")
    calls = []
    monkeypatch.setattr(importlib.import_module(module), name, lambda *given: calls.append(given))
    assert main(arguments.split()) == 0
    assert calls == [expected]


def test_the_window_remembers_across_runs(monkeypatch):
    seen = []

    def guess_once(window):
        window.live.type("show\rRRGG\r")
        window.step(200)
        seen.append(sum(line.startswith("row RRGG") for line in window.live.transcript.lines))

    monkeypatch.setattr(Window, "run", guess_once)
    assert (main([]), main([])) == (0, 0)
    assert seen == [0, 1]


def test_linux_with_no_desktop_has_no_display(monkeypatch):
    monkeypatch.setattr(display.sys, "platform", "linux")
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert not display.available()


@pytest.mark.parametrize(
    ("command", "missing", "extra"),
    [
        ("host_sim.card out", "pypdfium2", "card"),
        ("host_sim.card out", "fpdf", "card"),
        ("hardware.drawings", "fpdf", "hardware"),
        ("hardware.drawings", "schemdraw", "hardware"),
        ("host_sim books 3x6 --out out", "numpy", "books"),
    ],
)
def test_an_optional_part_without_its_extra_names_it_in_one_line(command, missing, extra):
    program = (
        f"import runpy, sys; sys.modules[{missing!r}] = None; sys.path.append({str(ROOT)!r}); "
        "runpy.run_module(sys.argv.pop(1), run_name='__main__')"
    )
    arguments = [sys.executable, "-c", program, *command.split()]
    done = subprocess.run(arguments, capture_output=True, text=True)
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert f'".[{extra}]"' in line
