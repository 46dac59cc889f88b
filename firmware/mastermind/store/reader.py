"""Reads the memory, and tells damage from a power cut. It is loaded only at start-up."""

from mastermind.engine.rules import parse_rules
from mastermind.game import moves
from mastermind.game.game import Game
from mastermind.game.modes import NAMES
from mastermind.game.session import Session
from mastermind.game.statistics import TALLY_LENGTH, rules_of
from mastermind.heap import load
from mastermind.store.journal import HEADER, MAGIC, VERSION, Journal, check
from mastermind.store.memory import CHOSEN, CLEARED, DAY, EARLIER, NEW_GAME, RESULT, TALLY, Memory
from mastermind.typenames import Callable, Iterator, const

_FRAMING = const(3)  # A record's length byte and its two check bytes.
_BLANK = const(0xFF)
_LAST_KIND_OF_MOVE = const(99)
# Every memory starts with its choices, and each format gives that record another number.
_VERSION_BY_FIRST_NUMBER = {0: 1, 101: 2, CHOSEN: 3}


def open_memory(memory: Memory, warnings: list[str]) -> Game | None:
    """`Memory.load`, for a memory that is not blank."""
    journal, session = memory.journal, memory.session
    found = version(journal)
    if found > VERSION:
        memory.why_unread = "the board's memory is from a later version of the game"
        return None
    if not found:
        warnings.append("the board's memory is not readable by this game; starting fresh")
        return None
    try:
        read_format = read if found == VERSION else load(f"store.format_{found}").read
        game = read_format(journal, session)
    except (ValueError, IndexError):
        warnings.append("the saved game was damaged; starting a new one")
        return None
    if journal.is_damaged:
        warnings.append("the board's memory was damaged; what was still sound has been kept")
    memory.needs_erase = found < VERSION or journal.is_damaged
    return game


def version(journal: Journal) -> int:
    """The memory's format, which may be a later one, or 0 if it is not this game's."""
    nvm = journal.nvm
    has_header = nvm[: len(MAGIC)] == MAGIC and nvm[len(MAGIC)] != _BLANK
    stated = nvm[len(MAGIC)] if has_header else 0
    first = _body(nvm, len(HEADER))
    shown = _VERSION_BY_FIRST_NUMBER.get(first[0], stated) if first else stated
    # A sound first record outweighs the header. But only one flipped bit is taken for damage if
    # the header says that the format is a later one, since that must never be written over.
    flipped = stated ^ shown
    if stated > VERSION and flipped & (flipped - 1):
        return stated
    journal.is_damaged = bool(flipped)
    return shown


def numbers(
    journal: Journal, at: int = len(HEADER), with_moves: bool = True
) -> Iterator[tuple[int, list[int]]]:
    """Each sound record's place and numbers, and an empty list wherever there is damage."""
    nvm, used = journal.nvm, journal.used()
    while at < used:
        body, after = _body(nvm, at), at + nvm[at] + _FRAMING
        if not body:
            sound = at + 1
            while sound < used and not _body(nvm, sound):
                sound += 1
            # A power cut leaves a record with a blank end, and with no sound record inside it.
            is_torn = after <= len(nvm) and nvm[at] != _BLANK == nvm[after - 1]
            # A last record whose length has grown looks the same, but passes at its old length.
            shrunk = bytes([used - at - _FRAMING & 255]) + nvm[at + 1 : min(after, used)]
            if is_torn and sound >= min(after, used) and not _body(shrunk, 0):
                at = after
                continue
            journal.is_damaged, after = True, sound
        if with_moves or not body or body[0] > _LAST_KIND_OF_MOVE:
            yield at, _decode(body)
        at = after
    journal.end = at


def read(
    journal: Journal,
    session: Session,
    records: Callable[[Journal, int, bool], Iterator[tuple[int, list[int]]]] = numbers,
) -> Game:
    """Fill in the session's choices and statistics, and return the last game.

    Raises ValueError or IndexError if there is no sound game.
    """
    statistics = session.statistics
    game_at = 0
    result: list[int] = []
    for at, record in records(journal, len(HEADER), False):
        what = record[0] if record else None
        # A result counts once the next game's opening follows it, even a damaged one. If the power
        # failed between the two, its game is resumed instead, and will be counted later.
        if result and what in (NEW_GAME, None):
            statistics.add(result)
            result, game_at = [], 0
        if what in (RESULT, TALLY):
            rules_of(record[1])  # It raises if there can be no such kind of game.
        if what == NEW_GAME:
            game_at = at
        elif what == RESULT:
            result = record[1:]
        elif what == CHOSEN:
            session.choices.load(record[1:])
        elif what == TALLY:
            statistics.put(record[1], (record[2:] + [0] * TALLY_LENGTH)[:TALLY_LENGTH])
        elif what == EARLIER:
            statistics.add_earlier(record[1], record[2:])
        elif what == DAY:
            statistics.note_day(record[1:])
        elif what == CLEARED:
            statistics.clear()
            result = []
    if not game_at:
        raise ValueError
    for at, record in records(journal, game_at, True):
        if not record:
            break  # A move may be missing here, so the game goes no further.
        if at == game_at:
            name, (rules, record) = NAMES[record[1]], text_at(record, 2)
            both = [parse_rules(text) for text in rules.split(";")]
            game = session.new_game(name, both[0])
            game.own_rules = both[-1]
        elif record[0] > _LAST_KIND_OF_MOVE:
            # A game that had ended went with the statistics. One record says both, for all or none.
            went = record[0] == CLEARED and game.outcome and moves.UNCOUNTED not in game.latest
            record = [moves.UNCOUNTED, 0] if went else []
        for n in range(0, len(record), 2):
            game.apply((record[n], record[n + 1]))
    return game


def _decode(body: bytes) -> list[int]:
    found = []
    number = shift = 0
    for byte in body:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            found.append(number)
            number = shift = 0
    return found


def _body(data: bytes | bytearray, at: int) -> bytes:
    """What the record at this place holds, or nothing if it fails its check."""
    record = data[at : at + data[at] + _FRAMING]
    is_whole = len(record) == data[at] + _FRAMING
    # The last byte's top bit is left out. If it counted, one flip could look like a cut.
    if is_whole and check(record[:-2]) == record[-2] | (record[-1] & 127) << 8:
        return bytes(record[1:-2])
    return b""


def text_at(record: list[int], at: int) -> tuple[str, list[int]]:
    """The text whose length stands at this place, and the numbers after it."""
    end = at + 1 + record[at]
    return str(bytes([number & 127 for number in record[at + 1 : end]]), "ascii"), record[end:]
