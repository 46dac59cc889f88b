"""What the screens that fill a row have in common: the draft row, and editing it."""

from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.typenames import Facts
from mastermind.ui import requests, tunes
from mastermind.ui.frame import BLINK, EMPTY, HALF, HUE, ORANGE, PULSE, READY, VIOLET, Frame
from mastermind.ui.keys import BACK, ENTER, HINT
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen


class Drafting(Screen):
    filling = "secret"  # What the row is, for `follow`: a secret, a guess or a score.
    hold_fills = False  # Does holding a numbered button fill the rest of the row with its peg?
    is_secret = False  # If so, neither the lights nor the tones may give the pegs away.

    def opened(self, cause: Request | None) -> list[Request]:
        self.rules = self.session.game.rules
        self.symbols = self.rules.symbols  # One for each numbered button in use.
        self.clear()
        return []

    def clear(self) -> None:
        self.draft: list[int] = []  # The numbered buttons pressed, from 0.
        self.picked = -1  # The peg that the next numbered button replaces.
        self._before_press: list[int] = []  # It tells a hold what its press did.
        self._before_fill = 0  # If a hold has just filled the row, the pegs that it had.

    def submit(self) -> list[Request]:
        """Play the row."""
        raise NotImplementedError

    def enter(self) -> list[Request]:
        """What the button does, which may be more than `submit`."""
        return self.submit()

    def hint(self) -> list[Request]:
        return [requests.Peek()]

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
            return [requests.Sound(tunes.CLICK)]
        return self.place(button)

    def take_line(self, word: str, text: str) -> list[Request]:
        self._before_fill = 0
        if word == "pick":
            if not text.isdigit() or int(text) > len(self.draft):
                raise Refusal("pick takes the number of a peg in the row, or 0 for none")
            self.picked = int(text) - 1
        elif word == "draft":
            buttons = [self.symbols.lower().find(symbol) for symbol in text]
            if -1 in buttons or len(text) > self.rules.pegs:
                raise Refusal("those pegs cannot go in this row")
            self.draft, self.picked = buttons, -1
        elif word == "place":
            if not (text.isdigit() and int(text)):
                raise Refusal("place takes the number of a colour or of a mark")
            return self.place(int(text) - 1)
        elif word == "delete":
            self.draft, self.picked = self.draft if self.picked >= 0 else self.draft[:-1], -1
        elif word == "enter":
            return self.submit()
        elif word == "hint":
            return self.hint()
        else:
            return super().take_line(word, text)
        return []

    def place(self, button: int) -> list[Request]:
        if button >= len(self.symbols):
            raise Refusal(f"button {button + 1} is not lit, so it does nothing now", "unlit")
        if self.picked >= 0:
            self.draft[self.picked], self.picked = button, -1
        elif self.is_full():
            raise Refusal("the row is full; press Enter or Back", "full")
        else:
            self.draft.append(button)
        return [requests.Sound(tunes.CLICK if self.is_secret else tunes.note(button))]

    def hold(self, button: int) -> list[Request]:
        before, length = self._before_press, len(self.draft)
        if button == BACK and not before:
            return [requests.Play(moves.UNDO)]
        if button == BACK and length < len(before):  # The peg comes back, to be changed.
            self.draft, self.picked = before, length
        elif button < ENTER and length > len(before) and self.hold_fills and not self.is_full():
            self._before_fill = length
            self.draft += [button] * (self.rules.pegs - length)
        return []

    def facts(self) -> Facts:
        return {
            "filling": self.filling,
            "draft": "".join([self.symbols[button] for button in self.draft]),
            "picked": self.picked + 1,
            "filled": self._before_fill > 0,
        }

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
        if self.painter.alert in ("gaps", "no_score"):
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
