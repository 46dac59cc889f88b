"""The circuit board's lights, buttons, lettering and prints are where the face puts them."""

import math
from functools import cache

import numpy as np
import pytest
import trimesh
from manifold3d import CrossSection

from hardware.drawings import engraving, prints
from hardware.pcb import _silkscreen
from hardware.pcb._geometry import HEIGHT
from hardware.pcb.sexpr import child, children
from host_sim.face import labels
from tests.hardware.builds import skip_if_it_cannot_be_reworded
from tests.hardware.test_pcb_circuit import LAYOUT, SETTINGS, button_on, chain
from tests.hardware.test_pcb_files import (
    FOLDER,
    REMAKE,
    board,
    from_corner,
    placed,
    plotted,
    with_number,
)

REWORDED = f"the silkscreen differs from host_sim/face/labels.py; {REMAKE}"


@cache
def lights():
    """Each LED's middle, by the row and column that the firmware takes it for."""
    middles = [led.middle for led in chain()]
    return np.array(
        [[middles[LAYOUT.index(x, y)] for x in range(LAYOUT.width)] for y in range(LAYOUT.height)]
    )


def pitch():
    return lights()[0, 1, 0] - lights()[0, 0, 0]


@cache
def silk():
    """The filled shapes on the front of the board, as the factory measures them."""
    shapes = children(board(), "gr_poly")
    assert {str(child(shape, "layer")[1]) for shape in shapes} == {"F.SilkS"}
    rings = [[from_corner(*xy[1:]) for xy in child(shape, "pts")[1:]] for shape in shapes]
    return CrossSection(rings)


@cache
def lettering():
    skip_if_it_cannot_be_reworded("circuit board")
    return _silkscreen.lettering()


def words_near(x, y, reach):
    """The lines of type that the point is in, if it may be `reach` too high."""
    return [
        text.words
        for text in lettering().texts
        if text.left < x < text.left + text.width and 0 <= y - (HEIGHT - text.y) < reach
    ]


def colour_buttons():
    return [button_on(pin) for pin in SETTINGS.colour_pins]


def test_the_firmwares_order_lays_the_leds_out_as_the_face():
    assert pitch() > 0
    assert np.allclose(np.diff(lights(), axis=1), (pitch(), 0))
    assert np.allclose(np.diff(lights(), axis=0), (0, -pitch()))


def test_each_led_has_a_capacitor_beside_it():
    small = [part.middle for part in placed().values() if part.fields["Value"] == "100nF"]
    assert max(min(math.dist(led.middle, at) for at in small) for led in chain()) < 3


def test_colour_buttons_stand_under_their_palette_lights():
    offsets = [button.middle for button in colour_buttons()] - lights()[-1, :10]
    assert np.allclose(offsets[:, 0], 0)
    assert all(-1.5 * pitch() < down < 0 for down in offsets[:, 1])


def test_the_silkscreen_is_the_faces_lettering():
    wanted = engraving.outlines(lettering()).translate((0, HEIGHT))
    assert (wanted - silk()).area() + (silk() - wanted).area() < 0.5, REWORDED


def test_each_row_has_its_number_and_the_top_row_its_headings():
    for row in range(1, LAYOUT.height - 1):
        x, y = lights()[row, 0]
        assert words_near(x - 11.5, y + 4, 2) == [str(row)]
    top = lights()[0]
    for column, heading in ((2, labels.SECRET), (LAYOUT.keys_at + 2, labels.CODES_LEFT[1])):
        assert words_near(top[column, 0], HEIGHT, 8) == [heading]


def test_each_button_is_labelled_for_the_pin_it_is_on():
    pins = dict(zip(("enter", "back", "hint", "menu"), SETTINGS.control_pins, strict=True))
    controls = [button_on(pins[name]) for name in labels.CONTROLS]
    found = [words_near(*button.middle, 8) for button in colour_buttons() + controls]
    assert found == [[str(name)] for name in (*range(1, 11), *labels.CONTROLS.values())]
    assert controls == sorted(controls, key=lambda button: button.middle)


def test_the_lettering_keeps_off_the_parts_and_the_assembly_machines_marks():
    pads = [pad.at for part in placed().values() for pad in part.pads if pad.pin]
    marks = [part.middle for name, part in placed().items() if name.startswith("FID")]
    assert len(marks) == 3
    assert ((squares(pads, 2) + squares(marks, 4)) ^ silk()).is_empty()


