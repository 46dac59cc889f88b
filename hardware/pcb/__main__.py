"""Remake the circuit board's KiCad project, factory files, prints and picture."""

import argparse
import sys

from hardware.drawings import manifest
from host_sim.errors import needs_extra, run_command


def main() -> None:
    argparse.ArgumentParser(prog="python -m hardware.pcb", description=__doc__).parse_args()
    with needs_extra("hardware"):
        from hardware.drawings.makers import make
    make(manifest.HARDWARE, "circuit board")


if __name__ == "__main__":
    sys.exit(run_command("hardware.pcb", main))
