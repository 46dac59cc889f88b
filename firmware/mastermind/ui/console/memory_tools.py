"""Commands that work on what the board has saved. Each function has its command's name."""

from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.typenames import Iterator
from mastermind.ui.controller import Controller
from mastermind.ui.requests import Request, Say


def stats(controller: Controller, rest: str) -> Iterator[Request]:
    if not rest:
        yield Say(controller.session.load("ui.console.reports").statistics(controller.memory))
    elif rest.lower() == "clear":
        game = controller.session.game
        if game.outcome:  # Or it would be counted when the next game starts.
            game.apply((moves.UNCOUNTED, game.latest.get(moves.UNCOUNTED, 0)))
        controller.session.statistics.clear()
        controller.memory.note_cleared()
        yield Say("cleared")
    else:
        raise Refusal("type stats, or stats clear")


def backup(controller: Controller, rest: str) -> Iterator[Request]:
    yield Say(controller.session.load("store.transfer").backup(controller.memory))


def restore(controller: Controller, rest: str) -> Iterator[Request]:
    yield Say(controller.session.load("store.transfer").restore(controller.memory, rest))
