"""What the screens that fill a row have in common: the draft row, and editing it."""

from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.typenames import Facts, const
from mastermind.ui import requests, tunes
from mastermind.ui.frame import BLINK, EMPTY, HALF, HUE, ORANGE, PULSE, READY, VIOLET, Frame
from mastermind.ui.keys import BACK, ENTER, HINT
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen

_HOLE = const(-1)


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
        self.draft: list[int] = []  # A numbered button, from 0, or a hole. It ends with a peg.
        self.picked = -1  # Where the next peg goes, if not in the first hole.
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
                self._put(len(self.draft) - 1, _HOLE)
            return []
        if self.offers_pegs() and button < self.rules.pegs:
            self.picked = button
            return [requests.Sound(tunes.CLICK)]
        return self.place(button)

    def take_line(self, word: str, text: str) -> list[Request]:
        self._before_fill, pegs = 0, self.rules.pegs
        number = int(text) if text.isdigit() else -1
        if word == "pick":
            if not 0 <= number <= pegs:
                raise Refusal("pick takes the number of a hole in the row, or 0 for none")
            self.picked = number - 1
        elif word == "draft":
            symbols = "_" + self.symbols.lower()
            if len(text) > pegs or not all(symbol in symbols for symbol in text):
                raise Refusal("those pegs cannot go in this row")
            self.draft, self.picked = [symbols.index(peg) - 1 for peg in text.rstrip("_")], -1
        elif word == "place" and number > 0:
            return self.place(number - 1)
        elif word == "take" and 0 < number <= pegs:
            self._put(number - 1, _HOLE)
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
        if self.picked < 0 and self.is_full():
            raise Refusal("the row is full; press Enter or Back", "full")
        self._put(self._next_hole(), button)
        return [requests.Sound(tunes.CLICK if self.is_secret else tunes.note(button))]

    def pegs(self) -> list[int]:
        return [button for button in self.draft if button != _HOLE]

    def _next_hole(self) -> int:
        return self.picked if self.picked >= 0 else (self.draft + [_HOLE]).index(_HOLE)

    def _put(self, at: int, button: int) -> None:
        draft = self.draft + [_HOLE] * self.rules.pegs
        draft[at] = button
        while draft and draft[-1] == _HOLE:
            draft.pop()
        self.draft, self.picked = draft, -1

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
            "draft": "".join([(self.symbols + "_")[button] for button in self.draft]),
            "picked": self.picked + 1,
            "filled": self._before_fill > 0,
        }

    def is_full(self) -> bool:
        return len(self.draft) == self.rules.pegs and _HOLE not in self.draft

    def offers_pegs(self) -> bool:
        """In a full row, button N picks peg N, so that one peg can be changed."""
        return self.is_full() and self.picked < 0 and not self._before_fill

    def draw_draft(self, frame: Frame, x: int, y: int, inks: list[int], palette: list[int]) -> None:
        """The draft, with an ink for each of its places; its cursor; and what the buttons do."""
        draft, cursor = self.draft, self._next_hole()
        is_alert = self.painter.alert in ("gaps", "no_score")
        inks = inks + [0] * (self.rules.pegs - len(inks))
        for at in range(len(inks)):
            if at >= len(draft) or draft[at] == _HOLE:
                inks[at] = ORANGE | BLINK if is_alert else VIOLET | BLINK if at == cursor else EMPTY
            elif at == cursor:
                inks[at] = (inks[at] & HUE or VIOLET) | PULSE
        if y <= frame.last_row:
            frame.row(x, y, inks)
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
