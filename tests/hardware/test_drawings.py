"""The generated files match their sources."""

import re
import shutil

import pytest

from hardware.drawings import makers, manifest
from hardware.drawings.manifest import HARDWARE
from host_sim.face import labels
from tests.face.reading import add_entries
from tests.hardware import paper
from tests.hardware.builds import skip_if_it_cannot_be_reworded


@pytest.mark.parametrize("job", manifest.JOBS)
def test_generated_files_are_current(job):
    skip_if_it_cannot_be_reworded(job)
    assert not manifest.stale(HARDWARE, job), "run `python -m hardware.drawings`"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """The hardware folder and its sources, with everything recorded as current."""
    top = tmp_path_factory.mktemp("recorded")
    for path in ("hardware", "host_sim/face"):
        shutil.copytree(HARDWARE.parent / path, top / path, ignore=shutil.ignore_patterns("*.pyc"))
    for job in manifest.JOBS:
        manifest.record(top / "hardware", job)
    return top


@pytest.fixture
def copy(recorded, tmp_path):
    return shutil.copytree(recorded, tmp_path / "copy") / "hardware"


def stale_jobs(folder):
    return {job for job in manifest.JOBS if manifest.stale(folder, job)}


@pytest.mark.parametrize("job", manifest.JOBS)
def test_every_pattern_of_a_job_finds_a_file(job):
    patterns = manifest.JOBS[job].sources + manifest.JOBS[job].outputs
    assert [pattern for pattern in patterns if not any(HARDWARE.glob(pattern))] == []


def test_a_reworded_label_makes_only_the_lettered_files_stale(copy, monkeypatch):
    monkeypatch.setitem(labels.CONTROLS, "hint", labels.CONTROLS["hint"] + "!")
    assert stale_jobs(copy) == {"faceplate", "template", "lettered parts", "views", "circuit board"}


def test_a_new_entry_reaches_the_paper_without_openscad_or_kicad(copy, monkeypatch, capsys):
    add_entries(monkeypatch, (3, 9, "metronome"))
    for variable in ("OPENSCAD", "KICAD_CLI"):
        monkeypatch.setenv(variable, str(copy / "absent"))
    makers.make_stale(copy)
    for path in ("keypad/faceplate.pdf", "case/template.pdf"):
        assert "Metronome" in paper.all_words(copy / path)
    skipped = re.findall(r"(.*): skipped, as it needs (\w+)", capsys.readouterr().out)
    needs = {"lettered parts": "OpenSCAD", "views": "OpenSCAD", "circuit board": "KiCad"}
    assert dict(skipped) == needs
    assert stale_jobs(copy) == set(needs)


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
        (
            "../host_sim/face/frames.py",
            lambda data: data + b" ",
            {"faceplate", "template", "lettered parts", "circuit board"},
        ),
        ("case/template.pdf", None, {"template"}),
        ("case/dimensions.scad", lambda data: re.sub(rb"\r?\n", b"\r\n", data), set()),
    ],
    ids=["source", "output", "schematic", "circuit", "gerbers", "frames", "deleted", "line-ends"],
)
def test_a_change_makes_the_right_files_stale(copy, path, edit, jobs):
    if edit:
        (copy / path).write_bytes(edit((copy / path).read_bytes()))
    else:
        (copy / path).unlink()
    assert stale_jobs(copy) == jobs
