"""`backup` and `restore`: move a real board's memory to a file and back, through its console."""

from __future__ import annotations

import re
from contextlib import ExitStack
from pathlib import Path
from zlib import crc32

from host_sim.errors import UserError
from host_sim.files import read_file, write_file
from host_sim.output import complain, say
from host_sim.port.conversation import Conversation, Refused, open_conversation
from host_sim.simulator.memory_check import fault_in, games_in
from host_sim.simulator.nvm_file import keep_beside, lock_nvm, read_nvm
from mastermind.store.journal import SIZE

_BLANK = b"\xff"
_BYTES_A_LINE = 64
_MOST_READS = 5
_MEMORY_LINE = re.compile(r"memory ((?:[0-9a-fA-F]{2})+)")


def backup(file: Path, port: str | None) -> None:
    """Save the board's memory in `file`. An older memory in that file is kept beside it."""
    with ExitStack() as held:
        if not lock_nvm(file, held):
            raise UserError(f"a simulator or another backup has {file}; name another file")
        older = read_nvm(file) if file.exists() else b""
        with open_conversation(port) as game:
            memory = _read_memory(game)
        if older and older != memory:
            say(f"What {file} held is kept in {keep_beside(file, older)}.")
        write_file(file, memory)
    say(f"Saved {_described(memory)} in {file}.")
    if fault := fault_in(memory):
        complain(f" warning: {fault} It is saved as it is, but `restore` will not take it.")


def restore(file: Path, port: str | None) -> None:
    """Put the memory in `file` on the board, after saving the board's own beside that file."""
    memory = _sound_memory(file)
    with open_conversation(port) as game:
        try:
            _send_memory(game, memory)
            # This is read last, so that it has any move that was played meanwhile.
            older = _read_memory(game)
            kept = _keep_boards_own(file, older)
        except UserError as error:
            raise UserError(f"{str(error).rstrip('.')}. The board's memory is as it was.") from None
        say(f"Saved {_described(older)} in {kept}.")
        try:
            game.ask(f"restore end {crc32(memory)}", "restored")
        except Refused as error:
            raise UserError(f"{error} Its memory is as it was.") from None
        except UserError as error:
            raise UserError(
                f"{error} The restore may not have finished, so run it again. What the board held "
                f"is in {kept}."
            ) from None
    say(f"Restored {file}, with {_games(memory)}, to the board.")


def _sound_memory(file: Path) -> bytes:
    memory = read_file(file, "a board's memory", SIZE)
    fault = fault_in(memory)
    if not fault and len(memory) < SIZE:  # A simulator would take this as a blank memory.
        fault = "That file is empty."
    if fault:
        raise UserError(f"cannot restore {file}. {fault}")
    return memory


def _read_memory(game: Conversation) -> bytes:
    """The checksum comes last, so a move that is saved in mid-reply spoils it."""
    for _ in range(_MOST_READS):
        *replies, checksum = game.ask("backup", "checksum")
        digits = "".join(line[1] for line in map(_MEMORY_LINE.fullmatch, replies) if line)
        memory = bytes.fromhex(digits).ljust(SIZE, _BLANK)
        if checksum == f"checksum {crc32(memory)}":
            return memory
    raise UserError(
        "the board's memory kept changing as it was read. Leave the buttons alone, and try again."
    )


def _send_memory(game: Conversation, memory: bytes) -> None:
    """The board only collects these bytes. It writes nothing until `restore end`."""
    game.ask("restore begin", "done")
    used = memory.rstrip(_BLANK)
    for start in range(0, len(used), _BYTES_A_LINE):
        game.ask(f"restore {used[start : start + _BYTES_A_LINE].hex()}", "done")


def _keep_boards_own(file: Path, memory: bytes) -> Path:
    """Its name sets it apart from the older copies of `file` itself."""
    stem = file.with_name(f"{file.name}.board")
    with ExitStack() as held:
        if not lock_nvm(stem, held):
            raise UserError(f"another restore is saving beside {file}; let it finish first")
        return keep_beside(stem, memory)


def _described(memory: bytes) -> str:
    """A memory with a fault may hold more games than can be counted."""
    return "the board's memory" + ("" if fault_in(memory) else f", with {_games(memory)},")


def _games(memory: bytes) -> str:
    games = games_in(memory)
    return f"{games:,} finished game{'' if games == 1 else 's'}"
