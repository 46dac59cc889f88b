"""A person's settings.toml: reading it, putting lines into it, and checking it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

import webencodings

from host_sim.drive.circuitpython import CircuitPython
from host_sim.drive.contents import SETTINGS, drive_root, firmware_files
from host_sim.errors import UserError
from host_sim.files import read_file
from host_sim.pico import PICO_PINS
from mastermind.config.reader import BAD_CURRENT, split_line
from mastermind.config.settings import MOST_BYTES, Settings

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n|\r|\n")
_NOT_TEXT = re.compile(r"[\x01-\x08\x0e-\x19]")
_PICO_PINS = {name: pin for pin in PICO_PINS for name in pin.split()}
_SMALLEST = b'MASTERMIND_LAYOUT = "8x4"\n'
# This error handler carries each byte that is not UTF-8 through unchanged.
_KEEP_BYTES = "surrogateescape"


def read_settings(path: Path) -> bytes:
    """The file as UTF-8, which is all that CircuitPython reads."""
    text = _text_of(read_file(path, "a settings file", MOST_BYTES), str(path))
    return text.encode("utf-8", _KEEP_BYTES)


def with_build(data: bytes, build: str) -> tuple[bytes, list[str]]:
    """The settings, in UTF-8, with this build's lines put in; and lines that tell the person."""
    builds = _builds()
    if build not in builds:
        raise UserError(f"there is no {build} build; use one of {', '.join(sorted(builds))}")
    # A key that only other builds set goes back to its default, which is this build's value.
    others = dict.fromkeys(key for lines in builds.values() for key in lines)
    data, changes = with_lines(
        data, {k: None for k in others if k not in builds[build]} | builds[build]
    )
    heading = "is now set" if changes else "was already set"
    notes = [f"{SETTINGS} {heading} for the {build} build{':' if changes else '.'}", *changes]
    milliamps, usb_milliamps = Settings(data).max_milliamps, Settings().max_milliamps
    if milliamps > usb_milliamps:
        notes.append(
            f"Warning: your MASTERMIND_MAX_MILLIAMPS = {milliamps} was kept. "
            f"On USB power, set it to {usb_milliamps} before you connect the LEDs."
        )
    return data, notes


def with_lines(data: bytes, wanted: Mapping[str, str | None]) -> tuple[bytes, list[str]]:
    """The settings, in UTF-8, with this line for each of these keys; and a list of the changes.

    None puts a key back to its default. A value of the person's own is kept as a comment.
    """
    text, defaults = _text_of(data, SETTINGS), _default_comments()
    standard = {_meaning(line) for lines in _builds().values() for line in lines.values()}
    found = _LINE_END.search(text)
    end = found[0] if found else "\n"
    old = _LINE.findall(text)
    lists_defaults = {line.strip() for line in old} & set(defaults.values())
    shown_by = {comment: key for key, comment in defaults.items() if key in wanted}
    is_set = {_meaning(line)[0] for line in old}
    missing = {key: line for key, line in wanted.items() if line}
    lines, changes = [], []
    for line in old:
        key, value = _meaning(line)
        shown = shown_by.get(line.strip())
        if shown and wanted[shown]:
            # The line takes the place of that comment, since removing its # would change nothing.
            if shown in missing and shown not in is_set:
                lines.append(missing[shown] + end)
                changes.append(f"  {missing.pop(shown)}")
        elif key not in wanted or (key in missing and (key, value) == _meaning(missing[key])):
            missing.pop(key, None)
            lines.append(line)
        else:
            was = f'was "{value}"'
            if (key, value) not in standard:
                lines.append("# " + line.rstrip("\r\n") + end)
                was += ", which is now a comment"
            elif not wanted[key] and lists_defaults and defaults[key] not in lists_defaults:
                lines.append(defaults[key] + end)
            if key in missing:
                lines.append(missing.pop(key) + end)
            changes.append(f"  {wanted[key] or f'{key} is back to its default'} ({was})")
    if missing and lines and not _LINE_END.search(lines[-1]):
        lines.append(end)
    lines += [line + end for line in missing.values()]
    changes += [f"  {line}" for line in missing.values()]
    return "".join(lines).encode("utf-8", _KEEP_BYTES), changes


def unreadable_limits(data: bytes) -> list[str]:
    """The keys of lines about current that would stop the game even on the smallest board."""
    lines = [line.encode("ascii", "ignore") for line in _LINE.findall(_text_of(data, SETTINGS))]
    keys = [(split_line(line.strip())[0], line) for line in lines]
    return [key for key, line in keys if key and Settings(_SMALLEST + line).fault == BAD_CURRENT]


def warnings_about(data: bytes, board: CircuitPython | None) -> list[str]:
    """What the firmware will say of these settings. Pins are checked if the board is a Pico."""
    settings = Settings(data, _PICO_PINS if board and board.is_pico else None)
    warnings = [f"Warning: {line}" for line in settings.warnings]
    if settings.buttons_to_3v3 and board and board.chip.startswith("rp2350"):
        warnings.append(
            "Warning: on an early Pico 2, a button to 3V3 stays pressed unless its pin has a 4.7k "
            "resistor to GND. `mastermind setup` finds out whether yours is one."
        )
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


def _default_comments() -> dict[str, str]:
    """The lines of our own settings.toml that show a default, by their keys."""
    lines = firmware_files()[SETTINGS].decode().splitlines()
    return {_meaning(line[1:])[0]: line for line in lines if line.startswith("# MASTERMIND_")}


def _meaning(line: str) -> tuple[str, str]:
    """The key and the value, as the firmware reads them."""
    key, _, value = split_line(line.encode("ascii", "ignore").strip())
    return key, value.strip("\"' ")
