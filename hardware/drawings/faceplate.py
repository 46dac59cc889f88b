"""The keypad build's paper parts: the faceplate, its stand-offs and the keypad's overlay."""

import math
from pathlib import Path

from hardware.drawings import pdf, picture
from hardware.drawings.breadboards import KEYPAD_KEYS
from hardware.drawings.pdf import BLACK, GREY, LANDSCAPE, WHITE, Page
from host_sim.face import labels
from host_sim.face.frames import frame
from host_sim.face.lettering import LEAST_SIZE, Lettering, Text
from host_sim.face.panel import NUMBERED_BUTTONS, Panel
from mastermind.config.layout import Layout

LIGHTS = Panel(Layout(16, 16), pitch=10, row_pitch=10)
# The paper around the lights, which carries the labels.
LEFT, RIGHT, ABOVE, BELOW = 39, 61, 5.5, 9.5
_INSET = 1.5  # From a frame to the paper's edge.
_NUMBER_ROOM = 8.5
# From the LEDs to the paper. At 4 mm a light fills its window, and about 2% of it reaches the
# middle of the next one; at 6 mm that is 7%.
STAND_OFF = 4
STAND_OFF_BASE = 8
LED_HEIGHT = 2
LEG, FOOT = STAND_OFF + LED_HEIGHT + 1, 8  # The panel lies on its leads, 1 mm above the card.

KEYPAD = (69, 76)  # Parallax 27899, from its data sheet.
KEY_PITCH = (16, 17)  # An estimate: the data sheet does not give it.
CONTROL_KEYS = {"A": "menu", "B": "hint", "*": "back", "#": "enter"}
# The paper and the ink of each numbered key, in the colours that the buttons usually have.
_KEY_COLOURS = (
    ("#e81818", WHITE),  # Red.
    ("#30c030", BLACK),  # Green.
    ("#1848e8", WHITE),  # Blue.
    ("#ffe000", BLACK),  # Yellow.
    ("#f030e0", BLACK),  # Magenta.
    (WHITE, BLACK),
    ("#20e0e0", BLACK),  # Cyan.
    ("#ff8010", BLACK),  # Orange.
    ("#ffa0b0", BLACK),  # Pink.
    ("#8020e0", WHITE),  # Violet.
)


def draw(folder: Path) -> None:
    document = pdf.document()
    _faceplate(Page(document, LANDSCAPE))
    page = Page(document, LANDSCAPE)
    page.title(
        "2. Stand-offs and keypad overlay",
        "Cut out three pieces along their outlines. The dashed lines are folds.",
    )
    _stand_offs(page)
    _side_view(page)
    _overlay(page, 228, 136)
    pdf.save(document, folder / "keypad" / "faceplate.pdf")
    for number, name in enumerate(("faceplate", "stand-offs")):
        picture.save(document, folder / "images" / f"{name}.png", 1100, number)


def window(column: int, row: int) -> tuple[float, float, float]:
    """The width, height and corner radius of the clear paper over a light."""
    layout = LIGHTS.layout
    if row == layout.height - 1:
        return 8.4, 7.6, 1.5
    if column < layout.slots:
        return 8.4, 8.4, 4.2
    return (4.6, 8, 2.3) if column < layout.keys_at else (6.6, 6.6, 3.3)


def words() -> Lettering:
    """Measured from the top left corner of the lights."""
    size, top, bottom = LEAST_SIZE, _INSET - ABOVE, LIGHTS.height + BELOW - _INSET
    guide_room = _INSET - LEFT, top, -_NUMBER_ROOM, bottom
    menu_room = LIGHTS.width + 3 * _INSET, top, LIGHTS.width + RIGHT - _INSET, bottom
    return (
        frame(labels.GUIDE, guide_room, size).lettering
        + frame(labels.whole_menu(), menu_room, size).lettering
        + LIGHTS.row_numbers(-1, size)
        + LIGHTS.headings(-ABOVE / 2, size)
        + LIGHTS.button_numbers(LIGHTS.height + 4, 6)
    )


def _faceplate(page: Page) -> None:
    page.title("1. Faceplate")
    page.note(
        48, page.height - 12, "Cut the outline only. Fold each leg down, and each foot outward."
    )
    width, height = LEFT + LIGHTS.width + RIGHT, ABOVE + LIGHTS.height + BELOW
    middle, bottom = page.width / 2, 17
    page.box(middle, bottom + height / 2, width + 2 * (LEG + FOOT), height)
    for side in (-1, 1):
        for name, start, span in (("leg", width / 2, LEG), ("foot", width / 2 + LEG, FOOT)):
            x = middle + side * start
            page.fold((x, bottom), (x, bottom + height))
            page.write([Text(x + side * span / 2, bottom + 5, name, 2.8, bold=False)], GREY)

    left, top = middle - width / 2 + LEFT, bottom + height - ABOVE
    # Ink between the windows dims the light that spreads from a neighbour.
    centre = left + LIGHTS.width / 2, top - LIGHTS.height / 2
    page.box(*centre, LIGHTS.width, LIGHTS.height, 2, edge=None, fill=BLACK)
    for row in range(LIGHTS.layout.height):
        for column in range(LIGHTS.layout.columns):
            x, y = left + LIGHTS.x(column), top - LIGHTS.y(row)
            page.box(x, y, *window(column, row), edge=None, fill=WHITE)
    page.letter(words(), left, top)


