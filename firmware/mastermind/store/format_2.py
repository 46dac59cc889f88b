"""Reads the memory, and tells damage from a power cut. It is loaded only at start-up."""

from mastermind.engine.rules import parse_rules
from mastermind.game import moves
from mastermind.game.game import Game
from mastermind.game.modes import NAMES
from mastermind.game.session import Session
from mastermind.game.statistics import TALLY_LENGTH, kind_of
from mastermind.store.journal import HEADER, MAGIC, VERSION, Journal, check
from mastermind.store.memory import CHOSEN, CLEARED, EARLIER, NEW_GAME, TALLY
from mastermind.typenames import Iterator, const

_FRAMING = const(3)  # A record's length byte and its two check bytes.
_BLANK = const(0xFF)


def version(journal: Journal) -> int:
    """The format in which to read the memory, or 0 if there is none."""
    nvm = journal.nvm
    found = nvm[len(MAGIC)] if nvm[: len(MAGIC)] == MAGIC and nvm[len(MAGIC)] <= VERSION else 0
    # Every memory starts with its choices, so a sound first record outweighs a damaged header.
    first = _body(nvm, len(HEADER))
    shown = {0: 1, CHOSEN: 2}.get(first[0], found) if first else found
    journal.is_damaged = shown != found
    return shown


def records(journal: Journal, at: int = len(HEADER)) -> Iterator[tuple[int, bytes]]:
    """Each sound record's place and body, and an empty body wherever there is damage."""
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
        yield at, body
        at = after
    journal.end = at


def read(journal: Journal, session: Session) -> Game:
    """Fill in the session's choices and statistics, and return the last game.

    Raises ValueError or IndexError if there is no sound game.
    """
    statistics = session.statistics
    kind, last_game_at = None, 0
    spelling: list[int] = []  # The numbers that gave `kind`. Most games repeat the last one's.
    for at, body in records(journal):
        if not body or body[0] < NEW_GAME:
            continue  # Most records are the moves of earlier games.
        record = decode(body)
        if record[0] == NEW_GAME:
            if kind and record[1]:
                guesses, helped = divmod(record[1] - 1, 2)
                statistics.add(kind, (helped, guesses))
            last_game_at, before, spelling = at, spelling, record[2 : 4 + record[3]]
            if spelling != before:
                kind = kind_of(record[2], _text(record, 3)[0])
        elif record[0] == CHOSEN:
            session.choices.load(record[1:])
        elif record[0] == TALLY:
            rules, tally = _text(record, 2)
            statistics.put((record[1], rules), (tally + [0] * TALLY_LENGTH)[:TALLY_LENGTH])
        elif record[0] == EARLIER:
            statistics.add_earlier(record[1], record[2:])
        elif record[0] == CLEARED:
            statistics.clear()
    if not last_game_at:
        raise ValueError
    for at, body in records(journal, last_game_at):
        if not body:
            break  # A move may be missing here, so the game goes no further.
        numbers = decode(body)
        if at == last_game_at:
            name, (rules, numbers) = NAMES[numbers[2]], _text(numbers, 3)
            game = session.new_game(name, parse_rules(rules))
        elif numbers[0] >= NEW_GAME:
            # A game that had ended went with the statistics. One record says both, for all or none.
            numbers = [moves.UNCOUNTED, 0] if numbers[0] == CLEARED and game.outcome else []
        for n in range(0, len(numbers), 2):
            game.apply((numbers[n], numbers[n + 1]))
    return game


def decode(body: bytes) -> list[int]:
    numbers = []
    number = shift = 0
    for byte in body:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            numbers.append(number)
            number = shift = 0
    return numbers


def _body(data: bytes | bytearray, at: int) -> bytes:
    """What the record at this place holds, or nothing if it fails its check."""
    record = data[at : at + data[at] + _FRAMING]
    is_whole = len(record) == data[at] + _FRAMING
    # The last byte's top bit is left out. If it counted, one flip could look like a cut.
    if is_whole and check(record[:-2]) == record[-2] | (record[-1] & 127) << 8:
        return bytes(record[1:-2])
    return b""


def _text(record: list[int], at: int) -> tuple[str, list[int]]:
    """The text whose length stands at this place, and the numbers after it."""
    end = at + 1 + record[at]
    return str(bytes([number & 127 for number in record[at + 1 : end]]), "ascii"), record[end:]
