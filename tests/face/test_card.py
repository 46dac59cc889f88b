"""The printable card keeps up with the firmware."""

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from host_sim.card import wording
from host_sim.card.command import write_card
from host_sim.card.page import card_pdf
from host_sim.card.photos import scene_after
from host_sim.game_view import words
from mastermind.game.choices import MENU, PRESETS
from mastermind.game.modes import NAMES
from tests import ROOT
from tests.face.reading import add_entries

DOCS = ROOT / "docs"
STALE = "the card is stale: run python -m host_sim.card"


def sides(folder):
    return pypdfium2.PdfDocument((folder / "card.pdf").read_bytes())


def words_on(page):
    return page.get_textpage().get_text_bounded().split()


def test_every_game_and_preset_is_explained():
    assert tuple(words.GAMES) == NAMES
    assert len(words.VALUES["preset"]) == 1 + len(PRESETS)
    assert set(wording.SETTINGS) <= {name for _, _, name, _, _ in MENU}


@pytest.mark.parametrize(("name", "steps"), [scene[:2] for scene in wording.BACK_SCENES])
def test_each_picture_shows_what_its_caption_says(name, steps):
    assert scene_after(steps).report.name == name


def test_a_makers_mode_is_on_the_card(monkeypatch):
    add_entries(monkeypatch, (1, 9, "sudden"))
    monkeypatch.setitem(words.GAMES, "sudden", "A guess that scores nothing loses.")
    front = " ".join(words_on(pypdfium2.PdfDocument(card_pdf())[0]))
    assert "Sudden. A guess that scores nothing loses." in front


def test_the_card_stays_short():
    front, back = (len(words_on(side)) for side in sides(DOCS))
    assert front <= 150
    assert back <= 260


def test_the_committed_card_is_current_and_fits_a4_and_letter(tmp_path):
    write_card(tmp_path)
    assert list(map(words_on, sides(tmp_path))) == list(map(words_on, sides(DOCS))), STALE
    for name in ("card.png", "card-back.png"):
        fresh, committed = (
            Image.open(f / "images" / name).convert("RGB") for f in (tmp_path, DOCS)
        )
        assert max(ImageStat.Stat(ImageChops.difference(fresh, committed)).mean) < 1, STALE
    assert len(sides(DOCS)) == 2
    width, height = sides(DOCS)[0].get_size()
    assert width <= 595.3
    assert height <= 792
