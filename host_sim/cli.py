"""The `mastermind` command. Each subcommand imports its code late, so that all start quickly."""

from __future__ import annotations

import argparse
import io
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import mastermind
from host_sim.errors import run_command

if TYPE_CHECKING:
    from host_sim.simulator.start import Options

_KILLED_BY_SIGNAL = 128  # A shell adds the signal's number to this.
_BUILDS = ("strip", "keypad", "pcb")  # Each has a file in firmware/builds/.
_SIMULATING = (None, "console", "replay")
_BOARD_OPTIONS = ("settings", "nvm", "seed")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.command and (arguments.terminal or arguments.record):
        parser.error(f"--terminal and --record are for playing, not for {arguments.command}")
    given = [name for name in _BOARD_OPTIONS if getattr(arguments, name) is not None]
    if given and arguments.command not in _SIMULATING:
        parser.error(f"--{given[0]} is for the simulator, not for {arguments.command}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    with _signals_exit():
        return run_command(parser.prog, lambda: _COMMANDS[arguments.command](arguments))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mastermind",
        description="With no command, play in a window, or in the terminal if there is no display.",
    )
    parser.add_argument("--version", action="version", version=f"mastermind {mastermind.VERSION}")
    _add_board_options(parser, None)
    parser.add_argument("--terminal", action="store_true", help="play in the terminal")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write play as a replay script")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        if name in _SIMULATING:
            # A default here would overwrite an option given before the command.
            _add_board_options(subparser, argparse.SUPPRESS)
        return subparser

    command("console", "the firmware's console on standard input and output")
    replay = command("replay", "run a script of presses, waits, typed lines and faults")
    replay.add_argument("script", type=Path, metavar="SCRIPT")
    replay.add_argument(
        "-o", "--out", type=Path, metavar="FILE", help="write a .png of the end or a .gif of it all"
    )
    site = command("web", "play in a browser")
    site.add_argument(
        "--circuitpython",
        type=Path,
        nargs="+",
        action="extend",
        metavar="STOCK.uf2",
        help="also offer one file that installs this CircuitPython and the game",
    )
    web = site.add_mutually_exclusive_group()
    web.add_argument("--out", type=Path, metavar="DIR", help="write the page as a static site")
    web.add_argument("--port", type=int, metavar="N", help="serve it on this port")
    bundle = command("bundle", "write the complete contents of the CIRCUITPY drive")
    bundle.add_argument("target", type=Path, metavar="DIR|FILE.zip|FILE.uf2")
    bundle.add_argument(
        "--circuitpython",
        type=Path,
        metavar="STOCK.uf2",
        help="for FILE.uf2, which installs this too and replaces the whole drive; deploy upgrades",
    )
    _add_form_options(bundle)
    deploy = command("deploy", "put the firmware on a board")
    deploy.add_argument("drive", type=Path, nargs="?", metavar="DRIVE")
    _add_form_options(deploy)
    connect = command("connect", "open a real board's console")
    connect.add_argument("port", nargs="?", metavar="PORT")
    connect.add_argument("--follow", action="store_true", help="say in words what the lights show")
    for name, summary in (
        ("backup", "save a real board's memory, as the file that --nvm and the page take"),
        ("restore", "put such a file on a real board, after saving what was there beside it"),
    ):
        memory = command(name, summary)
        memory.add_argument("file", type=Path, metavar="FILE")
        memory.add_argument("port", nargs="?", metavar="PORT")
    books = command("books", "build the strategy books")
    books.add_argument("names", nargs="*", metavar="NAME")
    shipped = Path(mastermind.__file__).with_name("books")
    books.add_argument(
        "--out", type=Path, default=shipped, metavar="DIR", help="default: the firmware's own"
    )
    bench = command("bench", "print how many guesses the solver takes")
    bench.add_argument("names", nargs="*", metavar="RULES", help='such as 3x8 or "4x6 positional"')
    solve = command("solve", "say what is left and what to play, after rows played on any board")
    solve.add_argument("rows", nargs="*", metavar="GUESS=ANSWER", help="default: standard input")
    solve.add_argument("--rules", default="4x6", metavar="RULES", help="default: 4x6")
    solve.add_argument("--secret", metavar="CODE", help="also rate each guess")
    solve.add_argument("--exact", action="store_true", help="search for the optimal guess")
    return parser


