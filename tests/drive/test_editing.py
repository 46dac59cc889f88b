"""From a maker's edit to the board."""

import os
import shutil
import subprocess
import sys

import pytest

from host_sim.cli import main
from tests import ROOT
from tests.drive.drives import command_line, new_board, read


@pytest.fixture
def drive(tmp_path):
    return new_board(tmp_path / "CIRCUITPY")


def run(folder, firmware, command):
    """Run with the `mastermind` package that is in this folder."""
    path = {"PYTHONPATH": os.pathsep.join([str(firmware), str(ROOT)])}
    return subprocess.run(
        command, cwd=folder, env=os.environ | path, capture_output=True, text=True
    )


@pytest.mark.parametrize("form", [[], ["--source"]], ids=["compiled", "source"])
@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("mastermind/ui/tunes.py", "def broken(:"),
        ("mastermind/config/settings.py", "  indented = 1"),  # The laptop imports this one itself.
        ("mastermind/ui/tunes.py", "both = [*WIN, *LOSS]"),  # Only CircuitPython refuses this.
        ("code.py", "both = [*(), *()]"),
    ],
)
def test_a_syntax_error_is_one_line_and_changes_nothing(file, line, form, drive, tmp_path):
    firmware = shutil.copytree(ROOT / "firmware", tmp_path / "firmware")
    edited = firmware / file
    number = edited.read_text().count("\n") + 1
    edited.write_text(edited.read_text() + line + "\n")
    before = read(drive)
    done = run(tmp_path, firmware, command_line("deploy", drive, *form))
    (error,) = done.stderr.splitlines()
    assert f"{edited}, line {number}:" in error
    assert (done.returncode, read(drive)) == (2, before)


def test_an_edit_reaches_the_board_and_deploy_says_where_it_came_from(drive, tmp_path):
    firmware = shutil.copytree(ROOT / "firmware", tmp_path / "firmware")
    edited = firmware / "mastermind/ui/tunes.py"
    edited.write_text(edited.read_text() + "MY_TUNE = (440, 100)\n")
    said = run(tmp_path, firmware, command_line("deploy", drive)).stdout
    assert b"MY_TUNE" in read(drive)["mpy/mastermind/ui/tunes.mpy"]
    assert f"Using the firmware in {firmware / 'mastermind'}" in said


def test_an_installed_copy_works_from_the_checkout_and_says_that_it_is_in_use(drive, tmp_path):
    installed = tmp_path / "site-packages"  # As a wheel lays it out.
    shutil.copytree(ROOT / "firmware", installed / "host_sim/drive_root")
    (installed / "host_sim/drive_root/mastermind").rename(installed / "mastermind")
    program = "from host_sim.board import SimulatedBoard; SimulatedBoard().settle()"
    assert run(ROOT, installed, [sys.executable, "-c", program]).stderr == ""
    said = run(ROOT, installed, command_line("deploy", drive, "--source")).stdout
    assert f"this uses the firmware in {installed / 'mastermind'}" in said


@pytest.mark.parametrize(
    ("line", "warning"),
    [('MASTERMIND_LAYOUT = "60x1"', "Cut 7 rows of 8"), ('MASTERMIND_PIXEL_PIN = "GP40"', "GP40")],
)
def test_deploy_gives_the_firmwares_own_warnings_at_once(line, warning, drive, capsys):
    (drive / "settings.toml").write_text(line)
    assert main(["deploy", str(drive), "--source"]) == 0
    said = capsys.readouterr().out
    assert said.count(warning) >= 1
    assert said.count("Warning: MASTERMIND_") == 1
    assert "stay off" in said
