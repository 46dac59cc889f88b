"""How each numbered game went the first time, so that it can be shown later, and not retaken.

The board's memory holds the latest daily games too, which carries them to another device.
"""

from __future__ import annotations

import json

from host_sim.game_view.links import Link, link_of
from host_sim.game_view.report import Report
from host_sim.play.storage import Storage
from host_sim.simulator.memory_check import days_in
from mastermind.engine.notation import parse_code
from mastermind.engine.rules import parse_rules
from mastermind.engine.scoring import score
from mastermind.engine.work import finish
from mastermind.game import moves
from mastermind.game.session import Session
from mastermind.game.statistics import DATE, WAS_HELPED
from mastermind.typenames import Any
from mastermind.ui.console.follow import game_facts, line_of

_MOST_GAMES = 400
_STATE = ("game", "played", "outcome", "helped")


class FirstTries:
    """Kept as JSON pairs of a link's query and a try. Another tab may add to it at any time.

    A try is whether it is over, whether it had help, and the codes that were guessed. Version 1
    of the game stored the text to share in its place, or "" for a game that was left.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._noted: list[str] = []
        self._is_first = False  # Is the game in play the first try at its number?

    def note(self, report: Report) -> None:
        before, self._noted = self._noted, [report.text(key) for key in _STATE]
        link = None if self._noted == before or report.number("replay") else link_of(report)
        if not link:
            return
        query, tries = link.query(), self._all()
        known = dict(tries).get(query)
        if before[:1] != self._noted[:1]:  # At power-on, an unfinished first try may be resumed.
            self._is_first = known is None or (not before and not (known and known[0]))
        is_over = bool(report.text("outcome"))
        if self._is_first and (is_over or report.number("forfeits")):
            guesses = [parse_code(report.rules(), code) for code, _ in report.played()]
            this_try = [int(is_over), report.number("helped")] + guesses
            others = [pair for pair in tries if pair[0] != query][-_MOST_GAMES:]
            self._storage.write("games", json.dumps(others + [(query, this_try)]))

    def result(self, link: Link, memory: bytes) -> Report | str | None:
        """The game's ending, or only its text to share. None if it has not been begun."""
        tries = {
            Link(str(day[DATE])).query(): [1, day[WAS_HELPED]] + day[DATE + 1 :]
            for day in days_in(memory)
        }
        tries.update(self._all())
        known = tries.get(link.query())
        if known is None or isinstance(known, str):
            return known
        try:
            return _ending(link, known[1], known[2:])
        except (ValueError, TypeError, IndexError):
            return ""

    def _all(self) -> list[tuple[str, Any]]:
        try:
            pairs = json.loads(self._storage.read("games"))
            return [(str(query), known) for query, known in pairs if isinstance(known, (str, list))]
        except (ValueError, TypeError):
            return []


def _ending(link: Link, helped: int, guesses: list[int]) -> Report:
    """The firmware's own code plays the game again, and reports it."""
    session, rules = Session(lambda limit: 0), parse_rules(link.rules)
    first_moves = [(moves.HINTED, 0)] * helped
    game = finish(session.opened_game("break", rules, f"#{link.number}", None, first_moves))
    for guess in guesses:
        game.apply((moves.GUESS, guess))
        game.apply((moves.ANSWER, score(rules, game.secret or 0, guess)))
    if not game.outcome:
        game.apply((moves.RESIGN, 0))
    session.switch_to(game)
    return Report("".join(line_of("ending", game_facts(session))))
