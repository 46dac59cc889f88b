"""`connect`: a real board's console, for a person at the keyboard or for piped lines."""

from __future__ import annotations

import secrets
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from blessed import Terminal

from host_sim.errors import UserError
from host_sim.files import standard_input
from host_sim.output import complain, printable
from host_sim.port.captioning import Captioning
from host_sim.port.conversation import Conversation
from host_sim.port.link import Link, open_link
from host_sim.simulator.serial_text import typed_bytes

_CTRL_C, _CTRL_T = "\x03", "\x14"
_LEAVE = (_CTRL_C, "\x1d")  # The second is the Ctrl-] of other serial terminals.
_KEYS = "Ctrl-C leaves. Ctrl-T stops the game for Python's prompt, and Ctrl-D starts it again."
_ESCAPE_S = 0.05  # The rest of an arrow key's code comes within this time.


def connect(port: str | None, follow: bool = False) -> None:
    """Talk to the board at `port`, or to the one that is plugged in, until the person leaves.

    With `follow`, also say in sentences what its lights show.
    """
    with suppress(KeyboardInterrupt, BrokenPipeError), open_link(port) as link:
        captioning = Captioning(link.send)

        def receive() -> bytes:
            return captioning.filter(link.receive()) if follow else link.receive()

        # blessed reads single keys only if it also has a screen to write on.
        screen = next((stream for stream in (sys.stdout, sys.stderr) if stream.isatty()), None)
        if screen and sys.stdin.isatty():
            _converse(link, receive, Terminal(stream=screen))
        else:
            _answer_pipe(link, Conversation(link, receive), stay_if_empty=follow)


def _converse(link: Link, receive: Callable[[], bytes], terminal: Terminal) -> None:
    """Pass keys one way and text the other. The board does the echoing."""
    left, is_garbled = threading.Event(), False

    def send_keys() -> None:
        nonlocal is_garbled
        try:
            while (key := terminal.inkey(esc_delay=_ESCAPE_S)) and key not in _LEAVE:
                link.send(key.replace("\n", "\r").replace(_CTRL_T, _CTRL_C).encode())
        except EOFError:
            pass  # The terminal was closed.
        except UnicodeDecodeError:
            is_garbled = True  # blessed can read no more keys after this.
        finally:
            left.set()

    complain(f"Connected to {link.name}.", _KEYS)
    try:
        with terminal.raw():
            _in_background(send_keys)
            while not left.is_set():
                sys.stdout.buffer.write(receive())
                sys.stdout.buffer.flush()
    finally:
        complain("")
    if is_garbled:
        raise UserError("the terminal sent a key that is not text. Set it to UTF-8, and try again.")


def _answer_pipe(link: Link, game: Conversation, stay_if_empty: bool) -> None:
    """Send all of standard input, and print the replies without their echoes."""
    # Lines are answered in order, so this one marks the end, however long a search stays silent.
    # It is long so that no line of the input looks like it, even as stars. A game too old to know
    # `echo` refuses it, which marks the end as well.
    last_line = f"echo {secrets.token_hex(48)}"

    def send_lines() -> None:
        last = b""
        for text in standard_input():
            link.send(data := typed_bytes(text))
            last = data[-1:] or last
        if last not in b"\r\n":
            link.send(b"\r")
        if last or not stay_if_empty:
            link.send(f"{last_line}\r".encode())

    complain(f"Connected to {link.name}.")
    for line in game.greeting():
        _print(line)
    _in_background(send_lines)
    game.listen(last_line, "echo", _print)


def _print(line: str) -> None:
    print(printable(line), flush=True)  # Unlike `say`, this ends the command if nobody is reading.


def _in_background(work: Callable[[], None]) -> None:
    threading.Thread(target=work, daemon=True).start()  # A wait for input cannot be cancelled.
