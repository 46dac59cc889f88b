"""True-size drawings on fpdf2, measured in millimetres from the bottom left."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from fpdf import FPDF, ViewerPreferences

from host_sim.face.lettering import Align, Lettering, Point, Text, font_file

# As narrow as A4 and as short as US Letter, so that neither printer needs to scale it.
PORTRAIT = (210, 279)
LANDSCAPE = (279, 210)
EDGE = 9  # Printers cannot reach the edge of the paper.
RULER = 100
BLACK, GREY, WHITE = "#000000", "#8c8c8c", "#ffffff"


def document() -> FPDF:
    pdf = FPDF(format=PORTRAIT)
    pdf.set_creation_date(datetime.fromtimestamp(0, UTC))  # The same bytes on every run.
    pdf.viewer_preferences = ViewerPreferences(print_scaling="None")
    pdf.add_font("face", "", font_file(bold=False))
    pdf.add_font("face", "B", font_file(bold=True))
    return pdf


def save(pdf: FPDF, path: Path) -> None:
    path.write_bytes(pdf.output())


class Page:
    """The next page of a document."""

    def __init__(self, pdf: FPDF, size: Point = PORTRAIT) -> None:
        self._pdf = pdf
        self.width, self.height = size
        pdf.add_page(format=size)

    def line(self, *points: Point, colour: str = BLACK, thickness: float = 0.25) -> None:
        with self._pdf.local_context(
            draw_color=colour,
            line_width=thickness,
            stroke_cap_style="round",
            stroke_join_style="round",
        ):
            self._pdf.polyline([(x, self.height - y) for x, y in points])

    def fold(self, start: Point, end: Point) -> None:
        self._pdf.set_dash_pattern(dash=1.5, gap=1.5)
        self.line(start, end, colour=GREY)
        self._pdf.set_dash_pattern()

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        *,
        edge: str | None = BLACK,
        fill: str | None = None,
    ) -> None:
        """A rectangle about its centre, with corners as round as `radius` makes them."""
        with self._pdf.new_path() as path:
            path.style.stroke_color, path.style.fill_color = edge, fill
            path.style.stroke_width = 0.25
            top = self.height - y - height / 2
            path.rectangle(x - width / 2, top, width, height, radius, radius)

    def disc(self, at: Point, diameter: float, fill: str) -> None:
        self.box(*at, diameter, diameter, diameter / 2, edge=None, fill=fill)

    def cross(self, x: float, y: float) -> None:
        self.line((x - 1, y), (x + 1, y))
        self.line((x, y - 1), (x, y + 1))

    def write(self, texts: Iterable[Text], colour: str = BLACK) -> None:
        self._pdf.set_text_color(colour)
        for text in texts:
            self._pdf.set_font("face", "B" if text.bold else "", text.size * self._pdf.k)
            self._pdf.text(text.left, self.height - text.y + text.height / 2, text.words)

    def letter(self, lettering: Lettering, x: float, y: float) -> None:
        """Print the face's lettering, whose own y runs down, with its origin at x and y."""
        self.write(replace(text, x=x + text.x, y=y - text.y) for text in lettering.texts)
        for left, top, right, bottom in lettering.rules:
            middle = x + (left + right) / 2, y - (top + bottom) / 2
            self.box(*middle, right - left, bottom - top, edge=None, fill=BLACK)

    def note(
        self, x: float, y: float, *lines: str, size: float = 3.5, align: Align = "left"
    ) -> None:
        """Plain advice to the maker, from `y` down."""
        self.write(
            Text(x, y - 1.4 * size * n, line, size, align, bold=False)
            for n, line in enumerate(lines)
        )

    def title(self, words: str, *advice: str) -> None:
        """A heading at the top of the page, and a ruler at its foot."""
        self.write([Text(EDGE + 1, self.height - EDGE - 3, words, 5.5, "left")])
        self.note(EDGE + 1, self.height - EDGE - 10, *advice)
        left, y = EDGE + 1, EDGE + 1
        self.line((left, y), (left + RULER, y))
        for x in range(left, left + RULER + 1, 10):
            self.line((x, y), (x, y + 2.5))
        self.note(left + RULER + 4, y + 1, f"Print at actual size: this ruler must be {RULER} mm.")
