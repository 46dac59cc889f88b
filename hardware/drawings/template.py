"""The true-size template for a cardboard case, from the same geometry as the printed one."""

from pathlib import Path

from hardware.drawings import case_lettering, openscad, pdf, strips
from hardware.drawings.openscad import Geometry
from hardware.drawings.pdf import GREY, PORTRAIT, Page

MIDDLE = PORTRAIT[0] / 2
BOTTOM = 18
GREEN = "#1a8033"
SLOT = 1.5


def draw(folder: Path) -> None:
    geometry = openscad.read_geometry(folder / "case")
    document = pdf.document()
    _face(Page(document), geometry)
    strips.place(
        document,
        strips.margins(case_lettering.lights(geometry)),
        "2. Labels",
        "Cut these out. Glue Left against the face's grey outline, level with its top,",
        "and the frames in the margins.",
    )
    _deck(Page(document), geometry)
    _buttons_and_grid(Page(document), geometry)
    pdf.save(document, folder / "case" / "template.pdf")


def _face(page: Page, geometry: Geometry) -> None:
    page.title(
        "1. Face",
        f"Glue to dark card, with {geometry['left_margin']} mm to spare left of the grey outline"
        f" and {geometry['right_margin']} mm right of it.",
        "Cut or punch the openings, and tape tracing paper behind them.",
    )
    rows, lights = geometry["row_y"], case_lettering.lights(geometry)
    page.box(MIDDLE, BOTTOM + (rows[0] + rows[-1]) / 2, lights.width, lights.height, edge=GREY)
    for y, openings in zip(rows, geometry["openings"], strict=True):
        for x, opening in zip(geometry["column_x"], openings, strict=True):
            page.box(MIDDLE + x, BOTTOM + y, *opening)
            page.cross(MIDDLE + x, BOTTOM + y)
    page.letter(case_lettering.headings(geometry), MIDDLE, BOTTOM)


def _deck(page: Page, geometry: Geometry) -> None:
    page.title(
        "3. Deck",
        "Glue to stiff card as large as the face. Stick a row of strip on each lane,",
        "with its LEDs on the squares and its arrows pointing the same way as these.",
        "At each green link, join 5V to 5V, DOUT to DIN and GND to GND.",
    )
    pitch, columns, rows = geometry["pitch"], geometry["column_x"], geometry["row_y"]
    reach = len(columns) * pitch / 2
    for y, heading in zip(rows, geometry["headings"], strict=True):
        y += BOTTOM
        page.box(MIDDLE, y, 2 * reach, geometry["strip_width"], edge=GREY)
        for x in columns:
            page.box(MIDDLE + x, y, 5, 5, edge=GREY)
        for x in columns[:-1]:
            tip = MIDDLE + x + pitch / 2 + heading
            tail = tip - 2 * heading
            page.line((tail, y + 2), (tip, y), (tail, y - 2), colour=GREEN)
        if y > BOTTOM + rows[-1]:
            near, far = MIDDLE + heading * reach, MIDDLE + heading * (reach + 4)
            page.line((near, y), (far, y), (far, y - pitch), (near, y - pitch), colour=GREEN)
    page.note(MIDDLE - reach, BOTTOM + rows[0] + 8, "Data in, 5V and GND")
    page.note(MIDDLE - reach, BOTTOM + rows[-1] - 8, "5V and GND again; no data")


def _buttons_and_grid(page: Page, geometry: Geometry) -> None:
    page.title(
        "4. Buttons and light grid",
        "Cut the button holes in stiff card, and join it to the bottom of the face with hole 1",
        "under the first column. 9 and 10 are optional. Leave 26 mm below the card.",
    )
    top, hole = 246, geometry["button_hole"]
    for x, y in geometry["colour_row"] + geometry["control_row"]:
        page.box(MIDDLE + x, top + y, hole, hole, hole / 2)
        page.cross(MIDDLE + x, top + y)
    page.letter(case_lettering.panel(geometry), MIDDLE, top)

    columns, rows = len(geometry["column_x"]), len(geometry["row_y"])
    page.note(
        10,
        140,
        "The light grid is card, 1 to 1.5 mm thick, slotted together like a bottle crate.",
        "Its walls stand between the LEDs. Close the outside with dark tape.",
    )
    page.note(10, 123, f"Across: cut {rows - 1}.")
    _comb(page, geometry, 108, columns, slots_up=True)
    page.note(
        10,
        93,
        f"Down: cut {columns - 1}. The shallow notches go over the strip.",
        "If the printer clips the ends, each is one cell beyond the last slot.",
    )
    _comb(page, geometry, 73, rows, slots_up=False)


def _comb(page: Page, geometry: Geometry, y: float, cells: int, slots_up: bool) -> None:
    pitch, height = geometry["pitch"], geometry["grid_height"]
    page.box(MIDDLE, y + height / 2, cells * pitch, height)
    left = MIDDLE - cells * pitch / 2
    slot_y = y + height * (0.75 if slots_up else 0.25)
    for cell in range(cells):
        if cell:
            page.box(left + cell * pitch, slot_y, SLOT, height / 2)
        if not slots_up:
            page.box(left + (cell + 0.5) * pitch, y + 0.8, geometry["strip_width"] + 1, 1.6)
