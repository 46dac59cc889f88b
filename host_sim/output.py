"""Lines for a person to read, on standard output and error. Each string is one line."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from typing import TextIO

# A line may quote a file or a name, and a terminal would obey these rather than show them.
_UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029"  # Controls and line ends.
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # Marks that reorder the text around them.
    r"\ud800-\udfff]"  # Python's stand-ins for the bytes of a name that are not text.
)


def say(*lines: str) -> None:
    """Print news of work that must go on even if nobody is reading."""
    _write(sys.stdout, lines)


def complain(*lines: str) -> None:
    _write(sys.stderr, lines)


def printable(text: str) -> str:
    r"""The text on one line, with each control character spelt out, such as \x1b."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def _write(stream: TextIO | None, lines: tuple[str, ...]) -> None:
    if stream is None:  # It was closed before Python started.
        return
    try:
        stream.write("".join(f"{printable(line)}\n" for line in lines))
        stream.flush()
    except OSError:
        # Python flushes the stream again as it exits, and would fail with status 120.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
