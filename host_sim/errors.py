"""The error that a command reports in one line, and the code that reports it."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from host_sim.output import complain, printable, say

_USER_ERROR_STATUS = 2


class UserError(Exception):
    """A mistake that the person can mend. The message names the cause and the way out."""


class CommandParser(argparse.ArgumentParser):
    """argparse repeats an argument that it does not know, control characters and all."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def run_command(program: str, command: Callable[[], None]) -> int:
    """Returns the exit status. A mistake gets one line on standard error, not a traceback."""
    try:
        command()
        print(end="", flush=True)
    except BrokenPipeError:
        pass  # The reader has what it wanted. Commands that write files print with `say`.
    except UserError as error:
        complain(f"{program}: {error}")
        return _USER_ERROR_STATUS
    except SyntaxError as error:  # A maker's edit to the firmware.
        complain(f"{program}: {error.filename}, line {error.lineno}: {error.msg}")
        return _USER_ERROR_STATUS
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        complain(f"{program}: {where}{error.strerror or error}")
        return _USER_ERROR_STATUS
    finally:
        say()  # Flushes what is left, or drops it if the output is closed.
    return 0


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an optional part, to name the extra that they need if they fail."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise UserError(
            f"this needs the {extra} extra, as {error.name} is missing. In the project's folder, "
            f'run: {sys.executable} -m pip install -e ".[{extra}]"'
        ) from error