def _stand_offs(page: Page) -> None:
    """Each folds into a triangular tube, which cannot lean over as a square one would."""
    slope = math.hypot(STAND_OFF, STAND_OFF_BASE / 2)
    faces = (
        ("base: this side goes on the LEDs", STAND_OFF_BASE),
        ("slope", slope),
        ("slope", slope),
        ("glue this side, and tuck it inside the base", STAND_OFF_BASE - 1),
    )
    left, length, across = 12, LIGHTS.height, sum(span for _, span in faces)
    page.note(left, 179, "Score the folds with a ruler and a ballpoint. Fold away from the print.")
    for top in (174, 141):
        page.box(left + length / 2, top - across / 2, length, across)
        y: float = top
        for name, span in faces:
            if y != top:
                page.fold((left, y), (left + length, y))
            page.write([Text(left + length / 2, y - span / 2, name, 3, bold=False)], GREY)
            y -= span


def _side_view(page: Page) -> None:
    """The finished display, cut across, with the first column of the lights at `left`."""
    layout, pitch = LIGHTS.layout, LIGHTS.pitch
    left, card = 63.5, 48
    panel = card + 1
    page.write([Text(12, 80, "How it stands, seen from the bottom edge", 4.5, "left")])
    page.box(page.width / 2, card - 1.5, 260, 3, edge=None, fill="#c8a878")
    start = left - layout.margin * pitch
    page.line((start, panel), (start + layout.width * pitch, panel), thickness=0.6)
    for column in range(-layout.margin, layout.width - layout.margin):
        x, lit = left + LIGHTS.x(column), 0 <= column < layout.columns
        page.box(x, panel + LED_HEIGHT / 2, 5, LED_HEIGHT, fill="#ffd040" if lit else WHITE)
        page.note(x, card - 6, str(column + layout.margin + 1), size=3, align="centre")
        if column in (-1, layout.columns):
            base, half = panel + LED_HEIGHT + 0.2, STAND_OFF_BASE / 2
            corners = (x - half, base), (x, card + LEG), (x + half, base), (x - half, base)
            page.line(*corners, colour="#d02020", thickness=0.5)
            page.write([Text(x, card + LEG + 4, "stand-off", 3.5)], "#d02020")
    near, far, top = left - LEFT, left + LIGHTS.width + RIGHT, card + LEG + 0.3
    foot = card + 0.3
    paper = (near - FOOT, foot), (near, foot), (near, top), (far, top), (far, foot)
    page.line(*paper, (far + FOOT, foot), colour="#1060d0", thickness=0.5)
    page.write([Text(left + LIGHTS.width / 2, top + 4, "faceplate", 3.5)], "#1060d0")
    page.note(14, card - 6, "stiff card")
    page.note(
        left + LIGHTS.width / 2,
        card - 12,
        "The panel's columns. The game lights only the yellow ones.",
        align="centre",
    )


def _key_number(key: str) -> int:
    """The numbered button that a digit stands for: 0 is the tenth."""
    return int(key) or NUMBERED_BUTTONS


def _overlay(page: Page, x: float, y: float) -> None:
    page.box(x, y, *KEYPAD, 3)
    page.note(
        x, y + KEYPAD[1] / 2 + 5, "Print in colour, and tape over the keypad.", align="centre"
    )
    page.note(x, y - KEYPAD[1] / 2 - 4, "The ribbon leaves at this edge.", align="centre")
    across, down = KEY_PITCH
    for row, keys in enumerate(KEYPAD_KEYS):
        for column, key in enumerate(keys):
            at = x + (column - 1.5) * across, y - (row - 1.5) * down
            if key in CONTROL_KEYS:
                page.box(*at, across - 1.5, down - 1.5, 2, fill=BLACK)
                page.write([Text(*at, labels.CONTROLS[CONTROL_KEYS[key]], 4.8)], WHITE)
            elif key.isdigit():
                number = _key_number(key)
                colour, ink = _KEY_COLOURS[number - 1]
                page.box(*at, across - 1.5, down - 1.5, 2, fill=colour)
                page.write([Text(*at, str(number), 9)], ink)
