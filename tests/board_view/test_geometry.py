"""The drawn face, which the window and the card show."""

from itertools import combinations

import pytest

from host_sim.board_view.geometry import CASE_BOX, Geometry
from host_sim.errors import UserError
from host_sim.face import labels
from host_sim.face.frames import frame
from mastermind.config.settings import Settings
from mastermind.game import choices
from tests.face.reading import add_entries, missing_words, overlap, unframed

KEYPAD = 'KEYPAD_ROWS = "GP2 GP3 GP4 GP5"', 'KEYPAD_COLUMNS = "GP10 GP11 GP12 GP13"'


def geometry_of(*lines):
    settings = Settings("\n".join("MASTERMIND_" + line for line in lines).encode())
    assert not settings.fault
    return Geometry(settings)


@pytest.mark.parametrize("buttons", [["COLOUR_BUTTONS = 2"], ["COLOUR_BUTTONS = 10"], KEYPAD])
@pytest.mark.parametrize("layout", ["11x12", "5x4", "8x8", "16x10", "16x16", "32x8", "32x32"])
def test_every_word_is_on_the_case_and_clear_of_the_rest(layout, buttons):
    geometry = geometry_of(f'LAYOUT = "{layout}"', "MAX_MILLIAMPS = 2000", *buttons)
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
    assert all(key.box[3] < CASE_BOX[3] for key in geometry.keys)


@pytest.mark.parametrize("layout", ["11x12", "13x12", "16x16"])
def test_each_button_is_under_its_own_light(layout):
    geometry = geometry_of(f'LAYOUT = "{layout}"', "COLOUR_BUTTONS = 10")
    for x in range(10):
        assert geometry.buttons[str(x + 1)].centre[0] == pytest.approx(geometry.centre(x, 0)[0])


def test_a_button_that_the_board_lacks_is_neither_drawn_nor_named():
    geometry = geometry_of("COLOUR_BUTTONS = 4", 'HINT_PIN = "none"', 'MENU_PIN = "none"')
    assert list(geometry.buttons) == ["1", "2", "3", "4", "back", "enter"]
    assert {"Hint", "Menu"}.isdisjoint(text.words for text in unframed(geometry.lettering))


@pytest.mark.parametrize(
    ("keys", "buttons"),
    [
        ("123A 456B 789C *0#D", "1 2 3 menu / 4 5 6 hint / 7 8 9 - / back 10 enter -"),
        ("A123 B456 .... *..#", "menu 1 2 3 / hint 4 5 6 / - - - - / back - - enter"),
    ],
)
def test_a_keypad_is_drawn_as_its_own_keys_lie(keys, buttons):
    geometry, rows = geometry_of(*KEYPAD, f'KEYPAD_KEYS = "{keys}"'), {}
    for key in geometry.keys:
        left, top, _, _ = key.box
        _, name = geometry.target_at((left + 1, top + 1)) or ("nothing", "-")
        rows.setdefault(top, []).append((key.legend or ".", name))
    assert not geometry.buttons
    assert " ".join("".join(legend for legend, _ in row) for row in rows.values()) == keys
    assert " / ".join(" ".join(name for _, name in row) for row in rows.values()) == buttons


def test_only_numbers_headings_and_controls_are_outside_the_frames():
    loose = {text.words for text in unframed(Geometry(Settings()).lettering)}
    numbers = map(str, range(1, 11))
    assert loose == {*numbers, labels.SECRET, *labels.CODES_LEFT, *labels.CONTROLS.values()}


@pytest.mark.parametrize("added", [0, 6])
def test_each_menu_line_is_a_target_also_in_a_makers_longer_menu(monkeypatch, added):
    add_entries(monkeypatch, *((1 + n % 3, 9 + n // 3, f"extra_{n}") for n in range(added)))
    geometry = Geometry(Settings())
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
