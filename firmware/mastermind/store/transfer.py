"""The memory as lines of hex, for the console's `backup` and `restore`."""

from binascii import crc32, hexlify, unhexlify

from mastermind.engine.rules import Refusal
from mastermind.store.journal import MAGIC, SIZE, VERSION
from mastermind.store.memory import Memory
from mastermind.typenames import Iterator, const

_BYTES_A_LINE = const(64)


def backup(memory: Memory) -> Iterator[str]:
    """The checksum comes last, so it also shows whether a move was saved meanwhile."""
    journal = memory.journal
    used, checksum = min(journal.used(), SIZE), 0
    for at in range(0, used, _BYTES_A_LINE):
        yield "memory " + str(hexlify(journal.nvm[at : at + _BYTES_A_LINE]), "ascii")
    for at in range(0, SIZE, _BYTES_A_LINE):
        checksum = crc32(journal.nvm[at : at + _BYTES_A_LINE], checksum)
    yield f"checksum {checksum}"


def restore(memory: Memory, text: str) -> str:
    """The bytes gather in the heap. The nvm is written only once they are all there, and right."""
    journal = memory.journal
    word, _, checksum = text.lower().partition(" ")
    if memory.why_unread:
        raise Refusal(f"{memory.why_unread}, so it is left alone; stats clear takes it over")
    if word == "begin":
        journal.stage_nothing()
    elif word == "end":
        staged = journal.staged
        if checksum.strip() != str(crc32(staged)):
            raise Refusal("the bytes did not all arrive, so nothing was changed; restore again")
        if staged[: len(MAGIC)] == MAGIC and staged[len(MAGIC)] > VERSION:
            raise Refusal("that memory is from a later version of the game; deploy that version")
        journal.write_staged()
        memory.is_replaced = True
        return "restored"
    else:
        try:
            journal.stage(unhexlify(word or "?"))
        except ValueError:
            raise Refusal(f"restore takes begin, then {SIZE} bytes in hex at most, then end")
    return "done"
