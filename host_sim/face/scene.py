"""The board as the laptop draws it: the lights from the wire, lettered as `follow` describes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto

from host_sim.board import SimulatedBoard
from host_sim.face.report import Report, parse_report
from host_sim.lights import Light, Rgb
from mastermind.config.layout import Layout
from mastermind.engine.rules import LETTERS, Rules
from mastermind.ui.frame import hues_of

Cell = tuple[int, int]  # Across and down the picture.
_GAMMA = 2.2
_FILLING = ("guess", "hide", "reveal", "spotlight")  # Their palette row shows the colours.
_SHOWING_ROWS = (*_FILLING, "score", "watch", "asked", "ending", "review")


class Shape(Enum):
    PLAIN = auto()
    EXACT = auto()
    MISPLACED = auto()


_KEY_PEGS = {"R": Shape.EXACT, "W": Shape.MISPLACED}


@dataclass(frozen=True)
class Peg:
    rgb: Rgb = (0, 0, 0)  # The hue as a screen shows it at full strength.
    glow: float = 0  # From 0 to 1, as the eye judges it.
    shape: Shape = Shape.PLAIN
    letter: str = ""


_UNLIT = Peg()


@dataclass(frozen=True)
class Scene:
    rows: tuple[tuple[Peg, ...], ...]  # The picture, without the dark margins of a wide panel.
    report: Report
    pressed: frozenset[str] = frozenset()


class Onlooker:
    """Watches a board. Its pegs have letters only while somebody has turned `follow` on."""

    def __init__(self, board: SimulatedBoard) -> None:
        self._board, self._layout = board, board.settings.layout
        self._heard, self._half_line = Report(), ""
        self._seen: tuple[tuple[bytes, Report], Scene] | None = None
        board.pico.on_text.append(self._hear)

    def report(self) -> Report:
        pico = self._board.pico
        is_heard = pico.running and pico.serial.connected and not pico.serial.stalled
        return self._heard if is_heard else Report()

    def scene(self) -> Scene:
        pico, report = self._board.pico, self.report()
        if not self._seen or self._seen[0] != (pico.wire, report):
            self._seen = (pico.wire, report), self._look(report)
        return replace(self._seen[1], pressed=frozenset(self.pressed()))

    def pressed(self) -> list[str]:
        """The buttons to draw as down. None while a secret is entered, since others may watch."""
        buttons = {} if self.report().name == "hide" else self._board.buttons
        return [name for name in buttons if self._board.is_down(name)]

    def _hear(self, text: str) -> None:
        *lines, self._half_line = (self._half_line + text).split("\r\n")
        for line in lines:
            self._heard = Report() if line == "following off" else parse_report(line) or self._heard

    def _look(self, report: Report) -> Scene:
        layout = self._layout
        grid = [row[layout.margin :][: layout.columns] for row in self._board.lights()]
        symbols = _symbols(report)
        codes, keys = _code_cells(report, layout), _key_cells(report, layout)

        def peg(x: int, y: int, light: Light) -> Peg:
            if not light.letter:
                return _UNLIT
            plain, symbol = self._seen_as(light), symbols.get(light.letter, "")
            if (x, y) in codes:
                return replace(plain, letter=symbol)
            if (x, y) in keys:
                return replace(plain, shape=_KEY_PEGS.get(light.letter, Shape.PLAIN))
            if y == 0 and x < report.number("pegs") and report.name in _SHOWING_ROWS:
                return replace(plain, letter=_top_row_letter(report, x, symbol))
            return plain

        rows = (tuple(peg(x, y, p) for x, p in enumerate(row)) for y, row in enumerate(grid))
        return Scene(tuple(rows), report)

    def _seen_as(self, light: Light) -> Peg:
        # The colour-blind palette makes some hues darker than others, and that must show.
        lightness = light.lightness
        red, green, blue = (round(c * lightness ** (1 / _GAMMA)) for c in screen_colour(light.rgb))
        return Peg((red, green, blue), round(light.strength**0.6, 2))


def _symbols(report: Report) -> dict[str, str]:
    """Each hue's symbol on the console, such as the digits of Bulls and Cows."""
    colours = report.text("colors")
    hues = hues_of(Rules(2, len(colours), colours)) if colours else []
    return {LETTERS[hue - 1]: symbol for hue, symbol in zip(hues, colours, strict=True)}


def _code_cells(report: Report, layout: Layout) -> set[Cell]:
    if report.name == "versus":
        return {(x, y) for x in range(layout.columns) for y in range(1, layout.height - 1)}
    if report.name not in _SHOWING_ROWS:
        return set()
    full_rows = report.rows_on_board() + bool(report.text("guess"))
    cells = {(x, 1 + y) for x in range(report.number("pegs")) for y in range(full_rows)}
    if report.name == "guess":
        cells |= {(x, 1 + full_rows) for x in range(len(report.text("draft")))}
    if report.name in _FILLING and not report.offers_pegs():
        cells |= {(x, layout.height - 1) for x in range(layout.columns)}
    return cells


def _key_cells(report: Report, layout: Layout) -> set[Cell]:
    if report.name not in _SHOWING_ROWS:
        return set()
    rows, across = report.rows_on_board(), range(layout.keys_at, layout.columns)
    cells = {(x, 1 + y) for x in across for y in range(rows)}
    if report.name == "score":
        cells |= {(x, 1 + rows) for x in across[: len(report.text("draft"))]}
        cells |= {(x, layout.height - 1) for x in range(len(_KEY_PEGS))}
    return cells


def _top_row_letter(report: Report, x: int, symbol: str) -> str:
    is_plain = report.name == "reveal" or any(map(report.text, ("secret", "in_view", "peeking")))
    if report.name in ("hide", "reveal") and x >= len(report.text("draft")):
        return ""
    return symbol if is_plain else "?"


def ink_on(rgb: Rgb) -> Rgb:
    red, green, blue = rgb
    return (16, 18, 22) if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else (255, 255, 255)


def screen_colour(sent: Rgb) -> Rgb:
    """LEDs are linear and screens are not."""
    red, green, blue = (round(255 * (part / max(sent)) ** (1 / _GAMMA)) for part in sent)
    # A screen's pure blue is far darker than an LED's, and its pure green far harsher.
    if blue > 2 * max(red, green):
        return max(red, 40), max(green, 105), blue
    if green > 2 * max(red, blue):
        return max(red, 20), 225, max(blue, 75)
    return red, max(green, 40), max(blue, 35)
