"""The board as the laptop draws it: the lights from the wire, lettered as `follow` describes."""

from __future__ import annotations

from host_sim.game_view.report import Report, parse_report
from host_sim.lights import Light, Rgb
from host_sim.value import Value
from mastermind.config.layout import Layout
from mastermind.engine.rules import LETTERS, Rules
from mastermind.ui.frame import hues_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_sim.board import SimulatedBoard

    Cell = tuple[int, int]  # Across and down the picture.

_GAMMA = 2.2
_FILLING = ("guess", "hide", "reveal", "spotlight")  # Their palette row shows the colours.
_SHOWING_ROWS = _FILLING + ("score", "watch", "asked", "ending", "review")


class Shape:
    """Of a light. Each is the console's mark for that key peg."""

    PLAIN, EXACT, MISPLACED = ".", "B", "w"


_KEY_PEGS = {"R": Shape.EXACT, "W": Shape.MISPLACED}


class Peg(Value):
    def __init__(
        self, rgb: Rgb = (0, 0, 0), glow: float = 0, shape: str = Shape.PLAIN, letter: str = ""
    ) -> None:
        self.rgb = rgb  # The hue as a screen shows it at full strength.
        self.glow = glow  # From 0 to 1, as the eye judges it.
        self.shape, self.letter = shape, letter


_UNLIT = Peg()


class Scene(Value):
    def __init__(
        self, rows: tuple[tuple[Peg, ...], ...], report: Report, pressed: tuple[str, ...] = ()
    ) -> None:
        self.rows = rows  # The picture, without the dark margins of a wide panel.
        self.report, self.pressed = report, pressed


class SceneReader:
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
        return Scene(self._seen[1].rows, report, tuple(self.pressed()))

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
            rgb, glow = seen_colour(light.rgb, light.lightness), round(light.strength**0.6, 2)
            symbol = symbols.get(light.letter, "")
            if (x, y) in codes:
                return Peg(rgb, glow, letter=symbol)
            if (x, y) in keys:
                return Peg(rgb, glow, shape=_KEY_PEGS.get(light.letter, Shape.PLAIN))
            if y == 0 and x < report.number("pegs") and report.name in _SHOWING_ROWS:
                return Peg(rgb, glow, letter=_top_row_letter(report, x, symbol))
            return Peg(rgb, glow)

        rows = (tuple(peg(x, y, p) for x, p in enumerate(row)) for y, row in enumerate(grid))
        return Scene(tuple(rows), report)


def seen_colour(sent: Rgb, lightness: float) -> Rgb:
    """The colour-blind palette makes some hues darker than others, and that must show."""
    red, green, blue = (round(c * lightness ** (1 / _GAMMA)) for c in screen_colour(sent))
    return red, green, blue


def _symbols(report: Report) -> dict[str, str]:
    """Each hue's symbol on the console, such as the digits of Bulls and Cows."""
    colours = report.text("colors")
    hues = hues_of(Rules(2, len(colours), colours)) if colours else []
    return {LETTERS[hue - 1]: symbol for hue, symbol in zip(hues, colours)}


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
