"""The script language, from text and back to it. docs/simulator.md describes it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from host_sim.errors import UserError
from host_sim.files import decode_text
from host_sim.pico import NVM_SIZE
from host_sim.simulator.start import MOST_SETTINGS_BYTES, Start
from mastermind.ui.keys import CONTROL_NAMES, ENTER

_BUTTONS = (*(str(n + 1) for n in range(ENTER)), *map(str.lower, CONTROL_NAMES))
_WITH_BUTTONS = ("press", "hold", "down", "up")
_WITH_TEXT = ("type", "send", "setting")
_WITH_TIME = ("wait", "bounce", "wrap")
_WITH_COUNT = ("cut", "seed")
_PHRASES = (
    *("power on", "power off", "usb on", "usb off", "reader on", "reader off"),
    *("ctrl-c", "settle", "show"),
)
_VERBS = (*_WITH_BUTTONS, *_WITH_TEXT, *_WITH_TIME, *_WITH_COUNT, "nvm", *_PHRASES)
_IN_HEADER = ("seed", "setting", "nvm")
_UNITS_MS = {"": 1, "ms": 1, "s": 1000, "min": 60_000}
_LONGEST_MS = 24 * 60 * 60_000
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_ESCAPE = re.compile(rb"\\(x[0-9a-f]{2}|[rn\\]|)", re.IGNORECASE)
_NAMED_BYTES = {b"r": b"\r", b"n": b"\n", b"\\": b"\\"}
_NVM_BYTES_A_LINE = 48
_MOST_DIGITS = 4000  # Python refuses to read a number of more than 4,300.
_MOST_QUOTED = 40  # Characters of a bad line that an error repeats.


@dataclass(frozen=True)
class Step:
    verb: str
    buttons: tuple[str, ...] = ()  # Moved at the same moment.
    number: int = 0
    data: bytes = b""
    line: int = field(default=0, compare=False)

    def __str__(self) -> str:
        if self.verb in _WITH_BUTTONS:
            return f"{self.verb} {'+'.join(self.buttons)}"
        if self.verb in _WITH_TEXT:
            return f"{self.verb} {_escaped(self.data)}".rstrip()
        return self.verb if self.verb in _PHRASES else f"{self.verb} {self.number}"


@dataclass(frozen=True)
class Script:
    start: Start
    data: bytes

    @property
    def steps(self) -> Iterator[Step]:
        """Read afresh each time, since a list of a long recording's would fill the memory."""
        for number, step in _numbered_steps(self.data):
            if step.verb not in _IN_HEADER:
                yield Step(step.verb, step.buttons, step.number, step.data, number)


def parse_script(data: bytes) -> Script:
    """Raises UserError, naming the first bad line."""
    header, has_acted = _Header(), False
    for number, step in _numbered_steps(data):
        if step.verb not in _IN_HEADER:
            has_acted = True
        elif has_acted:
            raise UserError(f"line {number}: {step.verb} must come before the first action")
        else:
            try:
                header.add(step)
            except UserError as error:
                raise UserError(f"line {number}: {error}") from None
    return Script(Start(bytes(header.settings), bytes(header.nvm), header.seed), data)


def _numbered_steps(data: bytes) -> Iterator[tuple[int, Step]]:
    for number, line in enumerate(_LINE.finditer(decode_text(data)), start=1):
        try:
            for step in _parse_line(line[1]):
                yield number, step
        except UserError as error:
            raise UserError(f"line {number}: {error}") from None


def header_lines(start: Start) -> Iterator[str]:
    yield str(Step("seed", number=start.seed))
    for line in start.settings.splitlines():
        yield str(Step("setting", data=line))
    used = start.nvm.rstrip(b"\xff")
    for at in range(0, len(used), _NVM_BYTES_A_LINE):
        yield f"nvm {used[at : at + _NVM_BYTES_A_LINE].hex()}"


