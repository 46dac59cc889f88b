"""For `connect --follow`: turns a board's `screen` lines into sentences as they arrive."""

from __future__ import annotations

import re
from collections.abc import Callable

from host_sim.game_view.captions import Captioner
from host_sim.game_view.report import parse_report

_SCREEN = b"screen "
_GREETING = re.compile(rb"ready #.*; type help\s*\Z")
_OUR_OWN = re.compile(rb"(> (follow|\*{6})|following)\s*\Z")


class Captioning:
    """Asks the board to follow whenever it greets, as it does again after Ctrl-D or a reload."""

    def __init__(self, send: Callable[[bytes], None]) -> None:
        self._send = send
        self._captioner = Captioner()
        self._line = b""
        self._passed = 0  # How much of the line has been passed on already.
        self._is_asking = False

    def filter(self, data: bytes) -> bytes:
        """What to show. An echo is passed on at once, so that typing still appears."""
        shown = b""
        for piece in data.splitlines(keepends=True):
            line = self._line = self._line + piece
            if line.endswith(b"\n"):
                shown += self._whole_line(line)
                self._line, self._passed = b"", 0
            elif not (self._is_asking or _SCREEN.startswith(line[: len(_SCREEN)])):
                shown += line[self._passed :]
                self._passed = len(line)
        return shown

    def _whole_line(self, line: bytes) -> bytes:
        if report := parse_report(line.decode("ascii", "replace")):
            self._is_asking = False
            return "".join(f" {words}\r\n" for words in self._captioner.news(report)).encode()
        if self._is_asking and _OUR_OWN.match(line):
            return b""
        if _GREETING.search(line):
            self._is_asking, self._captioner = True, Captioner()
            self._send(b"follow\r")
        return line[self._passed :]
