"""The files of the CIRCUITPY drive, as source or compiled.

Source goes in mastermind/ and lib/, and compiled modules in mpy/. Each kind has a code.py that
imports only that kind, so whichever was copied last runs, whatever else is on the drive.
"""

from __future__ import annotations

import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path, PurePosixPath

import mastermind
from host_sim.drive.compile import CannotCompile, Compiler, find_compiler
from host_sim.drive.slim import slim
from host_sim.drive.version import CircuitPython

Files = dict[str, bytes]  # Each file's bytes by its path on the drive, with code.py last.

SETTINGS, CODE = "settings.toml", "code.py"
COMPILED_FOLDER = "mpy"  # on_board/use_compiled.py has this name too.
SOURCE_PACKAGE, COMPILED_PACKAGE = "mastermind", f"{COMPILED_FOLDER}/mastermind"
FIRMWARE = Path(mastermind.__file__).parent
_SMALL_DRIVE_BYTES = 600_000  # Only a Pico W has less.
_LARGE_BOOK_BYTES = 8000
_ON_BOARD = Path(__file__).with_name("on_board")
_WRONG_FORMAT = "wrong_format.py"
_LIBRARIES = {
    "neopixel": "adafruit-circuitpython-neopixel",
    "adafruit_pixelbuf": "adafruit-circuitpython-pixelbuf",
    "adafruit_debouncer": "adafruit-circuitpython-debouncer",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
}
_CODE_OF_RELEASE_1_0 = b'''\
"""Pico Mastermind. CircuitPython runs this file at power-on."""
from mastermind.devices.heap import claim_heap
claim_heap()
from mastermind.main import run  # noqa: E402
run()
'''


@dataclass(frozen=True)
class Form:
    """--source and --compiler."""

    source: bool = False
    compiler: Path | None = None

    def files_for(
        self, board: CircuitPython | None, drive_bytes: int | None = None
    ) -> tuple[Files, list[str]]:
        """The files, and a line for each way in which they are not what was asked for.

        Raises SyntaxError if the firmware has one.
        """
        _check_syntax()
        notes = []
        if not self.source:
            try:
                return compiled_files(find_compiler(board, self.compiler)), []
            except CannotCompile as reason:
                notes.append(f"Writing source, which starts more slowly: {reason}.")
        files = source_files()
        if drive_bytes is not None and drive_bytes < _SMALL_DRIVE_BYTES:
            large = [n for n in files if n.endswith(".book") and len(files[n]) > _LARGE_BOOK_BYTES]
            files = {name: data for name, data in files.items() if name not in large}
            sizes = ", ".join(PurePosixPath(name).stem for name in large)
            notes.append(f"To fit this drive, source leaves out the books for {sizes}.")
        return files, notes


def drive_root() -> Path:
    """The folder with code.py, settings.toml and builds/. A wheel and a checkout differ."""
    in_wheel = FIRMWARE.with_name("host_sim") / "drive_root"
    return in_wheel if in_wheel.is_dir() else FIRMWARE.parent


def other_firmware() -> list[str]:
    """A warning, if the person is in a checkout that is not the one in use."""
    here = Path("firmware", SOURCE_PACKAGE)
    if not here.is_dir() or here.resolve() == FIRMWARE.resolve():
        return []
    return [
        f"Warning: this uses the firmware in {FIRMWARE}, not the one in {here}. "
        f"To use your edits, run: {sys.executable} -m pip install -e ."
    ]


def source_files() -> Files:
    return dict(_read_source())


def compiled_files(compiler: Compiler) -> Files:
    files = Files()
    for name, data in (source_files() | slimmed_modules()).items():
        path = PurePosixPath(name.removeprefix("lib/"))
        if path.suffix == ".py" and name != CODE:
            module = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
            compiled = _compiled(compiler, module, name, data)
            files[f"{COMPILED_FOLDER}/{path.with_suffix('.mpy')}"] = compiled
        elif name.startswith(f"{SOURCE_PACKAGE}/"):  # A module finds its data by its own path.
            files[f"{COMPILED_FOLDER}/{name}"] = data
        elif name != CODE:
            files[name] = data
    files[f"{COMPILED_FOLDER}/{_WRONG_FORMAT}"] = (_ON_BOARD / _WRONG_FORMAT).read_bytes()
    files[CODE] = _code_for_compiled()
    return files


def slimmed_modules() -> Files:
    """The game's own modules, as the compiler is given them."""
    return {
        name: slim(data)
        for name, data in _read_source().items()
        if name.startswith(f"{SOURCE_PACKAGE}/") and name.endswith(".py")
    }


def is_our_code(code: bytes) -> bool:
    """Is this a code.py that we ship or once shipped, whatever an editor did to its line ends?"""
    ours = (_read_source()[CODE], _code_for_compiled(), _CODE_OF_RELEASE_1_0)
    return code.split() in [each.split() for each in ours]


@cache
def _compiled(compiler: Compiler, module: str, name: str, source: bytes) -> bytes:
    try:
        return compiler.compile(module, source)
    except SyntaxError as error:
        error.filename = str(_path_of(name))
        raise


def _path_of(name: str) -> Path:
    return (drive_root() if name == CODE else FIRMWARE.parent) / name


@cache
def _check_syntax() -> None:
    """CPython words a mistake best, but only the compiler knows what CircuitPython lacks."""
    for name, data in _read_source().items():
        if name.endswith(".py"):
            compile(data, _path_of(name), "exec", dont_inherit=True)
    with suppress(CannotCompile):
        compiler = find_compiler()
        _compiled(compiler, "code", CODE, _read_source()[CODE])
        compiled_files(compiler)


def _code_for_compiled() -> bytes:
    return (_ON_BOARD / "use_compiled.py").read_bytes() + b"\n" + _read_source()[CODE]


@cache
def _read_source() -> Files:
    files = {}
    for module, name in _LIBRARIES.items():
        library = metadata.distribution(name)
        files[f"lib/{module}.py"] = Path(str(library.locate_file(f"{module}.py"))).read_bytes()
        licence = next(file for file in library.files or () if file.name.startswith("LICENSE"))
        files[f"lib/licenses/{module}.txt"] = licence.read_binary()
    for path in sorted(FIRMWARE.rglob("*")):
        if path.suffix in (".py", ".txt", ".book"):
            files[path.relative_to(FIRMWARE.parent).as_posix()] = path.read_bytes()
    for name in (SETTINGS, CODE):
        files[name] = (drive_root() / name).read_bytes()
    return files
