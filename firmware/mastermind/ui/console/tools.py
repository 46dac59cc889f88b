"""The console's commands that are seldom typed. Each function has its command's name.

This file is loaded for one command at a time, so that it takes no heap from a search.
"""

from mastermind import VERSION
from mastermind.engine import scoring
from mastermind.engine.notation import format_answer, parse_code, squeezed
from mastermind.engine.rules import STRATEGIES, Refusal, parse_rules
from mastermind.engine.solver import check_strategy
from mastermind.game import moves
from mastermind.game.modes import NAMES
from mastermind.typenames import Iterator
from mastermind.ui import requests
from mastermind.ui.controller import Controller
from mastermind.ui.requests import Play, Request, Say, Start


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
    yield requests.Search(session.thinker.fit(game.rows))
    left = session.thinker.left(game.rows)
    assert left
    if not game.outcome and moves.HINTED not in game.latest:
        game.mode.require_playing(game)
        yield Play(moves.HINTED)
    yield Say(code_lines(left))


def check(controller: Controller, rest: str) -> Iterator[Request]:
    game = controller.session.game
    rows = [str(row + 1) for row in game.clashes(parse_code(game.rules, rest))]
    yield Say("clash " + " ".join(rows) if rows else "fits")


def reveal(controller: Controller, rest: str) -> Iterator[Request]:
    game = controller.session.game
    yield Play(game.mode.reveal_move(), parse_code(game.rules, rest))


def follow(controller: Controller, rest: str) -> Iterator[Request]:
    if rest.lower() not in ("", "all", "off"):
        raise Refusal("type follow, follow all, or follow off")
    is_off = rest.lower() == "off"
    controller.terminal.follow("" if is_off else rest.lower() or "on")
    yield Say("following off" if is_off else "following")


def cancel(controller: Controller, rest: str) -> Iterator[Request]:
    """During a search, the console obeys this line ahead of its turn."""
    if not controller.screen.is_test:
        raise Refusal("there is no search to cancel")
    yield requests.Close()
    yield Say("cancelled")


def rules(controller: Controller, rest: str) -> Iterator[Request]:
    if rest:
        yield Start(NAMES[0], parse_rules(rest), "", greets=False)
    yield Say(f"rules {controller.session.game.rules}")


def strategy(controller: Controller, rest: str) -> Iterator[Request]:
    if rest:
        yield requests.Choose("strategy", STRATEGIES.index(check_strategy(rest.lower())))
    yield Say(f"strategy {controller.session.strategy()}")


def score(controller: Controller, rest: str) -> Iterator[Request]:
    rules, both, pair = controller.session.game.rules, squeezed(rest), rest.split()
    if len(pair) != 2:
        if len(both) != 2 * rules.pegs:
            raise Refusal(f"score needs a secret and a guess of {rules.pegs} pegs each")
        pair = [both[: rules.pegs], both[rules.pegs :]]
    answer = scoring.score(rules, parse_code(rules, pair[0]), parse_code(rules, pair[1]))
    yield Say(f"score {format_answer(rules, answer)}")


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


def bench(controller: Controller, rest: str) -> Iterator[Request]:
    controller.session.thinker.forget()  # The heap has no room for its masks and the bench's.
    yield requests.Search(controller.session.load("ui.console.bench").bench(controller.say))


def selftest(controller: Controller, rest: str) -> Iterator[Request]:
    yield requests.Open("selftest")


def version(controller: Controller, rest: str) -> Iterator[Request]:
    yield Say("version " + VERSION)


def echo(controller: Controller, rest: str) -> Iterator[Request]:
    yield Say(("echo " + rest).strip())


def probe(controller: Controller, rest: str) -> Iterator[Request]:
    if rest != "begin":
        raise Refusal("probe is for mastermind setup")
    controller.terminal.wants_probe = True
    yield requests.Close()
