"""Today's game and games from links: what to ask before one starts, and what to share of it."""

from __future__ import annotations

from host_sim.game_view import sharing, words
from host_sim.game_view.ending_guide import result_guide
from host_sim.game_view.guide import WORDS, Guide
from host_sim.game_view.links import Link, link_of
from host_sim.game_view.play_guide import leaving_lines, with_game
from host_sim.game_view.report import Report
from host_sim.play.first_tries import FirstTries
from host_sim.play.storage import Storage
from mastermind.typenames import Callable

_USES_THE_TRY = "It is your one try at today's game."


class NumberedGames:
    def __init__(
        self, storage: Storage, memory: Callable[[], bytes], today: Callable[[], int]
    ) -> None:
        self.tries, self._memory, self.today = FirstTries(storage), memory, today

    def retitle(self, guide: Guide, report: Report) -> None:
        """Only the screen knows the date."""
        if self._is_todays(report):
            guide.title = guide.title.replace(words.game_title(report), "Today's game")
            if report.name == "sure" and not report.number("replay"):
                guide.lines.insert(1, _USES_THE_TRY)

    def opening(self, link: Link, report: Report) -> tuple[Guide | None, str]:
        """The question to ask first, if any, and the lines that start the game."""
        first = self.tries.result(link, self._memory()) if link.number else None
        lines = "menu off\r" + link.line(is_replay=first is not None)
        name = "today's game" if link.number == self.today() else "that game"
        has_work = not report.text("outcome") and (report.number("hidden") or report.text("draft"))
        cost = []
        if has_work or report.number("progress"):
            cost = ["That gives up the game that you are playing."] + leaving_lines(report)
            cost += [_USES_THE_TRY] * (self._is_todays(report) and report.number("forfeits"))
        if first is None and not cost:
            return None, lines
        if first is None:
            question = Guide("Start " + name + "?", *cost)
            question.layout = WORDS
            question.offer("Keep playing", "close")
            question.offer("Start it", "yes", True)
            return question, lines
        if isinstance(first, Report):
            question = with_game(result_guide(first), first)
            self.retitle(question, first)
        else:
            question = Guide(words.capital(name) + " is played", first or "You left it unfinished.")
            question.layout = WORDS
        question.lines += ["You can play it again, but that will not be counted."] + cost
        question.offer("Replay", "yes")
        question.offer("Share", "share" if first else "")
        question.offer("Close", "close", True)
        return question, lines

    def to_share(self, link: Link | None, report: Report) -> tuple[str, str]:
        """The result of that link's first try, or else of the game on show; and its query."""
        own = link or link_of(report)
        first = self.tries.result(own, self._memory()) if own else None
        first_text = sharing.result_to_share(first) if isinstance(first, Report) else first
        text = (first_text or "") if link else sharing.result_to_share(report)
        if text and first_text and text != first_text:
            text = sharing.result_to_share(report, is_replay=True)
        return text, own.query() if own else ""

    def _is_todays(self, report: Report) -> bool:
        link = link_of(report)
        return bool(link and link.query() == Link(str(self.today())).query())
