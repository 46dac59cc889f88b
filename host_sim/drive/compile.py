"""Compiles Python source to CircuitPython's .mpy format.

Adafruit's compiler is not a Python package, so the default is MicroPython's, at a pinned version.
For code without `async`, the two write the same bytes except for the first.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from host_sim.drive.circuitpython import CircuitPython
from host_sim.errors import UserError

PINNED_VERSION = "1.27.0.post2"  # Of the mpy-cross package. pyproject.toml asks for the same.
# An .mpy file begins with a letter for the Python that it is for, and then its format's number.
CIRCUITPYTHON_MARK, MICROPYTHON_MARK = b"C", b"M"
_FORMAT = bytes([6])
_OLDEST_WITH_FORMAT, _NEWEST_WITH_FORMAT = (9, 0), (10, 3)
_TIMEOUT_S = 30


class CannotCompile(UserError):
    """The message says why, in one line."""


@dataclass(frozen=True)
class Compiler:
    program: str
    header: bytes  # What its output must begin with.

    def compile(self, module: str, source: bytes) -> bytes:
        """Tracebacks give `module`, the dotted name, in place of a file name.

        The board already holds that string for the import, so it takes no more of the heap.
        """
        with tempfile.TemporaryDirectory() as folder:
            given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
            given.write_bytes(source)
            self._run(module, ["-s", module, "-o", str(made), str(given)])
            data = made.read_bytes() if made.is_file() else b""
        if not data.startswith(self.header):
            raise CannotCompile(f"{self.program} does not write this CircuitPython's .mpy format")
        return CIRCUITPYTHON_MARK + data[1:]

    def _run(self, module: str, arguments: list[str]) -> None:
        try:
            done = subprocess.run(
                [self.program, *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_TIMEOUT_S,
            )
        except OSError as error:
            raise CannotCompile(f"cannot run {self.program}: {error.strerror}") from error
        except subprocess.TimeoutExpired as error:
            raise CannotCompile(f"{self.program} did not finish in {_TIMEOUT_S} s") from error
        if mistake := re.search(r"line (\d+).*\n(?:Syntax|Indentation)Error: (.*)", done.stderr):
            words = f"{mistake[2]}, as CircuitPython reads it"
            raise SyntaxError(words, (module, int(mistake[1]), None, None))
        if done.returncode:
            said = " ".join(done.stderr.split()) or f"exit status {done.returncode}"
            raise CannotCompile(f"the compiler failed on {module}: {said}")


def find_compiler(board: CircuitPython | None = None, adafruits: Path | None = None) -> Compiler:
    """A later CircuitPython is taken to keep the format. If it does not, the board says so."""
    known = not board or _OLDEST_WITH_FORMAT <= board.version[:2] <= _NEWEST_WITH_FORMAT
    if adafruits:
        # Path drops a leading "./", so a file here must be tried before the search path.
        program = str(adafruits.absolute()) if adafruits.is_file() else shutil.which(adafruits)
        if not program:
            raise CannotCompile(f"there is no compiler at {adafruits}")
        return Compiler(program, CIRCUITPYTHON_MARK + (_FORMAT if board and known else b""))
    if board and board.version[:2] < _OLDEST_WITH_FORMAT:
        raise CannotCompile(
            f"the compiler is not known to suit CircuitPython {board.name}; "
            "name Adafruit's mpy-cross for that version with --compiler"
        )
    return Compiler(_pinned_program(), MICROPYTHON_MARK + _FORMAT)


def _pinned_program() -> str:
    try:
        package = metadata.distribution("mpy-cross")
    except metadata.PackageNotFoundError:
        raise CannotCompile(
            "the mpy-cross package is not installed; name Adafruit's mpy-cross with --compiler"
        ) from None
    if package.version != PINNED_VERSION:
        raise CannotCompile(f"mpy-cross {package.version} is installed, not {PINNED_VERSION}")
    # Importing the package would end this process if its program were missing.
    for program in Path(str(package.locate_file("mpy_cross"))).glob("mpy-cross*"):
        return str(program)
    raise CannotCompile("the mpy-cross package has lost its program; install it again")
