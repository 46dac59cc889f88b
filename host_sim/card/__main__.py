"""`python -m host_sim.card` writes the printable card."""

import sys

from host_sim.errors import needs_extra, run_command


def main() -> None:
    with needs_extra("card"):
        from host_sim.card import command
    command.main()


if __name__ == "__main__":
    sys.exit(run_command("host_sim.card", main))