def _add_board_options(parser: argparse.ArgumentParser, default: str | None) -> None:
    for name, kind, metavar, summary in (
        ("--settings", Path, "FILE", "the board's settings.toml"),
        ("--nvm", Path, "FILE", "keep the board's memory in this file"),
        ("--seed", int, "N", "draw the same secrets on every run"),
    ):
        parser.add_argument(name, type=kind, metavar=metavar, default=default, help=summary)


def _add_form_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--build", type=str.lower, choices=_BUILDS, help="also write that build's settings"
    )
    group = parser.add_mutually_exclusive_group()
    group.add_argument(
        "--source", action="store_true", help="write Python that you can edit, not compiled modules"
    )
    group.add_argument(
        "--compiler", type=Path, metavar="PROGRAM", help="compile with Adafruit's own mpy-cross"
    )


def _board_options(arguments: Namespace) -> Options:
    from host_sim.simulator.start import Options

    return Options(*(getattr(arguments, name) for name in _BOARD_OPTIONS))


def _play(arguments: Namespace) -> None:
    from host_sim.play.command import play

    play(_board_options(arguments), arguments.terminal, arguments.record)


def _console(arguments: Namespace) -> None:
    from host_sim.play.console import run_console

    run_console(_board_options(arguments))


def _replay(arguments: Namespace) -> None:
    from host_sim.replay.command import replay

    replay(arguments.script, _board_options(arguments), arguments.out)


def _web(arguments: Namespace) -> None:
    from host_sim.play.web.command import web

    web(arguments.out, arguments.port, arguments.circuitpython or [])


def _bundle(arguments: Namespace) -> None:
    from host_sim.drive.bundle_command import bundle
    from host_sim.drive.contents import Form

    form = Form(arguments.source, arguments.compiler)
    bundle(arguments.target, form, arguments.build, arguments.circuitpython)


def _deploy(arguments: Namespace) -> None:
    from host_sim.drive.contents import Form
    from host_sim.drive.deploy import deploy

    deploy(arguments.drive, Form(arguments.source, arguments.compiler), arguments.build)


def _connect(arguments: Namespace) -> None:
    from host_sim.port.connect import connect

    connect(arguments.port, arguments.follow)


def _backup(arguments: Namespace) -> None:
    from host_sim.port.backup import backup

    backup(arguments.file, arguments.port)


def _restore(arguments: Namespace) -> None:
    from host_sim.port.backup import restore

    restore(arguments.file, arguments.port)


def _books(arguments: Namespace) -> None:
    from host_sim.books.command import build_books

    build_books(arguments.names, arguments.out)


def _bench(arguments: Namespace) -> None:
    from host_sim.books.strength import print_strength

    print_strength(arguments.names)


def _solve(arguments: Namespace) -> None:
    from host_sim.solve.command import solve

    solve(arguments.rows, arguments.rules, arguments.secret, arguments.exact)


_COMMANDS: dict[str | None, Callable[[Namespace], None]] = {
    None: _play,
    "console": _console,
    "replay": _replay,
    "web": _web,
    "bundle": _bundle,
    "deploy": _deploy,
    "connect": _connect,
    "backup": _backup,
    "restore": _restore,
    "books": _books,
    "bench": _bench,
    "solve": _solve,
}


@contextmanager
def _signals_exit() -> Iterator[None]:
    """Turn Ctrl-C and `kill` into SystemExit, so that files are saved on the way out.

    KeyboardInterrupt would not do: the firmware would take it for Ctrl-C on its own console.
    """
    before = {
        number: signal.signal(number, lambda number, _: sys.exit(_KILLED_BY_SIGNAL + number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
