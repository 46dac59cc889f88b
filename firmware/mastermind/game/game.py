"""A game is a mode, rules and a list of moves. Everything else here is worked out from those."""

from mastermind.engine.rules import Refusal, Rules
from mastermind.engine.scoring import score
from mastermind.game import moves
from mastermind.game.mode import Mode
from mastermind.typenames import Move, Row, const

_LARGEST_ANSWER = const(0x3F3F)  # Six positional marks of each sort.
_LARGEST_VALUE = const(999_999_999)
# The kind of move that must be due before each of these can be made.
_NEEDS = {
    moves.DEAL: moves.HIDE,
    moves.HIDE: moves.HIDE,
    moves.IN_HEAD: moves.HIDE,
    moves.CLUE: moves.GUESS,
    moves.GUESS: moves.GUESS,
    moves.ANSWER: moves.ANSWER,
    moves.WITHDRAW: moves.ANSWER,
}
# Only the latest of these counts. Dropping the earlier ones keeps a long game's list short.
_REPLACE_EARLIER = (moves.TAKEN_BACK, moves.UNCOUNTED, moves.STRENGTH)


class Game:
    moves: list[Move]
    latest: dict[int, int]  # The value of the latest move of each kind.
    secret: int | None
    rows: list[Row]  # A new list whenever it changes.
    clues: int  # How many of the rows are clues.
    pending: int | None  # A guess that waits for its answer.
    outcome: int  # PLAYING, WON, LOST or ASKED, from mode.py.
    due: int | None  # The kind of move that comes next: HIDE, GUESS, ANSWER, or None at the end.
    wants: int | None  # The kind that the person should make next, or None if there is none.
    facts: dict[str, int]  # What the mode has to show besides the rows.

    def __init__(self, mode: Mode, rules: Rules) -> None:
        self.mode, self.rules = mode, rules
        self.own_rules = rules  # The player's. A game from a link borrows others, for itself alone.
        self._replay([])
        self._sum_up()

    def check(self, move: Move) -> None:
        """Raise Refusal unless the move can be made now."""
        kind, value = move
        rules = self.rules
        if kind <= moves.LAST_WITH_CODE:
            exists = value < rules.size and rules.allows(rules.unpack(value))
        else:
            exists = value <= (_LARGEST_ANSWER if kind == moves.ANSWER else _LARGEST_VALUE)
        if not exists or (kind == moves.CLUE and (self.secret is None or self.played())):
            raise Refusal("there is no such move")
        if _NEEDS.get(kind, self.due) != self.due:
            self.mode.require_playing(self)
            raise Refusal("it is not the time for that")
        if kind == moves.ANSWER and self.secret is not None:
            assert self.pending is not None
            if value != score(rules, self.secret, self.pending):
                raise Refusal("that answer does not match the secret you entered", "score")
        self.mode.check(self, move)
        if kind == moves.UNDO and not self.row_to_undo():
            raise Refusal("there is no row to undo", "no_rows")

    def apply(self, move: Move) -> None:
        """Make a move, or raise Refusal and change nothing."""
        self.check(move)
        if move[0] == moves.UNDO:
            # Go back to before the last row. If the person only scored it, its guess waits again.
            undone = self.latest.get(moves.TAKEN_BACK, 0) + 1
            only_scored = self.mode.board_makes == (moves.GUESS,)
            keep = self._place_of_guess(self.row_to_undo()) + only_scored
            self._replay(self.moves[:keep] + [(moves.TAKEN_BACK, undone)])
        elif move[0] == moves.WITHDRAW:
            self.moves.pop(self._place_of_guess(self.played() + 1))
            self._replay(self.moves)
        else:
            self._add(move)
        self._sum_up()

    def played(self) -> int:
        """The number of rows that are not clues."""
        return len(self.rows) - self.clues

    def has_guessed(self) -> bool:
        """A row that was undone counts too, since its answer was seen."""
        return self.played() > 0 or moves.TAKEN_BACK in self.latest

    def solved(self) -> bool:
        """Is the last row all black?"""
        return self.played() > 0 and self.rows[-1][1] == self.rules.win

    def helped(self) -> bool:
        return moves.HINTED in self.latest or moves.TAKEN_BACK in self.latest

    def row_to_undo(self) -> int:
        """From 1 after any clues, or 0. A row that the person has half entered counts."""
        return self.played() + (self.wants == moves.ANSWER and self.mode.person_guesses())

    def repeated_row(self) -> int:
        """If the last guess had been played before, the number of that earlier row. Or else 0."""
        first = self.rows.index(self.rows[-1]) + 1 if self.rows else 0
        return first if first < len(self.rows) else 0

    def row_on_show(self, index: int) -> Row:
        """While the rows are checked against a revealed secret, each has its true answer."""
        row, secret = self.rows[index], self.mode.revealed_secret(self)
        return row if secret is None else (row[0], score(self.rules, secret, row[0]))

    def clashes(self, code: int | None) -> list[int]:
        """The rows, from 0, that would have another answer if this code were the secret."""
        if code is None:
            return []
        return [n for n, row in enumerate(self.rows) if score(self.rules, code, row[0]) != row[1]]

    def _replay(self, kept: list[Move]) -> None:
        self.moves, self.latest, self.rows = [], {}, []
        self.secret = self.pending = None
        self.clues = 0
        for move in kept:
            self._add(move)

    def _add(self, move: Move) -> None:
        kind, value = move
        if kind in self.latest and kind in _REPLACE_EARLIER + self.mode.until_answer:
            # It takes the earlier one's place, so that undoing later rows does not drop it.
            self.moves[self.moves.index((kind, self.latest[kind]))] = move
        else:
            self.moves.append(move)
        self.latest[kind] = value
        if kind in (moves.DEAL, moves.HIDE):
            self.secret = value
        elif kind == moves.GUESS:
            self.pending = value
        elif kind == moves.CLUE:
            assert self.secret is not None
            self.rows = self.rows + [(value, score(self.rules, self.secret, value))]
            self.clues += 1
        elif kind == moves.ANSWER:
            assert self.pending is not None
            self.rows, self.pending = self.rows + [(self.pending, value)], None
            for passing in self.mode.until_answer:
                if passing in self.latest:
                    self.moves.remove((passing, self.latest.pop(passing)))

    def _sum_up(self) -> None:
        """Drawing asks for these all the time, so they are worked out once for each move."""
        mode = self.mode
        self.outcome = mode.outcome(self)
        if self.outcome:
            self.due = None
        elif self.secret is None and moves.IN_HEAD not in self.latest:
            self.due = moves.HIDE
        else:
            self.due = moves.GUESS if self.pending is None else moves.ANSWER
        self.wants = mode.wants(self)
        self.facts = mode.facts(self)

    def _place_of_guess(self, number: int) -> int:
        """Where the guess with this number, from 1, is in the list of moves."""
        return [at for at, move in enumerate(self.moves) if move[0] == moves.GUESS][number - 1]
