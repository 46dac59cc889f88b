"""Commands that choose or use the rules and the strategy. Each function has its command's name."""

from mastermind.engine import scoring
from mastermind.engine.notation import format_answer, parse_code, squeezed
from mastermind.engine.rules import STRATEGIES, Refusal, parse_rules
from mastermind.engine.solver import check_strategy
from mastermind.game.modes import NAMES
from mastermind.typenames import Iterator
from mastermind.ui import requests
from mastermind.ui.controller import Controller
from mastermind.ui.requests import Request, Say, Start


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
