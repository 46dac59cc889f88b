"""What a board's memory holds, as the firmware itself reads it. The page runs this too."""

from mastermind.game.session import Session
from mastermind.game.statistics import HELPED, PLAIN
from mastermind.store.format_2 import version
from mastermind.store.journal import HEADER, MAGIC, SIZE, VERSION, Journal
from mastermind.store.memory import Memory

_BLANK = b"\xff"
_FIRST_TEXT_BYTE = b"\t"  # Text never has the lower bytes that format versions are.


def is_memory(data: bytes) -> bool:
    """Is it provably a board's memory, sound or not, or else blank?"""
    if len(data) > SIZE:
        return False
    has_header = data.startswith(MAGIC) and b"\0" < _version_byte(data) < _FIRST_TEXT_BYTE
    return _is_blank(data) or has_header or version(Journal(_sector(data))) > 0


def fault_in(data: bytes) -> str:
    """A sentence, or nothing if the memory is blank or whole and sound."""
    if not is_memory(data):
        return "That file is not a board's memory."
    if _is_blank(data):
        return ""
    if data.startswith(MAGIC) and _version_byte(data) > bytes([VERSION]):
        return "That memory is from a later version."
    if len(data) < SIZE:
        return "That memory is cut short."
    return "That memory is damaged." if _opened(data)[1] else ""


def games_in(data: bytes) -> int:
    """The finished games, as the console's `stats` counts them."""
    session = _opened(data)[0]
    statistics = session.statistics
    games = sum(tally[PLAIN] + tally[HELPED] for tally in statistics.tallies)
    games += sum(totals[0] for totals in statistics.earlier.values())
    return games + bool(session.game and session.result())


def _version_byte(data: bytes) -> bytes:
    return data[len(MAGIC) : len(HEADER)]


def _is_blank(data: bytes) -> bool:
    """A power cut during the first write can leave the start of a header."""
    used = data.rstrip(_BLANK)
    return not used or (len(data) == SIZE and HEADER.startswith(used))


def _sector(data: bytes) -> bytearray:
    return bytearray(data + _BLANK * (SIZE - len(data)))


def _opened(data: bytes) -> tuple[Session, list[str]]:
    session = Session(lambda limit: 0)
    warnings: list[str] = []
    game = Memory(_sector(data), session).load(warnings)
    if game:
        session.take_up(game)
    return session, warnings
