"""Puts a build's settings, from firmware/builds/, into a person's settings.toml."""

from __future__ import annotations

import codecs
import re

from host_sim.drive.contents import SETTINGS, drive_root
from host_sim.errors import UserError
from mastermind.config.reader import split_line
from mastermind.config.settings import Settings

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # It begins as UTF-16's mark does, so it comes first.
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "latin-1",
}
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n|\r|\n")


def settings_for(old: bytes, shipped: bytes, build: str | None) -> tuple[bytes, list[str]]:
    """What settings.toml should hold, and lines that tell the person."""
    # CircuitPython makes an empty settings.toml. Ours lists the settings, so it is more use.
    data = old if old.strip() else shipped
    if build is None:
        warnings = [f"Warning: {line}" for line in Settings(data).warnings]
        return data, [] if data == shipped else [f"Kept your {SETTINGS}.", *warnings]
    mark, codec = _encoding(data)
    try:
        text, changes = _edit(data[len(mark) :].decode(codec, "surrogatepass"), build)
    except UnicodeDecodeError:
        raise UserError(
            f"{SETTINGS} is damaged, so nothing was changed. Save it again as UTF-8, or delete it."
        ) from None
    data = mark + text.encode(codec, "surrogatepass")
    heading = "is now set" if changes else "was already set"
    notes = [f"{SETTINGS} {heading} for the {build} build{':' if changes else '.'}", *changes]
    return data, notes + [f"Warning: {line}" for line in _warnings(data)]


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
    key, _, value = split_line(line.encode("ascii", "ignore").replace(b"\0", b"").strip())
    return key, value.strip("\"' ")


def _encoding(data: bytes) -> tuple[bytes, str]:
    """Any byte-order mark, and a codec that gives the same bytes back, as Latin-1 always does."""
    for mark, codec in _MARKS.items():
        if data.startswith(mark):
            return mark, codec
    if b"\0" in data[:2]:
        return b"", "utf-16-be" if data[0] == 0 else "utf-16-le"
    return b"", "latin-1"


def _warnings(data: bytes) -> list[str]:
    """About the person's own lines, which may not suit this build."""
    settings, usb_milliamps = Settings(data), Settings().max_milliamps
    if settings.max_milliamps <= usb_milliamps:
        return settings.warnings
    return [
        *settings.warnings,
        f"your MASTERMIND_MAX_MILLIAMPS = {settings.max_milliamps} was kept. "
        f"On USB power, set it to {usb_milliamps} before you connect the LEDs.",
    ]
