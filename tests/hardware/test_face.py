"""Every build prints the same face: large, complete, and with no word that reads as a caption."""

from itertools import combinations

import pytest

from hardware.drawings import case_lettering, faceplate
from hardware.pcb import _geometry, _silkscreen
from tests.face.reading import add_entries, missing_words, overlap, unframed
from tests.hardware.solids import STRIP


def keypad():
    return faceplate.words(), faceplate.LIGHTS, (0, 0)


def strip():
    geometry = STRIP.geometry
    first = geometry["column_x"][0], -geometry["row_y"][0]
    corner = [middle - geometry["pitch"] / 2 for middle in first]
    return case_lettering.face(geometry), case_lettering.lights(geometry), corner


def circuit_board():
    return _silkscreen.lettering(), _geometry.PANEL, _geometry.light(-0.5, -0.5)


each_build = pytest.mark.parametrize("build", [keypad, strip, circuit_board])


@each_build
def test_capitals_are_3_mm_tall_and_no_words_touch(build):
    texts = build()[0].texts
    assert min(text.height for text in texts) >= 3
    assert not [pair for pair in combinations(texts, 2) if overlap(*pair)]


@each_build
def test_nothing_stands_beside_a_row_but_its_number(build):
    lettering, panel, (_, top) = build()
    beside = [text for text in unframed(lettering) if top < text.y < top + panel.height]
    rows = [int((text.y - top) // panel.row_pitch) for text in beside]
    assert rows == list(range(1, panel.layout.height - 1))
    assert [text.words for text in beside] == list(map(str, rows))


@each_build
@pytest.mark.parametrize("entries", [[], [(1, 9, "sudden")], [(3, 9, "metronome")]])
def test_it_has_every_word_and_room_for_a_makers_entry(build, entries, monkeypatch):
    add_entries(monkeypatch, *entries)
    printed = [text.words for text in build()[0].texts]
    assert missing_words(printed) == []
    assert all(name.capitalize() in printed for _, _, name in entries)