class _Header:
    """Collects the `seed`, `setting` and `nvm` lines."""

    def __init__(self) -> None:
        self.seed, self.settings, self.nvm = 0, bytearray(), bytearray()

    def add(self, step: Step) -> None:
        if step.verb == "seed":
            self.seed = step.number
        elif step.verb == "setting":
            self.settings += step.data
            if len(self.settings) > MOST_SETTINGS_BYTES:
                raise UserError(f"settings take {MOST_SETTINGS_BYTES:,} bytes at most")
            self.settings += b"\n"
        else:
            self.nvm += step.data
            if len(self.nvm) > NVM_SIZE:
                raise UserError(f"nvm holds only {NVM_SIZE} bytes")


@lru_cache(maxsize=1024)  # A recording says the same few lines over and over.
def _parse_line(line: str) -> list[Step]:
    # Joining two files can leave a byte-order mark in the middle.
    line = line.replace("\N{BYTE ORDER MARK}", "").strip()
    verb, text = [*line.split(maxsplit=1), "", ""][:2]
    if verb.lower() in _WITH_TEXT:
        text = text.replace("\N{NO-BREAK SPACE}", " ")  # As pasted from a web page.
        return [Step(verb.lower(), data=_ESCAPE.sub(_unescaped, text.encode()))]
    phrase = " ".join(line.partition("#")[0].lower().split())
    verb, _, rest = phrase.partition(" ")
    if not phrase:
        return []
    if phrase in _PHRASES:
        return [Step(phrase)]
    if verb in _WITH_BUTTONS:
        chords = re.sub(r" ?\+ ?", "+", rest).replace(",", " ").split() or [""]
        return [_chord(verb, chord) for chord in chords]
    if verb in _WITH_TIME:
        return [Step(verb, number=_milliseconds(verb, rest))]
    if verb in _WITH_COUNT:
        sign = "-?" if verb == "seed" else ""
        if not re.fullmatch(f"{sign}[0-9]{{1,{_MOST_DIGITS}}}", rest):
            raise UserError(f"{verb} needs a whole number, not {_quoted(rest)}")
        return [Step(verb, number=int(rest))]
    if verb == "nvm":
        try:
            return [Step(verb, data=bytes.fromhex(rest))]
        except ValueError:
            raise UserError("nvm needs pairs of hex digits") from None
    raise UserError(f"{_quoted(phrase)} is not a command; use {', '.join(_VERBS)}")


@lru_cache(maxsize=1024)
def _chord(verb: str, chord: str) -> Step:
    return Step(verb, tuple(map(_button, chord.split("+"))))


def _button(name: str) -> str:
    if name not in _BUTTONS:
        raise UserError(f"{_quoted(name)} is not a button; use {' '.join(_BUTTONS)}")
    return name


def _milliseconds(verb: str, text: str) -> int:
    found = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9}(?= ?(?:s|min)))?) ?(ms|s|min|)", text)
    if not found:
        raise UserError(f"{verb} needs a time such as 250ms, 1.5s or 10min, not {_quoted(text)}")
    ms = round(float(found[1]) * _UNITS_MS[found[2]])
    if ms > _LONGEST_MS:
        raise UserError(f"{verb} takes a day at most")
    return ms


def _unescaped(escape: re.Match[bytes]) -> bytes:
    name = escape[1].lower()
    if not name:
        raise UserError(r"a backslash must begin \r, \n, \\ or a byte such as \x1b")
    return _NAMED_BYTES.get(name) or bytes([int(name[1:], 16)])


def _escaped(data: bytes) -> str:
    names = {value: name for name, value in _NAMED_BYTES.items()}
    unsafe = rb"[^ -~]|\\|\A | \Z"  # Spaces at either end would be taken for stray ones.
    return re.sub(
        unsafe, lambda byte: b"\\" + names.get(byte[0], b"x" + byte[0].hex().encode()), data
    ).decode()


def _quoted(text: str) -> str:
    return ascii(text[:_MOST_QUOTED])
