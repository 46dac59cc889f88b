"""What the screens that fill a row have in common: the draft row, and editing it."""

from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.typenames import Request
from mastermind.ui import requests, tunes
from mastermind.ui.frame import BLINK, EMPTY, HALF, HUE, ORANGE, PULSE, READY, VIOLET, Frame
from mastermind.ui.keys import BACK, ENTER, HINT
from mastermind.ui.screen import Screen


class Drafting(Screen):
    hold_fills = False  # Does holding a numbered button fill the rest of the row with its peg?
    is_secret = False  # If so, neither the lights nor the tones may give the pegs away.

    def opened(self, argument: object) -> list[Request]:
        self.rules = self.session.game.rules
        self.symbols = self.rules.symbols  # One for each numbered button in use.
        self.clear()
        return []

    def clear(self) -> None:
        self.draft: list[int] = []  # The numbered buttons pressed, from 0.
        self.picked = -1  # The peg that the next numbered button replaces.
        self._before_press: list[int] = []  # It tells a hold what its press did.
        self._before_fill = 0  # If a hold has just filled the row, the pegs that it had.

    def enter(self) -> list[Request]:
        raise NotImplementedError

    def hint(self) -> list[Request]:
        return [(requests.PEEK,)]

    def press(self, button: int) -> list[Request]:
        if self._before_fill and button < len(self.symbols):
            # The person is still entering the row, so that hold was only a slow tap.
            self.draft = self.draft[: self._before_fill]
        self._before_fill, self._before_press = 0, self.draft[:]
        if button == ENTER:
            return self.enter()
        if button == HINT:
            return self.hint()
        if button == BACK:
            if self.picked >= 0:
                self.picked -= 1
            else:
                self.draft = self.draft[:-1]
            return []
        if self.offers_pegs() and button < self.rules.pegs:
            self.picked = button
            return [(requests.SOUND, tunes.CLICK)]
        self.place(button)
        return [(requests.SOUND, tunes.CLICK if self.is_secret else tunes.note(button))]

    def take_line(self, word: str, text: str) -> list[Request]:
        if word == "pick":
            if not text.isdigit() or int(text) > len(self.draft):
                raise Refusal("pick takes the number of a peg in the row, or 0 for none")
            self.picked, self._before_fill = int(text) - 1, 0
            return []
        draft = [self.symbols.lower().find(symbol) for symbol in text]
        if -1 in draft or "*" in text or len(draft) > self.rules.pegs:
            raise Refusal("those pegs cannot go in this row")
        self.draft, self.picked, self._before_fill = draft, -1, 0
        return []

    def place(self, button: int) -> None:
        if button >= len(self.symbols):
            raise Refusal(f"button {button + 1} is not lit, so it does nothing now")
        if self.picked >= 0:
            self.draft[self.picked], self.picked = button, -1
        elif self.is_full():
            raise Refusal("the row is full; press Enter or Back")
        else:
            self.draft.append(button)

    def hold(self, button: int) -> list[Request]:
        before, length = self._before_press, len(self.draft)
        if button == BACK and not before:
            return [(requests.PLAY, (moves.UNDO, 0))]
        if button == BACK and length < len(before):  # The peg comes back, to be changed.
            self.draft, self.picked = before, length
        elif button < ENTER and length > len(before) and self.hold_fills and not self.is_full():
            self._before_fill = length
            self.draft += [button] * (self.rules.pegs - length)
        return []

    def facts(self) -> dict[str, object]:
        draft = "".join([self.symbols[button] for button in self.draft])
        return {"draft": draft, "picked": self.picked + 1, "filled": self._before_fill > 0}

    def is_full(self) -> bool:
        return len(self.draft) == self.rules.pegs

    def offers_pegs(self) -> bool:
        """In a full row, button N picks peg N, so that one peg can be changed."""
        return self.is_full() and self.picked < 0 and not self._before_fill

    def draw_draft(self, frame: Frame, x: int, y: int, inks: list[int], palette: list[int]) -> None:
        """The draft in these inks, then its cursor and its gaps, and what the buttons do."""
        gaps = [EMPTY] * (self.rules.pegs - len(inks))
        if self.picked >= 0:
            inks[self.picked] = (inks[self.picked] & HUE or VIOLET) | PULSE
        elif gaps:
            gaps[0] = VIOLET | BLINK
        if self.painter.alert == "gaps":
            gaps = [ORANGE | BLINK] * len(gaps)
        if y <= frame.last_row:
            frame.row(x, y, inks + gaps)
        frame.palette([VIOLET | HALF] * self.rules.pegs if self.offers_pegs() else palette)

    def draw(self, frame: Frame) -> int:
        """Unless a screen draws otherwise, its draft is a secret, in the top row."""
        painter = self.painter
        painter.game()
        is_covered = self.is_secret and not painter.peeking
        inks = [VIOLET | HALF if is_covered else painter.hues[peg] for peg in self.draft]
        self.draw_draft(frame, 0, 0, inks, painter.hues)
        if self.is_full():
            painter.mark(0, READY)
        return 0
