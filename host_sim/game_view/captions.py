"""Says in plain sentences what the lights show, for someone who cannot see them."""

from __future__ import annotations

from host_sim.game_view import words
from host_sim.game_view.guide import Guide
from host_sim.game_view.play_guide import guide_for
from host_sim.game_view.report import Report


class Captioner:
    """Gives only the sentences that are new, so that a screen reader does not repeat itself."""

    def __init__(self) -> None:
        self._said: list[str] = []

    def news(self, report: Report, guide: Guide | None = None) -> list[str]:
        """A screen gives its own guide. Without one, the board's buttons are explained too."""
        shown = guide or guide_for(report)
        before, self._said = self._said, _game(report) + _guide(shown) + _draft(report)
        if not guide:
            self._said += _buttons(report, shown)
        return [sentence for sentence in self._said if sentence not in before]


def _game(report: Report) -> list[str]:
    said = [words.row_in_words(report, report.number("rows"), *row) for row in report.played()[-1:]]
    if report.text("guess") and report.name != "guess":
        said.append("The board guesses " + words.code_in_words(report, report.text("guess")) + ".")
    if report.text("secret"):
        said.append("The top row shows " + words.code_in_words(report, report.text("secret")) + ".")
    return said


def _guide(guide: Guide) -> list[str]:
    said = [guide.heading + "." * (guide.heading[-1] != "?")] + guide.lines
    said += [guide.notice] if guide.notice else []
    said += [f"Row {row.number}: {row.note}" for row in guide.rows if row.note]
    if guide.chart_title:
        bars = [f" {bar.label}: {bar.count}." for bar in guide.bars]
        said.append(guide.chart_title + "." + "".join(bars))
    return said


def _draft(report: Report) -> list[str]:
    filling, draft = report.text("filling"), report.text("draft")
    if not filling:
        return []
    if not draft:
        return ["Your row is empty."]
    picked = (" Hole " + report.text("picked") + " is picked.") * bool(report.number("picked"))
    if "*" in draft:
        return [f"Pegs hidden: {draft.count('*')}.{picked}"]
    if filling == "score":
        marks = [words.MARKS.get(mark, "empty") for mark in draft]
        return ["Your row: " + ", ".join(marks) + "." + picked]
    return ["Your row: " + words.code_in_words(report, draft) + "." + picked]


def _buttons(report: Report, guide: Guide) -> list[str]:
    said = [guide.buttons] if guide.buttons else []
    said += [guide.standing + "."] if report.number("players") else []
    if guide.palette == "colours":
        numbered = [f"{n} {colour.name}" for n, colour in enumerate(guide.colours, 1)]
        pegs = report.number("pegs")
        said.append(f"A code has {pegs} pegs. The buttons are " + ", ".join(numbered) + ".")
    elif report.name == "versus" and report.number("rival_guesses"):
        codes = [words.code_in_words(report, code) for code in report.items("rival")]
        said.append("The board's guesses: " + "; ".join(codes) + ".")
    elif guide.entries:
        rows = [f"{e.number} {e.label}" + f", {e.value}" * bool(e.value) for e in guide.entries]
        said.append("; ".join(rows) + ".")
    return said
