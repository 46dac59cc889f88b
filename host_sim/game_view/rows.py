"""The rows of pegs that `follow` has reported, and their colours."""

from __future__ import annotations

from host_sim.game_view import words
from host_sim.game_view.guide import Colour, Row
from host_sim.game_view.report import Report
from host_sim.screen_colours import ink_on, seen_colour
from mastermind.ui.frame import hues_of
from mastermind.ui.palette import PALETTES


def rows_of(report: Report) -> list[Row]:
    """The secret's row, every scored row, any guess that waits for its answer, and the open row."""
    pegs, filling = report.number("pegs"), report.text("filling")
    rows = [Row(0, list(report.text("top") or report.text("secret") or "?" * pegs), [])]
    marked = report.items("clash") + report.items("wrong")
    for number, (code, answer) in enumerate(report.played(), 1):
        row = Row(number, list(code), marks_of(answer, pegs))
        row.is_clue, row.is_marked = number <= report.number("clues"), str(number) in marked
        row.is_winner = answer == "B" * pegs
        row.said = words.row_in_words(report, number, code, answer)
        rows.append(row)
    if report.text("guess") or filling == "score":
        rows.append(Row(len(rows), list(report.text("guess")) or [""] * pegs, [""] * pegs))
    if filling == "guess":
        rows.append(Row(len(rows), [], []))
    if filling:
        row, holes = rows[0 if filling == "secret" else -1], report.holes()
        if filling == "score":
            row.open, row.marks = "marks", holes
        else:
            row.open, row.code = "code", [peg.replace("*", "?") for peg in holes]
        row.picked = report.number("picked")
        row.next = row.picked or (holes.index("") + 1 if "" in holes else 0)
    return rows


def marks_of(answer: str, pegs: int) -> list[str]:
    return list((answer.strip("-") + "." * pegs)[:pegs])


def colours_of(report: Report) -> list[Colour]:
    symbols, colours = report.text("colors"), []
    names = words.colour_names(symbols)
    for at, hue in enumerate(hues_of(report.rules())):
        weights = PALETTES[min(report.number("palette"), len(PALETTES) - 1)][hue - 1]
        paint = seen_colour(weights, sum(weights) / 100)
        colours.append(Colour(symbols[at], names[at], list(paint), list(ink_on(paint))))
    return colours
