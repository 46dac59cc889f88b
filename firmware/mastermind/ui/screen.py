"""A screen draws a frame, and answers each press with what it wants done. It does none of it."""

from __future__ import annotations

from mastermind.config.settings import Settings
from mastermind.engine.rules import Refusal
from mastermind.game.session import Session
from mastermind.typenames import Callable, Facts, Move
from mastermind.ui import requests
from mastermind.ui.frame import COUNT, Frame
from mastermind.ui.keys import BACK
from mastermind.ui.painter import Painter
from mastermind.ui.requests import Request

# A press that follows the last within this time may be a slip, so it does nothing drastic.
SLIP_MS = 500
_NOT_HERE = "the screen on show has no such action"


class Screen:
    name: str  # Its file's name, which `follow` reports.
    game_screen: Screen  # The game's own screen, over which any other was opened.
    back_to: Screen | None = None  # If set, closing this screen shows that one instead.
    is_modal = False  # It takes every press, Menu too, even during a search.
    is_test = False  # It needs the true colours and the sound, whatever has been chosen.

    def __init__(
        self, session: Session, settings: Settings, painter: Painter, is_down: Callable[[int], bool]
    ) -> None:
        self.session, self.settings = session, settings
        self.painter, self.is_down = painter, is_down

    def opened(self, cause: Request | None) -> list[Request]:
        """`cause` is the request that led here. A game that has just begun or resumed has none."""
        return []

    def press(self, button: int) -> list[Request]:
        """Like `hold` and `tap`, it may raise Refusal."""
        return []

    def hold(self, button: int) -> list[Request]:
        """The button of the last press has stayed down."""
        return []

    def tap(self, button: int) -> None:
        """The button of the last press has come up before it was a hold."""

    def take_line(self, word: str, text: str) -> list[Request]:
        """The console's `menu`, `draft` or `pick`, or the word after `do`; and the rest."""
        raise Refusal("no row is being filled" if word in ("draft", "pick") else _NOT_HERE)

    def tick(self, elapsed: int) -> list[Request] | None:
        """Let this many milliseconds pass. Any list, even an empty one, draws the frame again."""
        return None

    def follow(self, move: Move | None) -> bool:
        """The game has moved, or with None another has begun. False if this screen should close."""
        return self.is_modal

    def take_hint(self, code: int) -> None:
        pass

    def draw(self, frame: Frame) -> int | None:
        """Returns the y of any row that is being filled, where a refusal is marked."""
        return None

    def facts(self) -> Facts:
        """What `follow` says about this screen, besides the game. Never a hidden secret."""
        return {}


class View(Screen):
    """Another look at a finished game. Back closes it, and other buttons act as at the ending."""

    number = 0  # The button that chooses it.
    _found = 0

    def is_of_ending(self) -> bool:
        """The wins can also be opened from the menu, in the middle of a game."""
        return self.game_screen.name == "ending" and not self.back_to

    def press(self, button: int) -> list[Request]:
        if button == BACK or not self.is_of_ending():
            return [requests.Close()]
        return [requests.Close(), requests.Press(button)]

    def take_line(self, word: str, text: str) -> list[Request]:
        if self.is_of_ending():
            return self.game_screen.take_line(word, text)
        return super().take_line(word, text)

    def tick(self, elapsed: int) -> list[Request] | None:
        # The board's own try and the review arrive a row at a time.
        before, self._found = self._found, len(self.session.rival_rows) + len(self.session.ratings)
        return None if before == self._found else []

    def draw(self, frame: Frame) -> None:
        if self.is_of_ending():
            frame.palette([0] * (self.number - 1) + [COUNT])

    def facts(self) -> Facts:
        return dict(self.game_screen.facts(), view=self.number) if self.is_of_ending() else {}
