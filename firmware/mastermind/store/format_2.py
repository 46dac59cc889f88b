"""Reads format 2, by turning each of its records into those of today's format.

The numbers here describe memories that exist, so they never change. It is loaded only to migrate.
"""

from mastermind.engine.rules import Refusal, parse_rules
from mastermind.game.game import Game
from mastermind.game.session import Session
from mastermind.game.statistics import kind_of
from mastermind.store import memory, reader
from mastermind.store.journal import Journal
from mastermind.typenames import Iterator, const

_NEW_GAME = const(100)
_TALLY = const(102)
_UNCHANGED = {101: memory.CHOSEN, 103: memory.EARLIER, 104: memory.CLEARED}
_LAST_KIND_OF_MOVE = const(17)  # No one flipped bit turns 100 into a number as low as this.
_LONGEST_MOVES = const(12)  # The bytes in a record of a guess and its answer.


def read(journal: Journal, session: Session) -> Game:
    return reader.read(journal, session, _upgraded)


def _upgraded(journal: Journal, start: int, with_moves: bool) -> Iterator[tuple[int, list[int]]]:
    """A game's result was kept in the record that began the next game, and did not name its kind.

    So a result is dropped if the record before it may have been a game's damaged opening.
    """
    kind = damage_at = 0
    for at, record in reader.numbers(journal, start, True):
        if damage_at and at - damage_at > _LONGEST_MOVES:
            kind = 0
        damage_at = 0 if record else at
        if not record:
            kind *= journal.nvm[at + 1] <= _LAST_KIND_OF_MOVE
            yield at, record
        elif record[0] == _NEW_GAME:
            if kind and record[1]:
                guesses, helped = divmod(record[1] - 1, 2)
                yield at, [memory.RESULT, kind, helped, guesses]
            kind = _kind(record[2], reader.text_at(record, 3)[0])
            yield at, [memory.NEW_GAME] + record[2:]
        elif record[0] == _TALLY:
            rules, tally = reader.text_at(record, 2)
            yield at, [memory.TALLY, _kind(record[1], rules)] + tally
        else:
            yield at, [_UNCHANGED.get(record[0], record[0])] + record[1:]


def _kind(mode: int, rules: str) -> int:
    """0 if the rules cannot be read."""
    try:
        return kind_of(mode, parse_rules(rules))
    except Refusal:
        return 0
