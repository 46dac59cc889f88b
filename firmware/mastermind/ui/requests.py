"""What a screen or the console can ask the controller to do."""

from __future__ import annotations

from mastermind.engine.rules import Rules
from mastermind.game.game import Game
from mastermind.typenames import Iterator, Move, Rating, Sequence, Work


class Request:
    # One that waits takes time. It ends any search, and holds up the requests after it.
    waits = False


class Sound(Request):
    def __init__(self, tune: tuple[int, ...]) -> None:
        self.tune = tune


class Say(Request):
    """A line for the console, or lines that are made only as they can be sent."""

    def __init__(self, lines: str | Iterator[str]) -> None:
        self.lines = lines


class Open(Request):
    """Show the screen of this file in screens/. With `comes_back`, it closes to the one on show."""

    def __init__(self, screen: str, comes_back: bool = False) -> None:
        self.screen, self.comes_back = screen, comes_back


class Confirm(Request):
    """Ask before this entry of the menu gives up the game."""

    def __init__(self, entry: int, if_yes: list[Request]) -> None:
        self.entry, self.if_yes = entry, if_yes


class Close(Request):
    pass


class Press(Request):
    """Pass a button on to the screen that is on show by then."""

    def __init__(self, button: int) -> None:
        self.button = button


class Peek(Request):
    """Uncover the secret, or cover it. It is also covered when Hint comes up."""

    def __init__(self, is_on: bool = True) -> None:
        self.is_on = is_on


class Choose(Request):
    def __init__(self, choice: str, value: int) -> None:
        self.choice, self.value = choice, value


class Play(Request):
    """Make a move. With no kind, the board makes its own."""

    waits = True

    def __init__(self, kind: int | None = None, value: int = 0) -> None:
        self.move = None if kind is None else (kind, value)


class Start(Request):
    """Begin a game. `Mode.opening` explains `argument` and `previous`."""

    waits = True

    def __init__(
        self,
        mode: str,
        rules: Rules,
        argument: str | None = None,
        previous: Game | None = None,
        first_moves: Sequence[Move] = (),
        greets: bool = True,
        own_rules: Rules | None = None,
    ) -> None:
        self.mode, self.rules, self.argument = mode, rules, argument
        self.previous, self.first_moves, self.greets = previous, first_moves, greets
        self.own_rules = own_rules


def next_game(game: Game, greets: bool = True) -> Start:
    rules = game.mode.next_rules(game)
    return Start(game.mode.name, rules, previous=game, greets=greets, own_rules=game.own_rules)


class Hint(Request):
    """The console is told this many of the hint's pegs, or with 0 all of them."""

    waits = True

    def __init__(self, pegs: int = 0) -> None:
        self.pegs = pegs


class Review(Request):
    """Rate each guess of the finished game, on the console and in this list."""

    waits = True

    def __init__(self, ratings: list[Rating]) -> None:
        self.ratings = ratings


class Search(Request):
    """Any long work that changes no game."""

    waits = True

    def __init__(self, work: Work[object]) -> None:
        self.work = work
