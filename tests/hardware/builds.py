"""What the firmware and the guides say about each build."""

import tomllib

from hardware.drawings.manifest import HARDWARE, JOBS, WORDING, stale
from tests.builds import BUILDS
from tests.programs import lacking


def settings_of(build):
    return tomllib.loads(BUILDS[build].decode())


def guide(name):
    return (HARDWARE / name).read_text(encoding="utf-8")


def skip_if_it_cannot_be_reworded(job):
    """A maker who changes only the words need not install OpenSCAD or KiCad."""
    program = JOBS[job].program
    if program and not program.is_installed() and stale(HARDWARE, job) == [WORDING]:
        lacking(f"{job}: still has the old words, as it {program.need}")


def physical(pin):
    """Worked out apart from the drawing's table: pins 3, 8, 13 and every fifth after are ground."""
    if pin == "GP28":
        return 34
    return [number for number in range(1, 30) if number % 5 != 3][int(pin[2:])]


def pico(pin):
    return f"Pico.{physical(pin)}.{pin}"
