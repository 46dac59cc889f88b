"""Commands that act on the game in play. Each function has its command's name."""

from mastermind.engine.notation import parse_code
from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.typenames import Iterator, Work
from mastermind.ui import requests
from mastermind.ui.controller import Controller
from mastermind.ui.requests import Play, Request, Say


def next(controller: Controller, rest: str) -> Iterator[Request]:
    game = controller.session.game
    if not game.outcome:
        raise Refusal("this game is not over; type a mode such as break to leave it")
    yield requests.next_game(game, greets=False)
    for line in game.mode.greeting(controller.session.game):
        # A game that opens with words alone still owes a program a reply.
        yield Say(f"ready #{line}" if line[0] == " " else line)


def stop(controller: Controller, rest: str) -> Iterator[Request]:
    if not controller.session.game.facts.get("may_stop"):
        raise Refusal("a match can stop once both players have hidden equally often")
    yield Play(moves.STOP)
    yield Say("done")


def codes(controller: Controller, rest: str) -> Iterator[Request]:
    session, game = controller.session, controller.session.game
    code_lines = session.load("ui.console.reports").code_lines
    lines: list[Iterator[str]] = []

    def find() -> Work[None]:
        lines.append(code_lines((yield from session.thinker.fit(game.rows))))

    yield requests.Search(find())
    if not game.outcome and moves.HINTED not in game.latest:
        game.mode.require_playing(game)
        yield Play(moves.HINTED)
    yield Say(lines[0])


def check(controller: Controller, rest: str) -> Iterator[Request]:
    game = controller.session.game
    rows = [str(row + 1) for row in game.clashes(parse_code(game.rules, rest))]
    yield Say("clash " + " ".join(rows) if rows else "fits")


def reveal(controller: Controller, rest: str) -> Iterator[Request]:
    game = controller.session.game
    yield Play(game.mode.reveal_move(), parse_code(game.rules, rest))
