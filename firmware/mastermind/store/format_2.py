"""Reads the current format. It is loaded only at start-up."""

from mastermind.engine.rules import parse_rules
from mastermind.game.game import Game
from mastermind.game.modes import NAMES
from mastermind.game.session import Session
from mastermind.game.statistics import TALLY_LENGTH, kind_of
from mastermind.store.journal import Journal
from mastermind.store.memory import CHOSEN, CLEARED, EARLIER, NEW_GAME, TALLY


def read(journal: Journal, session: Session) -> Game:
    """Fill in the session's choices and statistics, and return the last game.

    Raises ValueError or IndexError if there is no sound game.
    """
    statistics = session.statistics
    kind, last_game_at = None, 0
    spelling: list[int] = []  # The numbers that gave `kind`. Most games repeat the last one's.
    for at in journal.places():
        # Most records are the moves of earlier games, which need not even be checked.
        record = journal.read(at) if journal.first_byte(at) >= NEW_GAME else None
        if not record:
            continue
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
    opening = journal.read(last_game_at)
    rules, numbers = _text(opening, 3)
    game = session.new_game(NAMES[opening[2]], parse_rules(rules))
    _apply(game, numbers)
    for record in journal.records(last_game_at):
        if record[0] < NEW_GAME:
            _apply(game, record)
    return game


def _apply(game: Game, numbers: list[int]) -> None:
    for at in range(0, len(numbers), 2):
        game.apply((numbers[at], numbers[at + 1]))


def _text(record: list[int], at: int) -> tuple[str, list[int]]:
    """The text whose length stands at this place, and the numbers after it."""
    end = at + 1 + record[at]
    return str(bytes([number & 127 for number in record[at + 1 : end]]), "ascii"), record[end:]
