"""What a board's memory holds, as the firmware itself reads it. The page runs this too."""

from mastermind.game.session import Session
from mastermind.store.journal import HEADER, MAGIC, SIZE, VERSION, Journal
from mastermind.store.memory import Memory
from mastermind.store.reader import numbers, version

_BLANK = b"\xff"
_FIRST_TEXT_BYTE = b"\t"  # Text never has the lower bytes that format versions are.


def is_memory(data: bytes) -> bool:
    """Is it provably a board's memory, sound or not, or else blank?"""
    if len(data) > SIZE:
        return False
    journal = Journal(_sector(data))
    if data.startswith(MAGIC):
        has_record = any(record for _, record in numbers(journal))
        return has_record or _is_blank(data) or b"\0" < data[len(MAGIC) :][:1] < _FIRST_TEXT_BYTE
    return _is_blank(data) or version(journal) > 0


def fault_in(data: bytes) -> str:
    """A sentence, or nothing if the memory is blank or whole and sound."""
    if not is_memory(data):
        return "That file is not a board's memory."
    if _is_blank(data):
        return ""
    if version(Journal(_sector(data))) > VERSION:
        return "That memory is from a later version."
    if len(data) < SIZE:
        return "That memory is cut short."
    return "That memory is damaged." if _opened(data)[1] else ""


def games_in(data: bytes) -> int:
    """The finished games, as the console's `stats` counts them."""
    session = _opened(data)[0]
    return session.statistics.games() + bool(session.game and session.result())


def days_in(data: bytes) -> list[list[int]]:
    """The first try at each of the latest daily games. game/statistics.py names the places."""
    return _opened(data)[0].statistics.days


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
        session.switch_to(game)
    return session, warnings