@cache
def on_bed(name):
    return trimesh.load_mesh(FOLDER / "stl" / f"{name}.stl")


def solid(name):
    return prints.load(FOLDER / "stl" / f"{name}.stl")


def holes(part, z):
    """(x, y, width, height) of each hole smaller than a cell in a level cut, in reading order."""
    bounds = [(ring.min(axis=0), ring.max(axis=0)) for ring in part.slice(z).to_polygons()]
    found = [(*(a + b) / 2, *(b - a)) for a, b in bounds if max(b - a) < pitch()]
    return np.array(sorted(found, key=lambda hole: (-round(hole[1], 1), hole[0])))


def grid_height():
    return on_bed("grid").extents[2]


@cache
def grid():
    return solid("grid").translate((*(lights().mean((0, 1)) - on_bed("grid").extents[:2] / 2), 0))


@cache
def front():
    """Turned face up, resting on the grid, and held by its screws."""
    part = solid("front").rotate((0, 180, 0))
    plate = min(z for z in on_bed("front").vertices[:, 2] if z > 0.01)
    part = part.translate((0, 0, grid_height() + plate))
    shift = screws().mean(axis=0) - holes(part, 1)[:, :2].mean(axis=0)
    return part.translate((*shift, 0))


def screws():
    found = [part.middle for name, part in placed().items() if name.startswith("H")]
    return np.array(sorted(found, key=lambda at: (-at[1], at[0])))


def squares(points, side):
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * side / 2
    return CrossSection([corners + point for point in points])


@pytest.mark.parametrize("name", ["grid", "front"])
def test_a_print_is_one_solid_that_needs_no_support_on_a_180_mm_bed(name):
    mesh = on_bed(name)
    assert mesh.is_volume
    assert len(solid(name).decompose()) == 1
    assert max(mesh.extents[:2]) <= 170
    assert mesh.triangles_center[mesh.face_normals[:, 2] < -0.1, 2] == pytest.approx(0, abs=0.001)


def test_every_led_has_a_cell_and_an_opening_of_its_own():
    for part, z in ((grid(), 0.1), (grid(), grid_height() - 0.1), (front(), grid_height() + 0.1)):
        assert np.allclose(holes(part, z)[:, :2], lights().reshape(-1, 2), atol=0.01)


def test_openings_are_sized_for_what_the_firmware_shows_there():
    widths = holes(front(), grid_height() + 0.1)[:, 2].reshape(LAYOUT.height, -1)[:-1]
    code, mark, keys = np.split(widths, (LAYOUT.slots, LAYOUT.keys_at), axis=1)
    assert code.min() > keys.max() + 1
    assert keys.min() > mark.max() + 1


def test_the_front_fits_over_the_grid_and_takes_the_screws():
    assert np.allclose(holes(front(), 1)[:, :2], screws(), atol=0.01)
    assert (front() ^ grid()).volume() < 0.2
    # It must bear on the grid before it meets the board.
    assert front().bounding_box()[2] > 0.1
    tip = 6 - 1.6  # An M3 x 6 screw, through the board.
    assert len(holes(front(), tip + 0.5)) == len(screws())


def test_the_prints_stand_on_no_component():
    pads = [pad.at for part in placed().values() for pad in part.pads if pad.pin]
    bodies = squares(pads, 3) + squares([button.middle for button in with_number("B3F")], 12)
    assert (bodies ^ (grid().slice(0.5) + front().slice(0.5))).is_empty()


def test_the_prints_hide_no_lettering():
    """The strokes are the Gerber file's own. Only each LED's outline is meant to be covered."""
    strokes = np.array(plotted("F_Silkscreen.gto", "D01"))
    leds = lights().reshape(-1, 2)
    (xs, ys), is_letter = strokes.T, np.ones(len(strokes), bool)
    for x, y in leds:
        is_letter &= (abs(xs - x) > 3) | (abs(ys - y) > 3)
    letters = strokes[is_letter]
    assert len(letters) > 10 * len(lettering().texts)
    covered = front().project() + squares(leds, pitch())
    # Joining thousands of large squares is slow, so only the points near the prints get one.
    near = squares(letters, 0.01) ^ covered.offset(2.5)
    assert (squares([ring.mean(axis=0) for ring in near.to_polygons()], 3) ^ covered).is_empty()
