"""The strip build's case suits the firmware's layout, takes its tools and carries the labels."""

from functools import cache

import numpy as np
import pytest
from manifold3d import CrossSection, Manifold

from hardware.drawings import case_lettering, engraving
from host_sim.face import labels
from mastermind.config.settings import Settings
from tests.hardware.builds import skip_if_it_cannot_be_reworded
from tests.hardware.solids import STRIP, TOUCHING

GEOMETRY = STRIP.geometry
TOP = GEOMETRY["height"]
LAYOUT = Settings().layout
PITCH = 1000 / 60


@cache
def openings():
    return STRIP.holes("face", TOP - 1, 5, PITCH).reshape(LAYOUT.height, LAYOUT.width, 4)


def test_every_pixel_has_an_opening_over_a_cell_of_its_own():
    centres = openings()[..., :2]
    assert np.allclose(np.diff(centres, axis=1), (PITCH, 0), atol=0.01)
    assert np.allclose(np.diff(centres, axis=0), (0, -PITCH), atol=0.01)
    # Cut at the height of an LED's lens, where a gap between cells would let light across.
    cells = STRIP.holes("grid", GEOMETRY["seam"] + 2, 5, PITCH)[:, :2]
    assert np.allclose(cells.reshape(LAYOUT.height, -1, 2), centres[:, 1:-1], atol=0.01)
    cells = STRIP.holes("grid", GEOMETRY["seam"] + 4, 5, PITCH)[:, :2]
    assert np.allclose(cells.reshape(centres.shape), centres, atol=0.01)


def test_openings_are_sized_for_what_the_firmware_shows_there():
    widths = openings()[:-1, :, 2].round(1)
    code, mark, keys = np.split(widths, (LAYOUT.slots, LAYOUT.slots + 1), axis=1)
    assert code.shape == keys.shape
    assert code.min() > keys.max()
    assert keys.min() > mark.max()


def test_the_arrows_follow_the_chain():
    chain = [
        LAYOUT.index(x, y)
        for y, heading in enumerate(GEOMETRY["headings"])
        for x in range(len(GEOMETRY["column_x"]))[::heading]
    ]
    assert chain == list(range(LAYOUT.count))


@pytest.mark.parametrize(
    ("depth", "settings"), [(0.2, b""), (2, b"MASTERMIND_COLOUR_BUTTONS = 10")]
)
def test_colour_buttons_stand_under_the_palette(depth, settings):
    """The optional holes show only in a cut below the skin that closes them."""
    colours = len(Settings(settings).colour_pins)
    buttons = STRIP.holes("panel", TOP - depth, 12, PITCH)
    assert len(buttons) == colours + len(labels.CONTROLS)
    assert np.allclose(sorted(buttons[:colours, 0]), openings()[-1, :colours, 0], atol=0.01)
    assert np.allclose(buttons[colours:, :2], GEOMETRY["control_row"], atol=0.01)


def test_a_socket_goes_on_each_nut_with_all_the_others_fitted():
    nuts = [room for name, room in STRIP.envelopes() if name == "nut"]
    assert len(nuts) == 10 + len(labels.CONTROLS)
    for nut in nuts:
        left, near, _, right, far, top = nut.bounding_box()
        socket = Manifold.cylinder(top, GEOMETRY["button_socket"] / 2)
        socket = socket.translate(((left + right) / 2, (near + far) / 2, 0))
        for obstacle in [STRIP.part("panel"), *(other for other in nuts if other is not nut)]:
            assert (socket ^ obstacle).volume() < TOUCHING


@pytest.mark.parametrize(("part", "least"), [("face", 3), ("panel", 4)])
def test_each_section_of_the_top_has_screws_of_its_own(part, least):
    screws = [room.bounding_box() for name, room in STRIP.envelopes() if name == "screw"]
    for _, whole, (left, near, right, far), _ in GEOMETRY["sections"]:
        if whole == part:
            assert sum(left < x < right and near < y < far for x, y, *_ in screws) >= least


@pytest.mark.parametrize(
    ("part", "place"), [("face", case_lettering.face), ("panel", case_lettering.panel)]
)
def test_each_label_is_engraved_where_it_meets_no_hole_edge_or_cut(part, place):
    skip_if_it_cannot_be_reworded("lettered parts")
    below = STRIP.part(part).slice(TOP - GEOMETRY["engraving"] - 0.2)
    engraved = below - STRIP.part(part).slice(TOP - 0.2)
    regions = [region for _, whole, region, _ in GEOMETRY["sections"] if whole == part]
    wanted = engraving.outlines(place(GEOMETRY))
    assert (wanted - engraved).area() + (engraved - wanted).area() < 0.01 * wanted.area()
    assert (wanted.offset(0.5) - below.offset(0.01)).is_empty()
    for text in place(GEOMETRY).texts:
        x, y, height = text.left, -text.y - text.height / 2, text.height
        room = CrossSection.square((text.width, height)).translate((x, y))
        assert (room - below).area() < 0.01, text
        assert any(
            left < x and x + text.width < right and near < y and y + height < far
            for left, near, right, far in regions
        ), text
        assert text.bold, f"the strokes of {text.words!r} are too thin to engrave"
