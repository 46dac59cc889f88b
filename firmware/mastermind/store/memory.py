"""Appends what happens in the session to the journal, and reads it back at power-on."""

from mastermind.engine.rules import LETTERS
from mastermind.game import moves
from mastermind.game.choices import SAVED
from mastermind.game.game import Game
from mastermind.game.modes import NAMES
from mastermind.game.session import Session
from mastermind.loading import borrow, unload
from mastermind.store.journal import VERSION, Journal
from mastermind.typenames import Iterator, Move, Result, const

# A record's first number says what it is; docs/memory.md has the table. Anything lower is a move.
NEW_GAME, CHOSEN, TALLY, EARLIER, CLEARED = range(100, 105)
_MOST_MOVES = const(32)  # With these and the longest rules, a record's length still fits its byte.
# A game starts with an erase unless this much is free: some for its opening, its undos and changes
# in the menu, and some for each row that the rules allow. docs/memory.md says what that covers.
_SPARE_BYTES = const(460)
_ROW_BYTES = const(15)


class Memory:
    def __init__(self, nvm: bytearray, session: Session) -> None:
        self.journal = Journal(nvm)
        self.session = session
        self._unsaved: list[list[int]] = []
        self._must_erase = True  # Until the memory is known to be sound and in this format.
        self._is_new_game = False
        self.is_kept = True  # If not, play goes on and the nvm is left as it is.
        self.writes = 0

    def load(self, warnings: list[str]) -> Game | None:
        """Fill in the session's choices and statistics, and return the saved game."""
        journal = self.journal
        if not journal.used():
            return None
        reader = borrow("store.format_2")
        version = reader.version(journal)
        if not version:
            warnings.append("the board's memory is not readable by this version; starting fresh")
            return None
        try:
            if version != VERSION:
                reader = borrow(f"store.format_{version}")
                unload("store.format_2")  # It was imported again for its records.
            game: Game = reader.read(journal, self.session)
        except (ValueError, IndexError):
            warnings.append("the saved game was damaged; starting a new one")
            return None
        if journal.is_damaged:
            warnings.append("the board's memory was damaged; what was still sound has been kept")
        self._must_erase = version != VERSION or journal.is_damaged or journal.room() < 0
        return game

    def add_game(self, last_result: Result | None) -> None:
        game = self.session.game
        self._unsaved.append(_game_record(game, last_result))
        self._is_new_game = True
        for move in game.moves[_MOST_MOVES:]:
            self.add_move(move)

    def add_move(self, move: Move) -> None:
        # A guess and the answer that came at once share a record, which saves three bytes a row.
        unsaved = self._unsaved
        if move[0] == moves.UNCOUNTED:
            return  # The record that clears the statistics stands for it.
        if unsaved and len(unsaved[-1]) == 2:
            unsaved[-1] += list(move)
        else:
            unsaved.append(list(move))

    def add_clearing(self) -> None:
        self._unsaved.append([CLEARED])

    def save(self) -> bool:
        """Write whatever is new. Returns False if there was nothing."""
        session, journal, unsaved = self.session, self.journal, self._unsaved
        if session.choices.unsaved:
            unsaved.append(self._choices_record())
        if not (unsaved or self._must_erase):
            return False
        # A power cut during an erase loses everything, so it is best done with no game to lose.
        reserve = _SPARE_BYTES + _ROW_BYTES * session.game.rules.rows
        is_crowded = self._is_new_game and journal.room() < reserve
        if self.is_kept and (self._must_erase or is_crowded or not journal.append(unsaved)):
            journal.rewrite(self._everything())
        unsaved.clear()
        self._must_erase = self._is_new_game = session.choices.unsaved = False
        self.writes += 1
        return True

    def _choices_record(self) -> list[int]:
        return [CHOSEN] + [getattr(self.session.choices, name) for name in SAVED]

    def _everything(self) -> Iterator[list[int]]:
        game, statistics = self.session.game, self.session.statistics
        yield self._choices_record()
        for key in sorted(statistics.earlier):
            yield [EARLIER, key] + statistics.earlier[key]
        for (mode, rules), tally in zip(statistics.kinds, statistics.tallies):
            yield [TALLY, mode] + _with_length(rules) + tally
        yield _game_record(game, None)
        for at in range(_MOST_MOVES, len(game.moves), _MOST_MOVES):
            yield _flattened(game.moves[at : at + _MOST_MOVES])


def _game_record(game: Game, last_result: Result | None) -> list[int]:
    """The last game's result and the new one's opening go together: a cut takes both or none."""
    # Rules are saved as the words that a person would type, so a new rule needs no new format.
    text = str(game.rules).replace(" colors=" + LETTERS[: game.rules.colours], "")
    result = 1 + last_result[0] + 2 * last_result[1] if last_result else 0
    opening = _flattened(game.moves[:_MOST_MOVES])
    return [NEW_GAME, result, NAMES.index(game.mode.name)] + _with_length(text) + opening


def _flattened(kept: list[Move]) -> list[int]:
    return [number for move in kept for number in move]


def _with_length(text: str) -> list[int]:
    return [len(text)] + list(text.encode())
