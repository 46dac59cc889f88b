"""Appends what happens in the session to the journal, and reads it back at power-on."""

from mastermind.game.choices import SAVED
from mastermind.game.game import Game
from mastermind.game.modes import NAMES
from mastermind.game.session import Session
from mastermind.heap import load
from mastermind.store.journal import Journal
from mastermind.typenames import Iterator, Move, Result, const

# A record's first number says what it is; docs/memory.md has the table. A low one is a move.
NEW_GAME, CHOSEN, TALLY, EARLIER, CLEARED, RESULT, DAY = range(110, 117)
_MOST_MOVES = const(24)  # With these and the longest rules, a record's length still fits its byte.
# A person's move leaves this much free, for what the board saves later, when it may not erase.
_SPARE_BYTES = const(120)


class Memory:
    def __init__(self, nvm: bytearray, session: Session) -> None:
        self.journal = Journal(nvm)
        self.session = session
        self.why_unread = ""  # While there is a reason, play goes on and the nvm is left alone.
        self.is_replaced = False  # A backup has been put in its place, so the game must restart.
        self.writes = 0
        self._unsaved: list[list[int]] = []
        # Nothing can be appended to a memory that is damaged, older or full, until it is erased.
        self.needs_erase = True

    def load(self, warnings: list[str]) -> Game | None:
        """Fill in the session's choices and statistics, and return the saved game."""
        if self.why_unread or not self.journal.used():
            return None
        game: Game | None = load("store.reader").open_memory(self, warnings)
        return game

    def add_game(self, last_result: Result | None) -> None:
        if last_result:
            self._unsaved.append([RESULT] + last_result)
        self._unsaved += _game_records(self.session.game)

    def add_move(self, move: Move) -> None:
        # A guess and the answer that came at once share a record, which saves three bytes a row.
        unsaved = self._unsaved
        if unsaved and len(unsaved[-1]) == 2:
            unsaved[-1] += list(move)
        else:
            unsaved.append(list(move))

    def note_cleared(self) -> None:
        """The statistics have been cleared. This also takes over a memory that was not read."""
        self.why_unread = ""
        self._unsaved.append([CLEARED])
        self.save(True)

    def save(self, may_erase: bool) -> bool:
        """Write whatever is new. Returns False if there was nothing.

        What cannot be written without an erase waits for a later save that may erase.
        """
        session, journal, unsaved = self.session, self.journal, self._unsaved
        if session.choices.unsaved:
            unsaved.append(self._choices_record())
        if not unsaved:
            return False
        if not (self.why_unread or self.is_replaced):
            spare = _SPARE_BYTES if may_erase else 0
            self.needs_erase = self.needs_erase or not journal.append(unsaved, spare)
            if self.needs_erase and (may_erase or not journal.used()):
                journal.rewrite(self._everything())
                self.needs_erase = False
        unsaved.clear()
        session.choices.unsaved = False
        self.writes += 1
        return True

    def _choices_record(self) -> list[int]:
        return [CHOSEN] + [getattr(self.session.choices, name) for name in SAVED]

    def _everything(self) -> Iterator[list[int]]:
        statistics = self.session.statistics
        yield self._choices_record()
        for key in sorted(statistics.earlier):
            yield [EARLIER, key] + statistics.earlier[key]
        for kind in sorted(statistics.tallies):
            yield [TALLY, kind] + statistics.tally(kind)
        for day in statistics.days:
            yield [DAY] + day
        yield from _game_records(self.session.game)


def _game_records(game: Game) -> Iterator[list[int]]:
    # Rules are saved as the words that a person would type, so a new rule needs no new format.
    text = game.rules.briefly()
    if game.own_rules is not game.rules:
        text += ";" + game.own_rules.briefly()
    opening = [NEW_GAME, NAMES.index(game.mode.name), len(text)] + list(text.encode())
    for at in range(0, max(1, len(game.moves)), _MOST_MOVES):
        yield opening + [number for move in game.moves[at : at + _MOST_MOVES] for number in move]
        opening = []
