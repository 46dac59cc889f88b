"""Pictures of the breadboard and the perfboard, hole by hole."""

import math
from pathlib import Path

from hardware.drawings import pdf, pico, picture
from hardware.drawings.breadboard import COLUMNS, Board, Lead, Part, split
from hardware.drawings.breadboards import BLACK, BLUE, BREADBOARD, KEYPAD_KEYS, PERFBOARD, RED
from hardware.drawings.pdf import WHITE, Page
from host_sim.face.lettering import Align, Point, Text, width

STEP = 6  # From one hole to the next, on the page.
METAL = "#9aa0a6"
# A resistor's first three bands.
BANDS = {"330 Ω": ("#f08000", "#f08000", "#7a4a1e"), "4.7 kΩ": ("#f2d000", "#8e44ad", "#d92626")}
STRIP_ENDS = {"first": "top left", "last": "bottom left"}


def draw(folder: Path) -> None:
    document = pdf.document()
    _breadboard(Page(document, (270, 275)))
    picture.save(document, folder / "images" / "breadboard.png", 1500)
    document = pdf.document()
    _perfboard(Page(document, (250, 126)))
    picture.save(document, folder / "images" / "perfboard.png", 1400)


class _View:
    """A board seen from above, with row 1 at the top."""

    def __init__(self, page: Page, board: Board, middle: float, top: float) -> None:
        self._page, self._board, self._middle, self._top = page, board, middle, top

    def at(self, hole: str) -> Point:
        column, row = split(hole)
        return self._middle + COLUMNS[column] * STEP, self._top - row * STEP

    def start(self) -> None:
        self._bare_board()
        for wire in self._board.wires:
            start, end = self.at(wire.start), self.at(wire.end)
            self.wire(wire.colour, start, *self._detour(start, end), end)

    def finish(self) -> None:
        """Call this after drawing the leads, so that none hides a row's number or a part."""
        self._number_rows()
        for part in self._board.parts:
            shape = {"pico": self._pico, "chip": self._chip}.get(part.kind, self._two_legs)
            shape(part)

    def wire(self, colour: str, *points: Point) -> None:
        """The white edge shows that wires which cross are not joined."""
        self._page.line(*points, colour=WHITE, thickness=2.1)
        self._page.line(*points, colour=colour, thickness=1.3)
        for end in (points[0], points[-1]):
            self._page.disc(end, 3.2, colour)

    def tag(self, at: Point, words: str, colour: str = BLACK, align: Align = "centre") -> None:
        text = Text(*at, words, 3.6, align)
        middle = text.left + text.width / 2
        self._page.box(middle, at[1], text.width + 2.4, 4.8, 1, edge=colour, fill=WHITE)
        self._page.write([text], colour)

    def _detour(self, start: Point, end: Point) -> list[Point]:
        """A long wire runs down the gutter beside the rail, so that it hides no hole."""
        if abs(start[1] - end[1]) < 3 * STEP:
            return []
        gutter = start[0] + math.copysign(1.75 * STEP, start[0] - self._middle)
        if start[0] == end[0]:
            return [(gutter, start[1] - STEP / 2), (gutter, end[1] + STEP / 2)]
        # It comes back in between two rows.
        between = end[1] + 1.5 * STEP
        return [(gutter, start[1] - STEP / 2), (gutter, between), (end[0], between)]

    def _bare_board(self) -> None:
        page, rows = self._page, self._board.rows
        y, length = self._top - (rows + 1) * STEP / 2, (rows + 2.4) * STEP
        page.box(self._middle, y, 21.6 * STEP, length, 3, edge=METAL, fill="#f6f4ee")
        page.box(self._middle, y, 0.9 * STEP, length - 1, edge=None, fill="#e2dfd6")
        for column, place in COLUMNS.items():
            x, name, colour = self._middle + place * STEP, column, BLACK
            if column[0] in "LR":
                name, colour = ("+", RED) if column[1] == "+" else ("\N{MINUS SIGN}", BLUE)
                stripe = x + (-0.6 if column[1] == "+" else 0.6) * STEP
                ends = (stripe, self._top - STEP / 2), (stripe, self._top - (rows + 0.5) * STEP)
                page.line(*ends, colour=colour, thickness=0.5)
            for row in (-0.1, rows + 1.1):
                page.write([Text(x, self._top - row * STEP, name, 4)], colour)
        for hole in self._board.holes():
            page.box(*self.at(hole), 1.8, 1.8, 0.4, edge=None, fill="#b4b0a6")

    def _number_rows(self) -> None:
        for row in range(1, self._board.rows + 1):
            for side in (-1, 1):
                x, y = self._middle + side * 6.35 * STEP, self._top - row * STEP
                self._page.box(x, y, width(str(row), 3) + 0.8, 3.2, 1, edge=None, fill="#f6f4ee")
                self._page.write([Text(x, y, str(row), 3)])

    def _centre(self, part: Part) -> Point:
        xs, ys = zip(*map(self.at, part.holes), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def _pico(self, part: Part) -> None:
        page, (x, y) = self._page, self._centre(part)
        page.box(x, y, 8.2 * STEP, 20 * STEP, 1, edge=None, fill="#1c7c44")
        page.box(x, y + 9.6 * STEP, 2.6 * STEP, 2 * STEP, 1, fill="#d0d4d8")
        page.write([Text(x, y + 9.6 * STEP, "USB", 4)])
        page.write([Text(x, y, "Pico", 5)], WHITE)
        for name, hole in zip(pico.PINS, part.holes, strict=True):
            pin_x, pin_y = self.at(hole)
            page.disc((pin_x, pin_y), 3.2, "#e8c860")
            align: Align = "left" if pin_x < x else "right"
            inward = math.copysign(2.6, x - pin_x)
            page.write([Text(pin_x + inward, pin_y, name, 3, align, bold=False)], WHITE)

    def _chip(self, part: Part) -> None:
        page, (x, y) = self._page, self._centre(part)
        length = len(part.holes) / 2 * STEP
        for hole in part.holes:
            page.box(*self.at(hole), 3.6, 2.6, edge=None, fill=METAL)
        page.box(x, y, 2.5 * STEP, length, 0.6, edge=None, fill=BLACK)
        page.disc((x, y + length / 2), 4.4, "#e2dfd6")
        page.write([Text(x, y, part.name, 3.8)], WHITE)
        for number, hole in enumerate(part.holes, 1):
            pin_x, pin_y = self.at(hole)
            page.write([Text(x + 0.6 * (pin_x - x), pin_y, str(number), 2.6, bold=False)], WHITE)

    def _two_legs(self, part: Part) -> None:
        page, (x, y) = self._page, self._centre(part)
        first, second = map(self.at, part.holes)
        if part.kind == "piezo":
            page.disc((x, y), 4.8 * STEP, "#45484d")
            page.write([Text(x, y, part.name, 3.8)], WHITE)
        elif part.kind == "electrolytic":
            page.disc((x, y), 2 * STEP, "#27408b")
            page.box(second[0] + 1.4, y, 2.4, 7, 1, edge=None, fill="#d0d4d8")
            page.write([Text(first[0], y + 3, "+", 3.6)], WHITE)
        else:
            page.line(first, second, colour=METAL, thickness=0.8)
        for leg in (first, second):
            page.disc(leg, 2.6, METAL)
        if part.kind == "ceramic":
            page.box(x, y, 4.6, 4, 1.8, edge=None, fill="#e0a020")
        elif part.kind == "resistor":
            self._resistor(x, y, BANDS[part.value], upright=first[0] == second[0])

    def _resistor(self, x: float, y: float, bands: tuple[str, ...], upright: bool) -> None:
        def piece(along: float, length: float, radius: float, colour: str) -> None:
            box = (x, y - along, 4.2, length) if upright else (x + along, y, length, 4.2)
            self._page.box(*box, radius, edge=None, fill=colour)

        piece(0, 12, 1.6, "#dcc59a")
        for n, colour in enumerate(bands):
            piece(-3.6 + 2.2 * n, 1.3, 0, colour)

    def name_parts(self, places: dict[str, tuple[float, float]]) -> None:
        """Each place is in holes to the right of the part, and above it."""
        for part in self._board.parts:
            if part.name in places:
                (x, y), (right, up) = self._centre(part), places[part.name]
                self.tag((x + right * STEP, y + up * STEP), part.name)

    def key(self, x: float, y: float) -> None:
        lines = [f"{part.name}   {part.value}" for part in self._board.parts if part.value]
        self._page.note(x, y, *lines, size=4)


def _breadboard(page: Page) -> None:
    view = _View(page, BREADBOARD, middle=185, top=232)
    view.start()
    leads = {lead.terminal: lead for lead in BREADBOARD.leads}
    _keypad(page, view, [leads[f"Keypad.{number}"] for number in range(1, 9)])

    piezo = [leads["Piezo.1"], leads["Piezo.2"]]
    for lead in piezo:
        x, y = view.at(lead.hole)
        between = y + STEP / 2  # Between two rows, so that it hides no hole of a rail.
        view.wire(lead.colour, (x, y), (x - STEP / 2, between), (96, between))
    page.disc((86, between + STEP / 2), 22, "#45484d")
    page.write([Text(86, between + STEP / 2, "Piezo", 3.8)], WHITE)
    page.note(72, between + STEP / 2, "optional", size=4, align="right")

    page.box(205, 15, 112, 22, 2, fill="#30343a")
    page.write([Text(205, 10, "The panel's input lead: go by the names on its back", 4)], WHITE)
    for pad, shift in (("DIN", 0), ("5V", -8), ("GND", 8)):
        lead = leads[f"Panel.{pad}"]
        x, y = view.at(lead.hole)
        aside = x + (-STEP / 2 if shift <= 0 else STEP / 2)
        view.wire(lead.colour, (x, y), (aside, y - 3), (aside, y - 14), (aside + shift, 26))
        page.write([Text(aside + shift, 20, pad, 4.4)], WHITE)

    view.finish()
    view.name_parts(
        {"R1": (1.2, 0), "R2": (1.4, -0.85), "R3": (-4, 0), "C1": (2.2, 0), "C2": (0, 1.4)}
    )
    view.key(12, 70)
    page.note(
        12,
        28,
        "A wire is joined only at its round ends.",
        "Any hole of the same rail will do.",
        size=4,
    )
    page.write([Text(185, 262, "The keypad build's breadboard", 6.5)])


def _keypad(page: Page, view: _View, leads: list[Lead]) -> None:
    x, y, socket_y = 52, 252, 212
    page.box(x, socket_y + 14, 8 * STEP - 6, 26, edge=None, fill="#c9ced4")
    page.box(x, y, 56, 40, 2, edge=None, fill="#30343a")
    for row, keys in enumerate(KEYPAD_KEYS):
        for column, key in enumerate(keys):
            at = x + (column - 1.5) * 13, y - (row - 1.5) * 9.4
            page.box(*at, 11, 7.8, 1, edge=None, fill=BLUE if key.isdigit() else RED)
            page.write([Text(*at, key, 4.6)], WHITE)
    page.note(x, socket_y + 13, "keys facing you", size=3.6, align="centre")
    page.box(x, socket_y + 4, 8 * STEP + 2, 8, 1, edge=None, fill=BLACK)
    for number, lead in enumerate(leads, 1):
        socket_x, (hole_x, hole_y) = x + (number - 4.5) * STEP, view.at(lead.hole)
        between = hole_y - STEP / 2
        corner = socket_x, between
        view.wire(
            lead.colour, (hole_x, hole_y), (hole_x - 3, between), corner, (socket_x, socket_y)
        )
        page.write([Text(socket_x, socket_y + 4.8, str(number), 3.8)], WHITE)
        view.tag((99, between), f"socket {number} to {lead.hole}", lead.colour)


def _perfboard(page: Page) -> None:
    view = _View(page, PERFBOARD, middle=125, top=103)
    view.start()
    for lead in PERFBOARD.leads:
        x, y = view.at(lead.hole)
        side = math.copysign(1, x - 125)
        between, end = y - STEP / 2, 125 + side * 72
        view.wire(lead.colour, (x, y), (x + side * STEP / 2, between), (end, between))
        thing, place, pad = lead.terminal.split(".")
        words = (
            f"Pico pin {place}, {pad}" if thing == "Pico" else f"strip, {STRIP_ENDS[place]}: {pad}"
        )
        view.tag((end + side * 4, between), words, lead.colour, "left" if side > 0 else "right")
    view.finish()
    view.name_parts(
        {"R1": (1.2, 0), "R2": (-1.2, 0.6), "R3": (-4.6, 0.3), "C1": (2.2, 0), "C2": (-1, 0)}
    )
    page.write([Text(125, 119, "The strip build's perfboard, from the side with the parts", 6)])
    view.key(6, 121)
