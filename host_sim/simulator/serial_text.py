"""The firmware's serial text, as a program reads it and as a screen shows it."""

from __future__ import annotations

from mastermind.typenames import Callable

_SCROLLBACK = 500


class Replies:
    """Passes on whole lines, without the prompt and echo."""

    def __init__(self, on_line: Callable[[str], None]) -> None:
        self._on_line = on_line
        self._partial = ""

    def feed(self, text: str) -> None:
        *lines, rest = (self._partial + text).split("\n")
        # An echo can go on for ever, and only its first character matters.
        self._partial = ">" if rest.startswith(">") else rest
        for line in lines:
            if line.strip() and not line.startswith(">"):
                self._on_line(line.rstrip("\r"))


class Printer:
    """Holds text until `flush`. A listener runs inside the firmware, which would take a closed
    pipe for a crash of its own."""

    def __init__(self) -> None:
        self._unprinted: list[str] = []

    def add(self, text: str) -> None:
        self._unprinted.append(text)

    def add_line(self, line: str) -> None:
        self.add(line + "\n")

    def flush(self) -> None:
        if self._unprinted:
            text, self._unprinted = "".join(self._unprinted), []
            print(text, end="", flush=True)


class Transcript:
    """The latest lines as a terminal shows them. The last is the one still being written."""

    def __init__(self) -> None:
        self.lines = [""]
        self._shows_screens = False  # Only a person who has typed `follow` wants to see its lines.

    def forget_follow(self) -> None:
        """The screen has typed `follow` for its own use, so the person need not see that."""
        ours = ("> follow all", "> **********", "following")
        self.lines[:] = [line for line in self.lines if line not in ours]

    def feed(self, text: str) -> None:
        lines = self.lines
        for character in text:
            if character == "\n" and lines[-1].strip():
                if lines[-1] in ("> follow", "> follow off"):
                    self._shows_screens = lines[-1] == "> follow"
                if lines[-1].startswith("screen ") and not self._shows_screens:
                    lines.pop()
                lines.append("")
                del lines[:-_SCROLLBACK]
            elif character == "\b":
                lines[-1] = lines[-1][:-1]
            elif " " <= character != "\x7f":
                lines[-1] += character


def typed_bytes(text: str) -> bytes:
    """Text for the serial port. A stray Ctrl-C would stop the firmware, so it is spoilt instead."""
    return text.replace("\x03", "\x01").encode("utf-8", "replace")
