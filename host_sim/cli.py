"""The `mastermind` command. Each subcommand imports its code late, so that all start quickly."""

from __future__ import annotations

import argparse
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import permutations
from pathlib import Path
from typing import TYPE_CHECKING, Any

import mastermind
from host_sim.errors import UserError, run_command

if TYPE_CHECKING:
    from host_sim.drive.options import DriveOptions
    from host_sim.simulator.start import Options

_KILLED_BY_SIGNAL = 128  # A shell adds the signal's number to this.
_BUILDS = ("strip", "keypad", "pcb")  # Each has a file in firmware/builds/.
_SIMULATING = (None, "console", "replay")
# The commands that take each of these options. None is playing.
_BOARD_OPTIONS = {
    "settings": (*_SIMULATING, "bundle", "deploy"),
    "build": (*_SIMULATING, "bundle", "deploy"),
    "nvm": _SIMULATING,
    "seed": _SIMULATING,
}
_OUTPUTS = ("out", "record", "nvm", "target")  # The arguments that name what is written.


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.command and (arguments.terminal or arguments.record):
        parser.error(f"--terminal and --record are for playing, not for {arguments.command}")
    if arguments.command and arguments.board:
        parser.error(f"--board is for playing, not for {arguments.command}")
    for name, commands in _BOARD_OPTIONS.items():
        if getattr(arguments, name) is not None and arguments.command not in commands:
            parser.error(f"--{name} is for the simulator, not for {arguments.command}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    with _signals_exit():
        return run_command(parser.prog, lambda: _run(arguments))


def _run(arguments: Namespace) -> None:
    _refuse_a_file_named_twice(arguments)
    _COMMANDS[arguments.command](arguments)


def _refuse_a_file_named_twice(arguments: Namespace) -> None:
    """What a command writes must not be another file that it reads or writes."""
    named = [
        (name, path)
        for name, value in vars(arguments).items()
        for path in (value if isinstance(value, list) else [value])
        if isinstance(path, Path)
    ]
    for (name, output), (_, other) in permutations(named, 2):
        if name in _OUTPUTS and _is_same_file(output, other):
            twice = "is named twice" if output == other else f"is the same file as {other}"
            raise UserError(f"{output} {twice}, and would be written over; name a new file")


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # It is not there yet. Once it is, its drive may ignore case.
        return os.path.realpath(one).lower() == os.path.realpath(other).lower()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mastermind",
        description="With no command, play in a window, or in the terminal if there is no display.",
    )
    parser.add_argument("--version", action="version", version=f"mastermind {mastermind.VERSION}")
    _add_board_options(parser, None)
    parser.add_argument("--terminal", action="store_true", help="play in the terminal")
    parser.add_argument("--board", action="store_true", help="open the window on the board itself")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write play as a replay script")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        _add_board_options(subparser, name)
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
    bundle = command("bundle", "write the game's files, for copying to a board")
    bundle.add_argument("target", type=Path, metavar="DIR|FILE.zip|FILE.uf2")
    bundle.add_argument(
        "--circuitpython",
        type=Path,
        metavar="STOCK.uf2",
        help="for FILE.uf2, which installs this CircuitPython too, on a bare Pico",
    )
    _add_compiler_options(bundle)
    deploy = command("deploy", "put the firmware on a board")
    deploy.add_argument("drive", type=Path, nargs="?", metavar="DRIVE")
    _add_compiler_options(deploy)
    setup = command("setup", "find a real board's pins and panel by asking, and write its settings")
    setup.add_argument("drive", type=Path, nargs="?", metavar="DRIVE")
    setup.add_argument("--port", metavar="PORT", help="the board's serial port")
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
    solve.add_argument("rows", nargs="*", metavar="GUESS=ANSWER", help="default: ask for them")
    solve.add_argument("--rules", default="4x6", metavar="RULES", help="default: 4x6")
    solve.add_argument("--secret", metavar="CODE", help="also rate each guess")
    solve.add_argument("--strategy", metavar="NAME", help="first, knuth, parts or best (default)")
    solve.add_argument("--list", action="store_true", help="print every code that fits")
    solve.add_argument("--exact", action="store_true", help="search for the optimal guess")
    return parser


def _add_board_options(parser: argparse.ArgumentParser, command: str | None) -> None:
    # A command's own default would overwrite an option that was given before the command.
    default = argparse.SUPPRESS if command else None
    how: dict[str, dict[str, Any]] = {
        "settings": {"type": Path, "metavar": "FILE", "help": "use this settings.toml"},
        "build": {"type": str.lower, "choices": _BUILDS, "help": "put in that build's settings"},
        "nvm": {"type": Path, "metavar": "FILE", "help": "keep the board's memory in this file"},
        "seed": {"type": int, "metavar": "N", "help": "draw the same secrets on every run"},
    }
    for name, commands in _BOARD_OPTIONS.items():
        if command in commands:
            parser.add_argument(f"--{name}", default=default, **how[name])


def _add_compiler_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument(
        "--source", action="store_true", help="write Python that you can edit, not compiled modules"
    )
    group.add_argument(
        "--compiler", type=Path, metavar="PROGRAM", help="compile with Adafruit's own mpy-cross"
    )


def _board_options(arguments: Namespace) -> Options:
    from host_sim.simulator.start import Options

    return Options(arguments.settings, arguments.nvm, arguments.seed, arguments.build)


def _drive_options(arguments: Namespace) -> DriveOptions:
    from host_sim.drive.options import DriveOptions

    return DriveOptions(arguments.source, arguments.compiler, arguments.build, arguments.settings)


def _play(arguments: Namespace) -> None:
    from host_sim.play.command import play

    play(_board_options(arguments), arguments.terminal, arguments.record, arguments.board)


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
    from host_sim.drive.bundle import bundle

    bundle(arguments.target, _drive_options(arguments), arguments.circuitpython)


def _deploy(arguments: Namespace) -> None:
    from host_sim.drive.deploy import deploy

    deploy(arguments.drive, _drive_options(arguments))


def _setup(arguments: Namespace) -> None:
    from host_sim.setup.command import setup

    setup(arguments.drive, arguments.port)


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
    from host_sim.books.command import bench

    bench(arguments.names)


def _solve(arguments: Namespace) -> None:
    from host_sim.solve.command import solve
    from host_sim.solve.question import question_from

    asked = arguments.rules, arguments.secret, arguments.strategy, arguments.exact, arguments.list
    solve(question_from(*asked), arguments.rows)


_COMMANDS: dict[str | None, Callable[[Namespace], None]] = {
    None: _play,
    "console": _console,
    "replay": _replay,
    "web": _web,
    "bundle": _bundle,
    "deploy": _deploy,
    "setup": _setup,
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
