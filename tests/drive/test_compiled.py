"""Compiled bundles: when they are written, what they hold, and moving to and from source."""

import shutil
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from host_sim import bundle
from host_sim.cli import main
from host_sim.drive import compile as compiling
from tests import ROOT
from tests.drive.drives import (
    PICO_W_BYTES,
    fat_bytes,
    game,
    holds,
    make_fat,
    new_board,
    put,
    read,
)
from tests.programs import lacking

needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="the compiler is a shell script")


@pytest.fixture(scope="module")
def compiled():
    return game()


@pytest.fixture
def drive(tmp_path):
    drive = new_board(tmp_path / "CIRCUITPY")
    (drive / "code.py").unlink()
    return drive


def run(*arguments):
    assert main([str(argument) for argument in arguments]) == 0


def fake_compiler(folder, script):
    """It is called as: PROGRAM -s MODULE -o OUTPUT SOURCE."""
    program = folder / "mpy-cross"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return program


def test_every_module_is_compiled_and_its_data_stays_beside_it(compiled):
    for name, data in bundle.contents().items():
        if name.endswith(".py") and name != "code.py":
            assert compiled[f"mpy/{name.removeprefix('lib/')[:-3]}.mpy"][:2] == b"C\x06"
        elif name.startswith("mastermind/"):
            assert compiled[f"mpy/{name}"] == data
    assert [name for name in compiled if name.endswith(".py")] == ["mpy/wrong_format.py", "code.py"]


@pytest.mark.parametrize("command", ["bundle", "deploy"])
def test_both_commands_compile_unless_asked_for_source(command, drive, capsys):
    for source in (False, True, False):
        run(command, drive, *["--source"] * source)
        assert read(drive).keys() - game(source).keys() == {"boot_out.txt", "settings.toml"}
        assert holds(drive, game(source))
        assert not (drive / ("mpy" if source else "mastermind")).exists()
    assert "only in that copy" not in capsys.readouterr().out  # All that went was the game's.


def test_a_pico_w_has_room_for_the_persons_files_beside_the_game(drive, compiled, monkeypatch):
    put(drive, {"mastermind/old.py": bytes(300 * 1024), "photo.jpg": bytes(100 * 1024)})
    make_fat(monkeypatch, drive, PICO_W_BYTES)
    run("deploy", drive)
    assert holds(drive, compiled)
    assert fat_bytes(drive, 512) <= PICO_W_BYTES


@pytest.mark.parametrize("command", ["bundle", "deploy"])
@pytest.mark.parametrize("version", ["9.0.0", "10.3.0-alpha.4", "10.4.0", "11.0.0-alpha.1"])
def test_every_version_from_9_gets_compiled_modules(command, version, compiled, tmp_path):
    (new_board(tmp_path, version) / "code.py").unlink()
    run(command, tmp_path)
    assert holds(tmp_path, compiled)


def test_a_version_with_an_older_format_gets_source(tmp_path, capsys):
    (new_board(tmp_path, "8.2.10") / "code.py").unlink()
    run("bundle", tmp_path)
    assert holds(tmp_path, game(source=True))
    assert "not known to suit CircuitPython 8.2.10" in capsys.readouterr().out


@pytest.mark.parametrize("installed", [None, "1.28.0", compiling.PINNED_VERSION])
def test_without_the_pinned_compiler_source_is_written(installed, drive, monkeypatch, capsys):
    def distribution(name):
        if not installed:
            raise metadata.PackageNotFoundError(name)
        return SimpleNamespace(version=installed, locate_file=lambda name: drive / "missing")

    source = game(source=True)
    monkeypatch.setattr(metadata, "distribution", distribution)
    run("bundle", drive)
    assert holds(drive, source)
    line = capsys.readouterr().out.splitlines()[0]
    assert line.startswith("Writing source")
    assert "mpy-cross" in line


@needs_a_shell
@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("echo Traceback >&2; echo SyntaxError >&2; exit 1", "SyntaxError"),
        ("exit 3", "exit status 3"),
        ("exit 0", "format"),
        (r'printf "M\006" > "$4"', "format"),
        (r'printf "C\005" > "$4"', "format"),
    ],
)
def test_a_compiler_that_fails_gives_source_and_a_reason(script, reason, drive, tmp_path, capsys):
    run("bundle", drive, "--compiler", fake_compiler(tmp_path, script))
    assert holds(drive, game(source=True))
    line = capsys.readouterr().out.splitlines()[0]
    assert reason in line


def test_a_named_compiler_that_is_missing_gives_source_and_a_reason(drive, capsys):
    run("bundle", drive, "--compiler", drive / "missing")
    assert "no compiler at" in capsys.readouterr().out
    assert holds(drive, game(source=True))


@needs_a_shell
def test_a_named_compiler_serves_a_version_that_we_do_not_know(tmp_path, monkeypatch):
    drive = new_board(tmp_path / "CIRCUITPY", "11.0.0")
    fake_compiler(tmp_path, r'printf "C\007$2" > "$4"')
    monkeypatch.chdir(tmp_path)
    run("deploy", drive, "--compiler", "./mpy-cross")
    assert read(drive)["mpy/mastermind/main.mpy"] == b"C\x07mastermind.main"


