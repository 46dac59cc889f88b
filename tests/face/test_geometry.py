"""The drawn face, which the window and the card show."""

from itertools import combinations

import pytest

from host_sim.board_view.geometry import CASE_BOX, Geometry
from host_sim.errors import UserError
from host_sim.face import labels
from host_sim.face.frames import frame
from mastermind.config.layout import Layout
from mastermind.config.reader import parse_layout
from mastermind.game import choices
from tests.face.reading import add_entries, missing_words, overlap, unframed


@pytest.mark.parametrize("buttons", [2, 10])
@pytest.mark.parametrize("layout", ["11x12", "5x4", "8x8", "16x10", "16x16", "32x8", "32x32"])
def test_every_word_is_on_the_case_and_clear_of_the_rest(layout, buttons):
    geometry = Geometry(parse_layout(layout), buttons)
    texts = geometry.lettering.texts
    assert missing_words(text.words for text in texts) == []
    assert not [pair for pair in combinations(texts, 2) if overlap(*pair)]
    for text in texts:
        for x in (text.left, text.left + text.width):
            assert CASE_BOX[0] < x < CASE_BOX[2], text
            assert CASE_BOX[1] < text.y < CASE_BOX[3], text
            kind, *_ = geometry.target_at((x, text.y)) or ("nothing",)
            assert kind != "hole", text
            assert (kind == "button") == (text.words in labels.CONTROLS.values()), text


def test_only_numbers_headings_and_controls_are_outside_the_frames():
    loose = {text.words for text in unframed(Geometry(Layout(), 8).lettering)}
    numbers = map(str, range(1, 11))
    assert loose == {*numbers, labels.SECRET, *labels.CODES_LEFT, *labels.CONTROLS.values()}


@pytest.mark.parametrize("added", [0, 6])
def test_each_menu_line_is_a_target_also_in_a_makers_longer_menu(monkeypatch, added):
    add_entries(monkeypatch, *((1 + n % 3, 9 + n // 3, f"extra_{n}") for n in range(added)))
    geometry = Geometry(Layout(), 8)
    found = {text.words: geometry.target_at((text.x, text.y)) for text in geometry.lettering.texts}
    for page, number, name, _, _ in choices.MENU:
        assert found[labels.label(name)] == ("label", page, number)
    assert found["Menu twice: rules"] == ("label", choices.RULES, 0)


@pytest.mark.parametrize(
    ("room", "fault"), [((0, 0, 60, 100), "too many lines"), ((0, 0, 15, 900), "wider than")]
)
def test_words_that_do_not_fit_are_refused_and_not_shrunk(room, fault):
    with pytest.raises(UserError, match=fault):
        frame(labels.menu(), room, 4.3)
