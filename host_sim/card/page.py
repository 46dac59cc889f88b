"""Lays out the card's front and back, in millimetres."""

from __future__ import annotations

from datetime import UTC, datetime

from fpdf import FPDF, Align

from host_sim.board_view.drawing import Face
from host_sim.card import wording
from host_sim.card.photos import scene_after
from host_sim.errors import UserError
from host_sim.face import labels
from host_sim.face.lettering import font_file
from host_sim.game_view import words
from host_sim.lights import Rgb
from mastermind.config.settings import Settings
from mastermind.game.choices import GAMES, RULES

_PAGE = (210, 279)  # As narrow as A4 and as short as Letter, so that neither needs scaling.
_MARGIN, _GAP = 11.0, 3.0
_FACE_WIDTH = 180
_EXAMPLE_INDENT, _EXAMPLE_WIDTH = 15, 84
_SIZE = 12.5  # Points. No smaller than the type on the face.
_INK, _HEADING = (28, 31, 38), (168, 82, 0)


def card_pdf() -> bytes:
    return bytes(_Card().pdf.output())


class _Card:
    def __init__(self) -> None:
        self.pdf = pdf = FPDF(format=_PAGE)
        pdf.set_title("Mastermind")
        pdf.set_creation_date(datetime.fromtimestamp(0, UTC))  # The same bytes on every run.
        pdf.add_font("sans", "", font_file(bold=False))
        pdf.add_font("sans", "B", font_file(bold=True))
        pdf.set_margins(_MARGIN, _MARGIN)
        pdf.set_auto_page_break(False)
        pdf.c_margin = 0
        for side in (self._front, self._back):
            pdf.add_page()
            side()
            if pdf.get_y() > _PAGE[1] - _MARGIN + 2:
                raise UserError("the card runs off its page. Shorten host_sim/card/wording.py")

    def _front(self) -> None:
        self._text(f"**{wording.TITLE}**", size=24)
        for step in wording.STEPS:
            self._text(step, size=14)
        picture = Face(Settings(), 2).draw(scene_after(wording.FRONT_SCENE))
        self.pdf.ln(2)
        self.pdf.image(picture, Align.C, w=_FACE_WIDTH)
        self._heading(wording.EXAMPLE_TITLE)
        self._example()
        self._heading(labels.PAGES[GAMES])
        games = words.GAMES | wording.GAMES
        for name in labels.names_on(GAMES).values():
            if name in games:
                self._text(f"**{labels.label(name)}.** {games[name]}")

    def _back(self) -> None:
        self._heading("After a game")
        self._scenes()
        for heading, paragraphs in wording.ADVICE.items():
            self._heading(heading)
            for paragraph in paragraphs:
                self._text(paragraph)
        self._heading(wording.SETTINGS_TITLE)
        for name, meaning in wording.SETTINGS.items():
            self._text(f"**{labels.label(name)}:** {meaning}.")
        self._heading(labels.label("preset") + "s")
        numbers = {name: number for number, name in labels.names_on(RULES).items()}
        self._text(wording.READY_MADE_STEPS.format(number=numbers["preset"]))
        for lights, preset in enumerate(labels.READY_MADE_GAMES, 1):
            self._text(f"**{lights} light{'s' * (lights > 1)}:** {preset}.")

    def _text(self, text: str, size: float = _SIZE, width: float = 0, ink: Rgb = _INK) -> None:
        """A paragraph, from where the last one ended. With no `width`, it reaches the margin."""
        self.pdf.set_font("sans", size=size)
        self.pdf.set_text_color(ink)
        self.pdf.multi_cell(width, 1.25 * self.pdf.font_size, text, align="L", markdown=True)
        self.pdf.ln(1)

    def _heading(self, text: str) -> None:
        self.pdf.ln(3)
        self._text(f"**{text}**", size=15, ink=_HEADING)

    def _example(self) -> None:
        """The top two rows of a game that was given up, which uncovers its secret."""
        secret, guess = wording.EXAMPLE
        face, top = Face(Settings(), 2), self.pdf.get_y()
        geometry = face.geometry
        left, upper = geometry.centre(-0.6, -0.55)
        right, lower = geometry.centre(geometry.layout.keys_at + 3.6, 1.5)
        scene = scene_after(((f"break {secret}", guess, "resign"), "", 0))
        picture = face.draw(scene).crop((2 * left, 2 * upper, 2 * right, 2 * lower))
        height = _EXAMPLE_WIDTH * picture.height / picture.width
        self.pdf.image(picture, _MARGIN + _EXAMPLE_INDENT, top, _EXAMPLE_WIDTH)
        for row, name in enumerate(("Secret", "Guess")):
            self.pdf.set_xy(_MARGIN, top + (row + 0.2) * height / 2)
            self._text(name)
        self.pdf.set_y(top)
        for line in wording.EXAMPLE_LINES:
            self.pdf.set_x(_MARGIN + _EXAMPLE_INDENT + _EXAMPLE_WIDTH + 2 * _GAP)
            self._text(line)

    def _scenes(self) -> None:
        face, top = Face(Settings()), self.pdf.get_y()
        geometry, bottom = face.geometry, top
        layout, step = geometry.layout, (self.pdf.epw + _GAP) / len(wording.BACK_SCENES)
        corner = geometry.centre(layout.columns - 0.3, layout.height - 0.5)
        lights_and_numbers = (*geometry.centre(-1.3, -0.6), *corner)
        for n, (_, steps, caption) in enumerate(wording.BACK_SCENES):
            x, width = _MARGIN + n * step, step - _GAP
            picture = face.draw(scene_after(steps)).crop(lights_and_numbers)
            self.pdf.image(picture, x, top, width)
            self.pdf.set_xy(x, top + 1 + width * picture.height / picture.width)
            self._text(caption, width=width)
            bottom = max(bottom, self.pdf.get_y())
        self.pdf.set_y(bottom)