@pytest.mark.parametrize(
    ("system", "machine", "version", "has_wheel"),
    [
        ("linux", "x86_64", "#1 SMP Debian", True),
        ("linux", "aarch64", "#1 SMP Debian", True),
        ("linux", "armv6l", "#1 SMP Raspbian", False),
        ("linux", "riscv64", "#1 SMP Debian", False),
        ("linux", "x86_64", "#1-Alpine SMP", False),
        ("darwin", "arm64", "Darwin Kernel Version 23.1.0", True),
        ("darwin", "x86_64", "Darwin Kernel Version 19.6.0", False),
        ("win32", "AMD64", "10.0.22631", True),
        ("win32", "ARM64", "10.0.22631", False),
        ("freebsd14", "amd64", "FreeBSD 14.0", False),
    ],
)
def test_the_compiler_is_required_only_where_it_has_a_wheel(system, machine, version, has_wheel):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    (needed,) = (Requirement(line) for line in project["dependencies"] if "mpy-cross" in line)
    assert str(needed.specifier) == f"=={compiling.PINNED_VERSION}"
    laptop = {"sys_platform": system, "platform_machine": machine, "platform_version": version}
    assert needed.marker.evaluate(laptop) == has_wheel


# Runs code.py with a board whose LED prints its changes, and stops it after five seconds of sleep.
STUB_BOARD = """
import sys
class Stub: pass
class Led:
    def __init__(self, pin): pass
    def switch_to_output(self): pass
    def __setattr__(self, name, value): print("LED", value)
def sleep(seconds, slept=[0]):
    slept[0] += seconds
    if slept[0] > 5: sys.exit()
board, digitalio, time = Stub(), Stub(), Stub()
digitalio.DigitalInOut, time.sleep = Led, sleep
if sys.argv[-1] == "led": board.LED = 25
sys.modules.update(board=board, digitalio=digitalio, time=time)
sys.path[:] = ["", "lib"]
import code
"""


def boot(drive, board="led"):
    program = shutil.which("micropython")
    if not program:
        lacking("micropython is not on PATH")
    command = [program, "-c", STUB_BOARD, board]
    done = subprocess.run(command, cwd=drive, capture_output=True, text=True, timeout=60)
    return done.stdout + done.stderr


def for_micropython(module, source):
    return compiling.MICROPYTHON_MARK + compiling.find_compiler().compile(module, source)[1:]


def small_games(compiled):
    """A source bundle and a compiled one, with the real code.py files, that say which they are."""
    main = "import neopixel\ndef run(): print('{} game', neopixel.KIND)\n"
    kinds = {}
    for kind, code in (("source", game(source=True)["code.py"]), ("compiled", compiled["code.py"])):
        files = {
            "mastermind/__init__.py": b"",
            "mastermind/main.py": main.format(kind).encode(),
            "mastermind/lib/neopixel.py": f"KIND = '{kind} library'".encode(),
        }
        if kind == "compiled":
            files = {
                f"mpy/{name.removeprefix('mastermind/lib/')[:-3]}.mpy": for_micropython(
                    Path(name).stem, data
                )
                for name, data in files.items()
            }
        kinds[kind] = files | {"code.py": code}
    return kinds


@pytest.mark.micropython
@pytest.mark.parametrize(("first", "last"), [("source", "compiled"), ("compiled", "source")])
def test_the_kind_that_was_copied_last_by_hand_is_the_one_that_runs(first, last, drive, compiled):
    games = small_games(compiled)
    put(drive, games[first] | dict.fromkeys(("neopixel.py", "lib/neopixel.py"), b"KIND = 'mine'"))
    assert boot(drive) == f"{first} game {first} library\n"
    put(drive, games[last])
    said = boot(drive)
    assert said.endswith(f"{last} game {last} library\n")
    assert ("mastermind/ is not used" in said) == (last == "compiled")


@pytest.mark.micropython
@pytest.mark.parametrize("board", ["led", "plain"])
def test_modules_of_another_format_make_the_board_ask_for_a_deploy(board, drive, compiled):
    put(drive, compiled)  # To MicroPython, CircuitPython's mark is another format.
    said = boot(drive, board)
    assert said.count("deploy with --source or --compiler\n") > 1
    assert ("LED True\nLED False\nLED True" in said) == (board == "led")


@pytest.mark.micropython
def test_a_bug_in_compiled_code_gets_a_traceback_that_names_its_line(drive, compiled):
    bug = for_micropython("mastermind.main", b"def run():\n    raise ValueError('a bug')")
    put(drive, small_games(compiled)["compiled"] | {"mpy/mastermind/main.mpy": bug})
    said = boot(drive)
    assert '"mastermind.main", line 2, in run\nValueError: a bug' in said
    assert "deploy with" not in said
