"""The game's files on the CIRCUITPY drive, as source or compiled.

Source goes in mastermind/ and compiled modules in mpy/, each with the libraries that it needs. Each
kind has a code.py that imports only that kind, so whichever was copied last runs.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path, PurePosixPath

import mastermind
from host_sim.drive.compile import CannotCompile, Compiler, find_compiler
from host_sim.drive.slim import slim
from host_sim.output import say

Files = dict[str, bytes]  # Each file's bytes by its path on the drive.

SETTINGS, CODE = "settings.toml", "code.py"
SOURCE_FOLDER, COMPILED_FOLDER = "mastermind", "mpy"  # The programs in on_board/ name them too.
FIRMWARE = Path(mastermind.__file__).parent
_ON_BOARD = Path(__file__).with_name("on_board")
_LIBRARIES = {
    "neopixel": "adafruit-circuitpython-neopixel",
    "adafruit_pixelbuf": "adafruit-circuitpython-pixelbuf",
    "adafruit_debouncer": "adafruit-circuitpython-debouncer",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
}


def drive_root() -> Path:
    """The folder with code.py, settings.toml and builds/. A wheel and a checkout differ."""
    in_wheel = FIRMWARE.with_name("host_sim") / "drive_root"
    return in_wheel if in_wheel.is_dir() else FIRMWARE.parent


def other_firmware() -> list[str]:
    """A warning, if the person is in a checkout that is not the one in use."""
    here = Path("firmware", SOURCE_FOLDER)
    if not here.is_dir() or here.resolve() == FIRMWARE.resolve():
        return []
    return [
        f"Warning: this uses the firmware in {FIRMWARE}, not the one in {here}. "
        f"To use your edits, run: {sys.executable} -m pip install -e ."
    ]


@cache
def firmware_files() -> Files:
    """The firmware as it was written, with its libraries in lib/."""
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


def source_files() -> Files:
    files = {
        f"{SOURCE_FOLDER}/{name.removeprefix(f'{SOURCE_FOLDER}/')}": data
        for name, data in firmware_files().items()
        if name not in (SETTINGS, CODE)
    }
    return files | {CODE: _code_after("use_source.py")}


@cache
def compiled_files(compiler: Compiler) -> Files:
    files = Files()
    for target, name in compiled_names().items():
        data = firmware_files()[name]
        if name.endswith(".py"):
            data = _compiled(compiler, name, data if name.startswith("lib/") else slim(data))
        files[target] = data
    return files | compiled_starters()


def compiled_starters() -> Files:
    """The two files of the compiled game that stay source, so that any CircuitPython runs them."""
    return {
        f"{COMPILED_FOLDER}/wrong_format.py": (_ON_BOARD / "wrong_format.py").read_bytes(),
        CODE: _code_after("use_compiled.py"),
    }


def compiled_names() -> dict[str, str]:
    """Each of the firmware's files, by its name in the compiled game."""
    return {
        f"{COMPILED_FOLDER}/{name.removeprefix('lib/')}".replace(".py", ".mpy"): name
        for name in firmware_files()
        if name not in (SETTINGS, CODE)
    }


def trimmed_to_fit(files: Files, fits: Callable[[Files], bool]) -> Files:
    """Source is too large for a Pico W, so its largest books go, if that is enough."""
    books = [name for name in files if name.startswith(f"{SOURCE_FOLDER}/books/")]
    books.sort(key=lambda name: len(files[name]), reverse=True)
    for count in range(len(books) + 1):
        kept = {name: data for name, data in files.items() if name not in books[:count]}
        if fits(kept):
            if count:
                sizes = ", ".join(sorted(PurePosixPath(name).stem for name in books[:count]))
                say(f"To fit this drive, source leaves out the books for {sizes}.")
            return kept
    return files


@cache
def check_syntax() -> None:
    """Raises SyntaxError. CPython words it best, but only the compiler knows what a board lacks."""
    for name, data in firmware_files().items():
        if name.endswith(".py"):
            compile(data, _path_of(name), "exec", dont_inherit=True)
    with suppress(CannotCompile):
        compiler = find_compiler()
        _compiled(compiler, CODE, firmware_files()[CODE])
        compiled_files(compiler)


def _compiled(compiler: Compiler, name: str, source: bytes) -> bytes:
    module = name.removeprefix("lib/").removesuffix(".py").replace("/", ".")
    try:
        return compiler.compile(module.removesuffix(".__init__"), source)
    except SyntaxError as error:
        error.filename = str(_path_of(name))
        raise


def _path_of(name: str) -> Path:
    return (drive_root() if name == CODE else FIRMWARE.parent) / name


def _code_after(opening: str) -> bytes:
    return (_ON_BOARD / opening).read_bytes() + b"\n" + firmware_files()[CODE]
