"""Remake the schematics, STLs, pictures, paper parts and circuit board that are out of date."""

import argparse
import sys

from hardware.drawings import manifest
from host_sim.errors import needs_extra, run_command


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m hardware.drawings", description=__doc__)
    parser.add_argument("--all", action="store_true", help="remake current files too")
    everything = parser.parse_args().all
    with needs_extra("hardware"):
        from hardware.drawings.makers import make_stale
    make_stale(manifest.HARDWARE, everything)


if __name__ == "__main__":
    sys.exit(run_command("hardware.drawings", main))
