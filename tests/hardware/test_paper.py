"""The faceplate and the cardboard template print at true size, with all the face's words."""

import numpy as np
import pytest

from hardware.drawings import faceplate
from hardware.drawings.manifest import HARDWARE
from host_sim.face import labels
from mastermind.config.reader import parse_layout
from mastermind.ui.palette import PALETTES
from tests.hardware import paper
from tests.hardware.builds import settings_of
from tests.hardware.solids import KEYPAD

FACEPLATE = HARDWARE / "keypad" / "faceplate.pdf"
TEMPLATE = HARDWARE / "case" / "template.pdf"
LAYOUT = parse_layout(settings_of("keypad")["MASTERMIND_LAYOUT"])
REMAKE = "run `python -m hardware.drawings`"


@pytest.mark.parametrize("path", [FACEPLATE, TEMPLATE], ids=lambda path: path.name)
def test_it_has_every_label(path):
    assert paper.missing_labels(path) == [], REMAKE


def test_the_faceplate_prints_at_true_size():
    for page in paper.pages(FACEPLATE):
        paper.assert_prints_at_true_size(page)


def test_the_template_prints_at_true_size():
    *others, last = paper.pages(TEMPLATE)
    for page in others:
        paper.assert_prints_at_true_size(page)
    paper.assert_prints_at_true_size(last, clear=4.5)  # It says what to do if a comb is clipped.


@pytest.fixture(scope="module")
def windows():
    """The x of each column and the y of each row, measured from the printed page."""
    dark = paper.ink(paper.pages(FACEPLATE)[0])

    def clear_middles(line):
        return [start + length / 2 for start, length in paper.runs(~line) if 4 < length < 9]

    # The black field is the only place where a line is mostly ink, apart from the outline.
    rows, columns = (np.flatnonzero(dark.mean(axis=axis) > 0.1) for axis in (1, 0))
    across = [(start, length) for y in rows for start, length in paper.runs(dark[y])]
    down = [(start, length) for x in columns for start, length in paper.runs(dark[:, x])]
    left = min(start for start, length in across if abs(length - 10 * LAYOUT.columns) < 0.3)
    top = min(start for start, length in down if abs(length - 10 * LAYOUT.height) < 0.3)
    x, y, step = round(left * paper.DOTS_A_MM), round(top * paper.DOTS_A_MM), 10 * paper.DOTS_A_MM
    field = dark[y : y + LAYOUT.height * step, x : x + LAYOUT.columns * step]
    xs, ys = clear_middles(field[step // 2]), clear_middles(field[:, -step // 2])
    return left + np.array(xs), top + np.array(ys)


def test_there_is_a_window_for_each_light_of_a_10_mm_panel(windows):
    xs, ys = windows
    assert (len(xs), len(ys)) == (LAYOUT.columns, LAYOUT.height)
    assert np.allclose(np.diff(xs), 10, atol=0.15)
    assert np.allclose(np.diff(ys), 10, atol=0.15)


def test_rows_and_buttons_are_numbered_by_their_windows(windows):
    xs, ys = windows
    words = paper.words(paper.pages(FACEPLATE)[0])
    left = [(text, y) for text, x, y in words if xs[0] - 12 < x < xs[0] - 5 and y > ys[0]]
    assert left == [(str(n), pytest.approx(y, abs=0.3)) for n, y in enumerate(ys[1:-1], 1)]
    below = [(text, x) for text, x, y in words if 5 < y - ys[-1] < 14 and xs[0] - 5 < x < xs[-1]]
    assert below == [(str(n), pytest.approx(x, abs=0.4)) for n, x in enumerate(xs[:10], 1)]


def test_a_printed_capital_is_3_mm_tall():
    text = paper.pages(FACEPLATE)[0].get_textpage()
    _, bottom, _, top = text.get_charbox(text.search("Pegs").get_next()[0])
    assert (top - bottom) / paper.POINTS_A_MM >= 3


def test_the_overlay_follows_the_keypad():
    names = labels.CONTROLS
    expected = [
        *("1", "2", "3", names["menu"]),
        *("4", "5", "6", names["hint"]),
        *("7", "8", "9"),
        *(names["back"], "10", names["enter"]),
    ]
    words = paper.words(paper.pages(FACEPLATE)[1])
    keys = [(y, x, text) for text, x, y in words if text in expected and x > 190 and y < 112]
    top = min(y for y, _, _ in keys)
    rows = sorted(((y - top) // 16, x, text) for y, x, text in keys)
    assert [text for _, _, text in rows] == expected


def test_each_numbered_key_has_the_colour_that_it_places():
    page = paper.pages(FACEPLATE)[1]
    picture = page.render(scale=1 / paper.POINTS_A_MM).to_pil().convert("RGB")  # A dot a mm.
    keys = {int(text): (x, y) for text, x, y in paper.words(page) if text.isdigit() and y < 112}
    printed = np.array([picture.getpixel((keys[n][0], keys[n][1] - 5.5)) for n in range(1, 11)])
    # An LED's levels are linear, and paper's are not.
    lights = np.array(PALETTES[0])
    seen = (lights / lights.max(axis=1, keepdims=True)) ** (1 / 2.2)
    nearest = [np.linalg.norm(seen - ink / ink.max(), axis=1).argmin() for ink in printed]
    assert nearest == list(range(10))


def test_the_printed_case_fits_the_faceplate():
    lights = faceplate.LIGHTS
    left, near, _, right, far, _ = KEYPAD.part("tray").bounding_box()
    paper_size = -faceplate.LEFT, -lights.height - faceplate.BELOW, lights.width + faceplate.RIGHT
    assert (left, near, right, far) == pytest.approx((*paper_size, faceplate.ABOVE), abs=0.01)
    cells = KEYPAD.holes("grid", KEYPAD.geometry["height"] - 1, 5, 10)[:, :2]
    used = cells.reshape(LAYOUT.height, LAYOUT.width, 2)[:, LAYOUT.margin :][:, : LAYOUT.columns]
    centres = [[(lights.x(x), -lights.y(y)) for x in range(LAYOUT.columns)] for y in range(16)]
    assert np.allclose(used, centres, atol=0.01)
