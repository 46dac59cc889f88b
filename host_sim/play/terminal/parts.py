"""The parts of a guide as lines of text. All is ASCII, which every terminal has."""

from __future__ import annotations

from host_sim.game_view.guide import Action, Bar, Entry, Guide, Row
from host_sim.game_view.words import MARKS
from host_sim.play.terminal.shortcuts import MARK_KEYS
from host_sim.play.terminal.text import ACCENT, KEY, STRONG, Line, Span, flowed, wrapped

_MARKS = {"B": Span("#", "bold_red"), "w": Span("o", STRONG), ".": Span("."), "": Span("_")}


def key_and_label(key: str, label: str, style: str = "") -> Line:
    return [Span(f"[{key}]", KEY), Span(" "), Span(label, style)]


def action(shown: Action, key: str) -> Line:
    if not shown.command:
        return [Span(f"[{key}] {shown.label}", "bright_black")]
    label = "Peek" if shown.release else shown.label + " (on)" * shown.is_on
    return key_and_label(key, label, ACCENT if shown.is_main or shown.is_on else "")


def peg(guide: Guide, symbol: str, around: str = "  ") -> Span:
    colour = next((colour for colour in guide.colours if colour.symbol == symbol), None)
    text = around[:1] + (symbol or "_") + around[1:]
    return Span(text, STRONG, (colour.ink, colour.paint)) if colour else Span(text)


def code(guide: Guide, symbols: str) -> Line:
    return [peg(guide, symbol, "") for symbol in symbols]


def row(guide: Guide, shown: Row) -> Line:
    """Brackets are round the hole that takes the next peg, and = beside a peg that is kept."""
    sign = ">" if shown.open else "!" if shown.is_marked else " "
    line = [Span(sign, ACCENT), Span(f"{shown.number or '':>2} ")]
    for hole, symbol in enumerate(shown.code, 1):
        is_next = shown.open == "code" and hole == shown.next
        line += [peg(guide, symbol, "[]" if is_next else "  ")]
        line += [Span("=" if hole in shown.kept else " ", ACCENT)]
    at = shown.next if shown.open == "marks" else -1
    for hole, mark in enumerate(shown.marks, 1):
        line += [Span({at: "[", at + 1: "]"}.get(hole, " ") if at else " "), _MARKS[mark]]
    end = "]" if at == len(shown.marks) else " clue" * shown.is_clue
    return [*line, Span(end if shown.number else " Secret")]


def legend(guide: Guide, width: int) -> list[Line]:
    lines: list[Line] = []
    for mark, meaning in guide.legend:
        lines += [[_MARKS[mark], Span(" " + meaning)]] if mark else wrapped(meaning, width)
    return lines


def palette(guide: Guide) -> list[Line]:
    if guide.palette == "marks":
        return [
            [Span(f"[{key}] ", KEY), _MARKS[mark], Span(" " + MARKS[mark])]
            for mark, key in MARK_KEYS.items()
        ]
    pegs = [
        [Span(f"x{colour.symbol}x") if colour.is_crossed else peg(guide, colour.symbol)]
        for colour in guide.colours
    ]
    return [[Span("Type")], *pegs] if guide.palette else []


def bars(shown: list[Bar], width: int, marked: str = "") -> list[Line]:
    most = max([1, *(bar.count for bar in shown)])
    labels, digits = max([0, *(len(bar.label) for bar in shown)]), len(f"{most:,}")
    room = min(30, width - labels - digits - 3 - len(marked))
    return [
        [
            Span(
                f"{bar.label + ':':<{labels + 1}} {bar.count:>{digits},} "
                + "=" * -(-room * bar.count // most)
                + marked * bar.is_marked,
                ACCENT * bar.is_marked,
            )
        ]
        for bar in shown
    ]


def chart(guide: Guide, width: int) -> list[Line]:
    return wrapped(guide.chart_title, width, STRONG) + bars(guide.bars, width, " this game")


def reasoning(guide: Guide, width: int) -> list[Line]:
    shown = guide.reasoning
    if not shown:
        return []
    lines = [[Span(shown.title, STRONG)], *bars(shown.steps, width)]
    if shown.lines:
        words = [[Span(word)] for word in " ".join(shown.lines).split()]
        lines += [[], *flowed([code(guide, shown.guess), *words], width, 1)]
        digits = len(f"{shown.parts[0].count:,}")
        scores = [
            [*(_MARKS[mark] for mark in part.label), Span(f" {part.count:<{digits},}")]
            for part in shown.parts
        ]
        lines += flowed(scores, width)
    if shown.codes:
        lines += [[], [Span("The codes that fit", STRONG)]]
        lines += flowed([code(guide, each) for each in shown.codes], width, 1)
    return lines + wrapped(shown.codes_line, width)


def entry(shown: Entry, key: str, is_chosen: bool, width: int) -> list[Line]:
    value = f"< {shown.value} >" if shown.is_range else shown.value
    label = key_and_label(
        key, shown.label + f": {value}" * bool(value), "bold_reverse" if is_chosen else STRONG
    )
    line = shown.line if shown.command else "It does not fit this board."
    words = [[Span(word)] for word in (["-", *line.split()] if line else [])]
    first, *rest = flowed([label, *words], width - 1, 1)
    return [[Span(">" if is_chosen else " ", ACCENT), *first]] + [
        [Span(" " * 5), *more] for more in rest
    ]
