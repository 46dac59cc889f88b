"""Shows the pruning: how each row narrowed the codes, and how a guess would split those left.

It reads only the scored rows, so it cannot give a secret away. It works a slice at a time, so it
never holds up a press.
"""

from __future__ import annotations

from host_sim.game_view.guide import Action, Bar, Reasoning
from host_sim.game_view.report import Report
from host_sim.game_view.rows import marks_of
from host_sim.game_view.words import count
from mastermind.engine.candidates import Candidates, all_codes
from mastermind.engine.notation import format_answer, format_code, parse_answer, parse_code
from mastermind.engine.rules import Rules
from mastermind.typenames import Work

_MOST_LISTED, _MOST_LISTED_UNASKED = 100, 12
_MOST_PARTS = 14  # As many as the classic game has. Scoring in order can have hundreds.


class Reasoner:
    def __init__(self) -> None:
        self.changes = 0  # It goes up whenever there is more to show.
        self._subject: object = None
        self._rules = ""
        self._work: Work[None] | None = None
        self._rows: list[tuple[str, str]] = []
        self._sets: list[Candidates] = []  # Every code, and then those left after each row.
        self._parts: list[tuple[int, int]] = []  # The size and the answer of each, largest first.

    def consider(self, report: Report) -> None:
        """With the coach off the board does not count the codes, and neither does this."""
        if not report.number("left"):
            return
        rules, rows, guess = report.rules(), report.played(), _guess_to_explain(report)
        if self._subject == (str(rules), rows, guess):
            return
        same = 0
        while same < min(len(rows), len(self._rows)) and rows[same] == self._rows[same]:
            same += 1
        self._sets = self._sets[: same + 1] if str(rules) == self._rules else []
        self._subject, self._rules, self._rows = (str(rules), rows, guess), str(rules), rows
        self._parts, self._work = [], self._find(rules, guess)

    def work(self) -> bool:
        """Do one slice. Returns False if there is nothing left to do."""
        for _ in self._work or ():
            return True
        self._work = None
        return False

    def reasoning(self, report: Report, is_list_wanted: bool) -> Reasoning | None:
        if not (report.number("left") and self._sets) or report.text("filling") == "secret":
            return None
        if report.text("wrong"):  # The true scores are on show, and the board went by others.
            return None
        shown, left = Reasoning(), self._sets[-1]
        for row, codes in enumerate(self._sets):
            label = f"after row {row}" if row else "at the start"
            shown.steps.append(Bar(label, codes.count, row == len(self._rows)))
        if len(self._sets) > len(self._rows):
            _list_codes(shown, report, left, is_list_wanted)
        if self._parts:
            _explain(shown, report, left, self._parts)
        return shown

    def _find(self, rules: Rules, guess: str) -> Work[None]:
        sets = self._sets
        if not sets:
            sets.append((yield from all_codes(rules)))
        for code, answer in self._rows[len(sets) - 1 :]:
            row = parse_code(rules, code), parse_answer(rules, answer)
            sets.append((yield from sets[-1].pruned(*row)))
        if guess and sets[-1].count > 1:
            sizes = yield from sets[-1].part_sizes(parse_code(rules, guess))
            self._parts = sorted([(size, answer) for answer, size in sizes], reverse=True)
        self.changes += 1


def spoils_nothing(report: Report) -> bool:
    return any(map(report.text, ("board_guesses", "you_score", "outcome")))


def _guess_to_explain(report: Report) -> str:
    """The board's own guess, or a hint that has been given."""
    if report.number("board_guesses"):
        return report.text("guess")
    return report.text("draft") if report.number("hinted") else ""


def _list_codes(shown: Reasoning, report: Report, left: Candidates, is_wanted: bool) -> None:
    is_free = spoils_nothing(report)
    most = _MOST_LISTED if is_wanted else _MOST_LISTED_UNASKED * is_free
    shown.codes = [format_code(left.rules, code) for code, _ in zip(left, range(most))]
    if 0 < len(shown.codes) < left.count:
        shown.codes_line = f"and {left.count - len(shown.codes):,} more"
    # Where Hint gives less than a whole code, a list would give more than it does.
    may_ask = is_free or report.number("can_hint") == report.number("pegs")
    if may_ask and len(shown.codes) < min(left.count, _MOST_LISTED):
        which = "the first 100" if left.count > _MOST_LISTED else f"the {left.count}"
        label = "Show the one left" if left.count == 1 else "List " + which
        shown.action = Action(label + " (counts as a hint)" * (not is_free), "list", key="list")


def _explain(
    shown: Reasoning, report: Report, left: Candidates, parts: list[tuple[int, int]]
) -> None:
    rules = left.rules
    shown.guess = _guess_to_explain(report)
    shown.lines = [
        f"would leave {count(parts[0][0], 'code')} at most.",
        f"It splits the {left.count:,} left into {count(len(parts), 'group')}, one for each score"
        + (f". These are the {_MOST_PARTS} largest." if len(parts) > _MOST_PARTS else "."),
    ]
    if parse_code(rules, shown.guess) not in left:
        shown.lines.append(
            "It cannot be the secret. But a code that cannot win may split the others better."
        )
    for size, answer in parts[:_MOST_PARTS]:
        marks = "".join(marks_of(format_answer(rules, answer), rules.pegs))
        shown.parts.append(Bar(marks, size, size == parts[0][0]))
