"""Questions at the terminal, each asked until it has an answer that can be used."""

from __future__ import annotations

import io
import queue
import threading
from collections.abc import Callable
from typing import TypeVar

from host_sim.errors import UserError
from host_sim.files import standard_input
from host_sim.output import printable, say

T = TypeVar("T")
_PATIENCE_S = 2


class AskAgain(Exception):
    """The answer cannot be used. The message says why."""


class Terminal:
    """A thread reads the keyboard, so that a typed line and a button can be awaited together."""

    def __init__(self) -> None:
        self._lines: queue.Queue[str | None] = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def tell(self, *lines: str) -> None:
        say(*lines)

    def prompt(self, text: str) -> None:
        print(printable(text), end=" ", flush=True)

    def line(self, seconds: float) -> str | None:
        """The next line, or None if none is typed in this time."""
        try:
            line = self._lines.get(timeout=seconds)
        except queue.Empty:
            return None
        if line is None:
            raise UserError("the input ended before the questions did.")
        return line

    def _read(self) -> None:
        newlines, rest = io.IncrementalNewlineDecoder(None, translate=True), ""
        for text in standard_input():
            *lines, rest = (rest + newlines.decode(text)).split("\n")
            for line in lines:
                self._lines.put(line)
        if rest := rest + newlines.decode("", final=True):
            self._lines.put(rest)
        self._lines.put(None)


class Person:
    def __init__(self, terminal: Terminal, while_waiting: Callable[[], None]) -> None:
        self.terminal, self.tell, self._while_waiting = terminal, terminal.tell, while_waiting

    def ask(self, question: str, read: Callable[[str], T], default: str = "") -> T:
        """`read` is given the answer in lower case, and may raise AskAgain."""
        while True:
            self.terminal.prompt(f"{question} [{default}]" if default else question)
            while (line := self.terminal.line(_PATIENCE_S)) is None:
                self._while_waiting()
            try:
                return read((line.strip() or default).lower())
            except AskAgain as reason:
                self.tell(f"  {reason}")

    def choose(self, question: str, *choices: str) -> str:
        """The start of a choice will do."""

        def read(answer: str) -> str:
            meant = [choice for choice in choices if choice.startswith(answer.rstrip(".!"))]
            if len(meant) != 1:
                raise AskAgain(f"Type {', '.join(choices[:-1])} or {choices[-1]}.")
            return meant[0]

        return self.ask(f"{question} ({'/'.join(choices)})", read)

    def agrees(self, question: str) -> bool:
        return self.choose(question, "yes", "no") == "yes"
