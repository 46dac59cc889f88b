"""A person's settings.toml: reading it, putting a build's lines into it, and checking it."""

from __future__ import annotations

import re
from pathlib import Path

import webencodings

from host_sim.drive.circuitpython import CircuitPython
from host_sim.drive.contents import SETTINGS, drive_root
from host_sim.errors import UserError
from host_sim.files import read_file
from host_sim.pico import PICO_PINS
from mastermind.config.reader import split_line
from mastermind.config.settings import MOST_BYTES, Settings

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n|\r|\n")
_NOT_TEXT = re.compile(r"[\x01-\x08\x0e-\x19]")
_PICO_PINS = {name: pin for pin in PICO_PINS for name in pin.split()}
# This error handler carries each byte that is not UTF-8 through unchanged.
_KEEP_BYTES = "surrogateescape"


def read_settings(path: Path) -> bytes:
    """The file as UTF-8, which is all that CircuitPython reads."""
    text = _text_of(read_file(path, "a settings file", MOST_BYTES), str(path))
    return text.encode("utf-8", _KEEP_BYTES)


def with_build(data: bytes, build: str) -> tuple[bytes, list[str]]:
    """The settings, in UTF-8, with this build's lines put in; and lines that tell the person."""
    text, changes = _edit(_text_of(data, SETTINGS), build)
    heading = "is now set" if changes else "was already set"
    notes = [f"{SETTINGS} {heading} for the {build} build{':' if changes else '.'}", *changes]
    data = text.encode("utf-8", _KEEP_BYTES)
    milliamps, usb_milliamps = Settings(data).max_milliamps, Settings().max_milliamps
    if milliamps > usb_milliamps:
        notes.append(
            f"Warning: your MASTERMIND_MAX_MILLIAMPS = {milliamps} was kept. "
            f"On USB power, set it to {usb_milliamps} before you connect the LEDs."
        )
    return data, notes


def warnings_about(data: bytes, board: CircuitPython | None) -> list[str]:
    """What the firmware will say of these settings. Pins are checked if the board is a Pico."""
    settings = Settings(data, _PICO_PINS if board and board.is_pico else None)
    warnings = [f"Warning: {line}" for line in settings.warnings]
    if settings.fault:
        warnings.append(f"Warning: the lights and buttons stay off until {SETTINGS} is mended.")
    return warnings


def _text_of(data: bytes, name: str) -> str:
    refusal = UserError(f"{name} is damaged or is not text, so nothing was changed")
    try:
        text = webencodings.decode(data, webencodings.UTF8, _KEEP_BYTES)[0]
    except UnicodeDecodeError:
        raise refusal from None
    if _NOT_TEXT.search(text):
        raise refusal
    return text.replace("\0", "")  # The firmware ignores these too.


def _builds() -> dict[str, dict[str, str]]:
    """Each build's lines, by their keys."""
    builds = {}
    for path in (drive_root() / "builds").glob("*.toml"):
        lines = path.read_text("ascii").splitlines()
        builds[path.stem] = {key: line for line in lines if (key := _meaning(line)[0])}
    return builds


def _edit(text: str, build: str) -> tuple[str, list[str]]:
    """A key that only other builds set goes back to its default, which is this build's value."""
    builds = _builds()
    if build not in builds:
        raise UserError(f"there is no {build} build; use one of {', '.join(sorted(builds))}")
    wanted = builds[build]
    standard = {_meaning(line) for lines in builds.values() for line in lines.values()}
    build_keys = {key for key, _ in standard}
    found = _LINE_END.search(text)
    end = found[0] if found else "\n"
    missing, lines, changes = dict(wanted), [], []
    for line in _LINE.findall(text):
        key, value = _meaning(line)
        if key not in build_keys or (key in missing and (key, value) == _meaning(missing[key])):
            missing.pop(key, None)
            lines.append(line)
            continue
        was = f'was "{value}"'
        if (key, value) not in standard:
            lines.append("# " + line.rstrip("\r\n") + end)
            was += ", which is now a comment"
        if key in missing:
            lines.append(missing.pop(key) + end)
        changes.append(f"  {wanted.get(key, f'{key} is back to its default')} ({was})")
    if missing and lines and not _LINE_END.search(lines[-1]):
        lines.append(end)
    lines += [line + end for line in missing.values()]
    return "".join(lines), changes + [f"  {line}" for line in missing.values()]


def _meaning(line: str) -> tuple[str, str]:
    """The key and the value, as the firmware reads them."""
    key, _, value = split_line(line.encode("ascii", "ignore").strip())
    return key, value.strip("\"' ")
