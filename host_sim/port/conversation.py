"""Talks to the game's console a line at a time, as a program does."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from host_sim.errors import UserError
from host_sim.port.link import Link, open_link

_START_UP_S = 20
_REPLY_S = 120  # A line waits its turn behind any search.

_LONGEST_LINE = 200
_WINDOW_TITLE = re.compile(r"\x1b\].*?\x1b\\")  # CircuitPython sends one whenever it likes.
_NOT_TEXT = re.compile(r"[^ -~]")
_STOPPED = ("Code done running", "Code stopped by auto-reload", " warning: restarted after")


class Refused(UserError):
    """The game answered `error`, so the line changed nothing."""


class Conversation:
    def __init__(self, link: Link, receive: Callable[[], bytes] | None = None) -> None:
        """`receive` stands in for the link's own, to change the text on its way."""
        self._link, self._receive = link, receive or link.receive
        self._unread = b""

    def greeting(self) -> Iterator[str]:
        """The warnings, and then `ready`. Send nothing sooner, or Python's prompt might run it."""
        for line in self._lines(_START_UP_S):
            yield line
            if "ready #" in line:
                return
        raise UserError(
            f"the game is not running on {self._link.name}, so nothing was sent. Plug the board "
            "in again, or run `mastermind deploy`."
        )

    def tell(self, line: str) -> None:
        self._link.send(f"{line}\r".encode())

    def ask(self, question: str, last_word: str) -> list[str]:
        """Type a line. Returns what the board says, up to the reply that starts with `last_word`.

        Replies to the buttons, or to lines that an earlier terminal left, may come first.
        """
        self.tell(question)
        earlier: list[str] = []
        reply = self.listen(question, last_word, earlier.append, _REPLY_S)
        word, _, reason = reply.partition(" ")
        if word == "error":
            raise Refused(f"the board refused: {reason.replace(' # ', '. ').rstrip('.')}.")
        return [*earlier, reply]

    def listen(
        self, question: str, last_word: str, hear: Callable[[str], None], seconds: float = math.inf
    ) -> str:
        """Wait for `last_word` or `error` in reply to `question`, and return that line.

        `hear` gets every line before it, except the echoes. The board echoes a line when its turn
        comes, which tells its reply from any earlier one.
        """
        echoes = (f"> {question}", "> " + "*" * len(question))  # Stars, while a secret is due.
        is_its_turn = False
        for line in self._lines(seconds):
            if line.startswith(">"):
                is_its_turn = line in echoes
            elif is_its_turn and line.partition(" ")[0] in (last_word, "error"):
                return line
            else:
                hear(line)
                if line.startswith(_STOPPED):
                    raise UserError("the game stopped before it had answered.")
        raise UserError(
            f"the board did not answer in {seconds} seconds. If it is thinking, let it finish."
        )

    def _lines(self, seconds: float) -> Iterator[str]:
        deadline = monotonic() + seconds
        while monotonic() < deadline:
            line, ending, rest = self._unread.partition(b"\n")
            if ending:
                self._unread = rest
                yield _as_shown(line)
            else:
                self._unread += self._receive()


@contextmanager
def open_conversation(port: str | None) -> Iterator[Conversation]:
    """A conversation with a game that has greeted, and has answered all that was typed before."""
    with open_link(port) as link:
        game = Conversation(link)
        list(game.greeting())
        link.send(b"\b" * _LONGEST_LINE)  # Half a line may still have been on its way.
        try:
            game.ask("version", "version")
        except Refused:
            raise UserError(
                "the game on the board is too old for this. Run `mastermind deploy`, which keeps "
                "the board's memory, and try again."
            ) from None
        yield game


def _as_shown(line: bytes) -> str:
    """The text that a terminal would be left showing."""
    shown = ""
    for character in _WINDOW_TITLE.sub("", line.decode("ascii", "replace")):
        shown = shown[:-1] if character == "\b" else shown + character
    return _NOT_TEXT.sub("?", shown.rstrip())
