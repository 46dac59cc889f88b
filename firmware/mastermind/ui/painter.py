"""Paints a game on the frame: the secret row on top, guesses below it, and the palette row last.

Each row has code pegs on the left, a mark in the middle, and key pegs on the right.
"""

from mastermind.config.layout import Layout
from mastermind.engine.rules import Rules
from mastermind.engine.scoring import BLACK, marks_of
from mastermind.engine.scoring import WHITE as NEAR
from mastermind.game import moves
from mastermind.game.session import Session
from mastermind.typenames import Row, Sequence
from mastermind.ui import frame as inks
from mastermind.ui.frame import Frame, hues_of

# Exact key pegs stand still and misplaced ones sway, so colour is not the only cue.
KEY_INKS = {BLACK: inks.RED | inks.HALF, NEAR: inks.WHITE | inks.SWAY, 0: 0}


class Painter:
    def __init__(self, session: Session, layout: Layout) -> None:
        self.frame, self.session, self.layout = Frame(layout), session, layout
        self.alert: str | None = None  # The code of the last refusal, for two seconds.
        self.peeking = False
        self.hues: list[int] = []  # The ink of each colour.
        self._drawn_for: Rules | None = None
        self._drawn_rows: list[Row | None] = []  # The scored row that was last drawn at each y,
        self._drawn_cells = bytearray(len(self.frame.cells))  # and how it looked.

    def clear(self) -> None:
        rules = self.session.game.rules
        self.frame.clear()
        if self._drawn_for is not rules:
            self._drawn_for, self.hues = rules, hues_of(rules)
            self._drawn_rows = [None] * self.frame.height

    def game(self, open_row: bool = False, warned: Sequence[int] = ()) -> int:
        """Paint all but the palette row, and return the y of the row being played.

        `open_row` leaves room for that row. The `warned` rows are marked as contradicted.
        """
        game = self.session.game
        self._top_row()
        revealed = game.mode.revealed_secret(game)
        wrong = range(len(game.rows)) if self.alert == "no_fit" else game.clashes(revealed)
        y = 1
        for n in self.rows_shown(open_row):
            row = game.rows[n] if revealed is None else game.row_on_show(n)
            self._scored_row(y, row)
            if n in wrong or n in warned:
                self._contradict(y, row[0])
            elif revealed is not None and not (wrong or game.outcome):
                self.mark(y, inks.GOOD)  # The person asked for a check, and there was no slip.
            y += 1
        if game.pending is not None:
            self.frame.row(0, y, self.pegs(game.pending))
        return y

    def rows_shown(self, open_row: bool) -> list[int]:
        """The scored rows that fit. The oldest guesses scroll off first, and clues last."""
        game = self.session.game
        needed = len(game.rows) + (open_row or game.pending is not None)
        gone = max(0, needed - self.frame.last_row)
        clues = range(max(0, gone - game.played()), game.clues)
        return list(clues) + list(range(game.clues + gone, len(game.rows)))

    def status(self, y: int, progress: int | None) -> None:
        """Over any screen: that the board is thinking, and that it has refused something."""
        if progress is not None:
            lit = [inks.THINKING] * self.thinking_lights(progress)
            self.frame.row(self.layout.slots, 0, lit + [0] * self.frame.width)
        if self.alert is not None:
            self.mark(y, inks.WRONG)

    def thinking_lights(self, progress: int | None) -> int:
        return 0 if progress is None else 1 + progress * self.layout.slots // 100

    def pegs(self, code: int) -> list[int]:
        hues = self.hues
        return [hues[colour] for colour in self.session.game.rules.unpack(code)]

    def keys(self, y: int, marks: list[int]) -> None:
        self.frame.row(self.layout.keys_at, y, marks)

    def mark(self, y: int, ink: int) -> None:
        if self.layout.has_marks:
            self.frame.put(self.layout.slots, y, ink)
        else:  # Beside the row it would be taken for a key peg.
            self.frame.put(self.frame.width - 1, 0, ink)

    def _contradict(self, y: int, guess: int) -> None:
        if self.layout.has_marks:
            self.mark(y, inks.WRONG)
        else:
            self.frame.row(0, y, [ink | inks.PULSE for ink in self.pegs(guess)])

    def _scored_row(self, y: int, row: Row) -> None:
        """Kept once drawn: working out ten rows afresh would delay each press by 8 ms."""
        frame, (guess, answer) = self.frame, row
        start, end = y * frame.width, (y + 1) * frame.width
        if row == self._drawn_rows[y]:
            frame.cells[start:end] = self._drawn_cells[start:end]
        else:
            frame.row(0, y, self.pegs(guess))
            self.keys(y, [KEY_INKS[key] for key in marks_of(self.session.game.rules, answer)])
            self._drawn_rows[y], self._drawn_cells[start:end] = row, frame.cells[start:end]

    def top_code(self) -> int | None:
        """The code in the top row, or None if that is covered."""
        game = self.session.game
        if game.secret is not None and (self.peeking or game.mode.secret_in_view):
            return game.secret
        return self.session.shown_secret()

    def _top_row(self) -> None:
        session, game, shown = self.session, self.session.game, self.top_code()
        self.frame.row(0, 0, [inks.EMPTY] * game.rules.pegs if shown is None else self.pegs(shown))
        left, slots = session.thinker.left(game.rows), self.layout.slots
        if left and session.choices.coach and not game.outcome and game.wants != moves.HIDE:
            # The codes left are on a log scale: every light for all of them, and one for one.
            lit = 1 if game.rows else slots
            while lit < slots - 1 and left ** (slots - 2) > game.rules.size ** (lit - 1):
                lit += 1
            self.keys(0, [inks.COUNT] * lit)
