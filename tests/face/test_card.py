"""The printable card keeps up with the firmware."""

import re

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from host_sim.board import SimulatedBoard
from host_sim.card import wording
from host_sim.card.command import write_card
from host_sim.card.page import card_pdf
from host_sim.card.photos import board_after
from host_sim.face import labels
from host_sim.game_view import words
from host_sim.game_view.report import parse_report
from mastermind.engine.rules import parse_rules
from mastermind.game.choices import MENU
from mastermind.game.modes import NAMES
from mastermind.game.presets import PRESETS
from mastermind.ui.frame import hues_of
from tests import ROOT
from tests.builds import BUILDS
from tests.face.reading import add_entries

DOCS = ROOT / "docs"
STALE = "the card is stale: run python -m host_sim.card"


def sides(folder):
    return pypdfium2.PdfDocument((folder / "card.pdf").read_bytes())


def words_on(page):
    return page.get_textpage().get_text_bounded().split()


def test_every_printed_game_is_explained():
    assert {name for _, _, name, _, _ in MENU if name in NAMES} <= set(words.GAMES)
    assert set(wording.SETTINGS) <= {name for _, _, name, _, _ in MENU}


def test_each_ready_made_game_is_described_truly():
    for preset, said in zip(PRESETS, labels.READY_MADE_GAMES, strict=True):
        rules = parse_rules(preset[0])
        assert ("in order" in said) == rules.positional
        assert ("board guesses" in said) == (preset[1] == "keep")
        # The keypad's overlay has the usual colours.
        assert ("other colours" in said) == (hues_of(rules) != [*range(1, rules.colours + 1)])
        for number, thing in re.findall(r"(\d+) (pegs|colours)", said):
            assert getattr(rules, thing) == int(number)


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(
    ("lights", "name", "rules"), [(6, "children", "3x4 positional"), (1, "classic", "4x6")]
)
def test_the_printed_steps_start_a_ready_made_game_on_every_build(build, lights, name, rules):
    assert (name in labels.READY_MADE.heading.lower()) == (
        f"until {lights} lights" in labels.READY_MADE.lines[0][1]
    )
    assert name in labels.READY_MADE_GAMES[lights - 1]
    board = SimulatedBoard(BUILDS[build], seed=1)
    board.type("rules 3x3")
    for button in ("menu", "menu"):
        board.press(button)
    for _ in PRESETS:
        if board.picture()[6].upper().count("C") != lights:
            board.press("6")
    board.read()
    board.press("enter")
    assert f"rules {parse_rules(rules)}" in board.read()


def test_the_worked_score_is_one_red_and_one_white():
    secret, guess = wording.EXAMPLE
    board = SimulatedBoard(seed=1)
    board.type(f"break {secret}")
    board.type(guess)
    assert board.read()[-1] == "answer Bw"
    assert [peg for peg, hidden in zip(guess, secret, strict=True) if peg == hidden] == ["Y"]
    assert sorted(guess) == list("BBYY")


@pytest.mark.parametrize(("name", "steps"), [scene[:2] for scene in wording.BACK_SCENES])
def test_each_picture_shows_what_its_caption_says(name, steps):
    board = board_after(steps)
    board.type("follow")
    assert [report.name for report in map(parse_report, board.read()) if report] == [name]


def test_a_makers_mode_is_on_the_card_only_if_it_is_on_the_face(monkeypatch):
    add_entries(monkeypatch, (1, 9, "sudden"))
    monkeypatch.setitem(words.GAMES, "sudden", "A guess that scores nothing loses.")
    monkeypatch.setitem(words.GAMES, "unprinted", "It has no line in the menu.")
    front = " ".join(words_on(pypdfium2.PdfDocument(card_pdf())[0]))
    assert "Sudden. A guess that scores nothing loses." in front
    assert "no line" not in front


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
