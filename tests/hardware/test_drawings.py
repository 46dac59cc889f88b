"""The generated files match their sources."""

import re
import shutil

import pytest

from hardware.drawings import manifest
from hardware.drawings.manifest import HARDWARE
from host_sim.face import labels


@pytest.mark.parametrize("job", manifest.JOBS)
def test_generated_files_are_current(job):
    assert not manifest.stale(HARDWARE, job), "run `python -m hardware.drawings`"


@pytest.fixture
def copy(tmp_path):
    """The hardware folder, with everything recorded as current."""
    folder = shutil.copytree(HARDWARE, tmp_path / "hardware")
    for job in manifest.JOBS:
        manifest.record(folder, job)
    return folder


def stale_jobs(folder):
    return {job for job in manifest.JOBS if manifest.stale(folder, job)}


@pytest.mark.parametrize("job", manifest.JOBS)
def test_every_pattern_of_a_job_finds_a_file(job):
    patterns = manifest.JOBS[job].sources + manifest.JOBS[job].outputs
    assert [pattern for pattern in patterns if not any(HARDWARE.glob(pattern))] == []


def test_a_reworded_label_makes_only_the_lettered_files_stale(copy, monkeypatch):
    monkeypatch.setitem(labels.CONTROLS, "hint", labels.CONTROLS["hint"] + "!")
    assert stale_jobs(copy) == {"faceplate", "template", "lettered parts", "views", "circuit board"}


@pytest.mark.parametrize(
    ("path", "edit", "jobs"),
    [
        (
            "case/dimensions.scad",
            lambda data: data + b"rows = 9;",
            {"geometry", "plain parts", "lettered parts", "views"},
        ),
        ("keypad/stl/grid.stl", lambda data: data[:-50], {"plain parts", "views"}),
        ("drawings/wiring.py", lambda data: data + b"PIXEL_PIN = 10", {"wiring"}),
        ("pcb/_circuit.py", lambda data: data + b" ", {"circuit board"}),
        ("pcb/factory/gerbers.zip", lambda data: data + b" ", {"circuit board"}),
        ("case/template.pdf", None, {"template"}),
        ("case/dimensions.scad", lambda data: re.sub(rb"\r?\n", b"\r\n", data), set()),
    ],
    ids=["source", "output", "schematic", "circuit", "gerbers", "deleted", "line-ends"],
)
def test_a_change_makes_the_right_files_stale(copy, path, edit, jobs):
    if edit:
        (copy / path).write_bytes(edit((copy / path).read_bytes()))
    else:
        (copy / path).unlink()
    assert stale_jobs(copy) == jobs
