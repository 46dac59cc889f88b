"""How each numbered game went the first time, so that it can be shared later, and not retaken."""

from __future__ import annotations

import json

from host_sim.game_view.links import query_of
from host_sim.game_view.report import Report
from host_sim.game_view.sharing import result_to_share
from mastermind.typenames import Callable

_MOST_GAMES = 400


class FirstTries:
    """Kept as JSON. It is read afresh each time, since another tab may have added to it."""

    def __init__(self, read: Callable[[], str], write: Callable[[str], object]) -> None:
        self._read, self._write = read, write
        self._noted: object = None

    def result(self, query: str) -> str | None:
        """The text to share: "" if the game was begun but not finished, and None if not begun."""
        return dict(self._all()).get(query)

    def note(self, report: Report) -> None:
        state = [report.text(key) for key in ("mode", "number", "rows", "outcome", "replay")]
        if state == self._noted:
            return
        self._noted, query = state, query_of(report)
        has_begun = report.number("rows") or report.text("outcome")
        if not query or not has_begun or report.number("replay"):
            return
        before, result = self.result(query), result_to_share(report)
        if not before and before != result:
            others = [pair for pair in self._all() if pair[0] != query]
            self._write(json.dumps(others[-_MOST_GAMES:] + [(query, result)]))

    def _all(self) -> list[tuple[str, str]]:
        try:
            return [(str(query), str(result)) for query, result in json.loads(self._read())]
        except (ValueError, TypeError):
            return []
