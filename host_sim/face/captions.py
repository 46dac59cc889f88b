"""Says in plain sentences what the lights show, for someone who cannot see them."""

from __future__ import annotations

from collections.abc import Iterator

from host_sim.face.report import Report
from host_sim.face.words import advice, menu_entry

_COLOUR_NAMES = {
    name[0].upper(): name
    for name in (
        "red",
        "green",
        "blue",
        "yellow",
        "magenta",
        "white",
        "cyan",
        "orange",
        "pink",
        "violet",
    )
}
_KEY_NAMES = {"B": "exact", "w": "near", ".": "none"}


class Captioner:
    """Gives only the sentences that are new, so that a screen reader does not repeat itself."""

    def __init__(self) -> None:
        self._said: list[str] = []

    def news(self, report: Report) -> list[str]:
        before, self._said = self._said, list(sentences(report))
        return [sentence for sentence in self._said if sentence not in before]


def sentences(report: Report) -> Iterator[str]:
    def colours(code: str) -> str:
        # Symbols of a person's own choosing are spelt out, because their colours are not obvious.
        is_named = set(report.text("colors")) <= set(_COLOUR_NAMES)
        return ", ".join(
            _COLOUR_NAMES.get(symbol, symbol) if is_named else symbol for symbol in code
        )

    guess, _, answer = report.text("last").partition(":")
    if guess:
        yield f"Row {report.number('rows')} is {colours(guess)}: {_keys(report, answer)}."
    if report.text("guess") and report.name != "guess":
        yield f"The board guesses {colours(report.text('guess'))}."
    if report.text("secret"):
        yield f"The top row shows {colours(report.text('secret'))}."
    if report.text("wrong"):
        yield f"Mis-scored rows: {report.text('wrong').replace(',', ', ')}."
    heading, line = advice(report)
    yield f"{heading}{'' if heading[-1] in '?!' else '.'} {line.replace('**', '')}"
    if report.name in ("guess", "hide", "reveal"):
        buttons = (f"{n} {colours(symbol)}" for n, symbol in enumerate(report.text("colors"), 1))
        yield f"A code has {report.number('pegs')} pegs. The buttons are {', '.join(buttons)}."
        yield _draft(report, colours(report.text("draft")))
    elif report.name == "score":
        yield _draft(report, ", ".join(_KEY_NAMES.get(key, key) for key in report.text("draft")))
    elif report.name == "menu":
        yield _menu_rows(report)
    elif report.name == "versus" and report.number("rival_guesses"):
        yield f"The board's guesses: {'; '.join(map(colours, report.items('rival')))}."
    elif report.name == "wins":
        bars = [
            f"{count} in {n}" for n, count in enumerate(report.items("wins"), 1) if count != "0"
        ]
        yield f"Wins by guesses taken: {', '.join(bars) or 'none'}."


def _menu_rows(report: Report) -> str:
    offered = report.items("offered")
    return "; ".join([f"{n} {menu_entry(report, int(n), ', ')}" for n in offered]) + "."


def _keys(report: Report, answer: str) -> str:
    if report.number("positional"):
        return ", ".join(_KEY_NAMES.get(key, key) for key in answer)
    return f"{answer.count('B')} exact and {answer.count('w')} near"


def _draft(report: Report, pegs: str) -> str:
    if not pegs:
        return "Your row is empty."
    picked = f" Peg {report.number('picked')} is picked." * bool(report.number("picked"))
    if report.name == "hide":
        return f"Pegs hidden: {len(report.text('draft'))}.{picked}"
    return f"Your row: {pegs}.{picked}"
