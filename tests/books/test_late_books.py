"""The large books, which the page fetches once it is playable."""

import json

import pytest

from host_sim.play.web.site import drive_files
from mastermind.engine.book import OPENING_BOOKS
from mastermind.engine.shelf import NAMES
from tests import ROOT
from tests.player import Player


@pytest.fixture(scope="module")
def early_and_late():
    site = drive_files()
    return [json.loads(site[name]) for name in ("drive.json", "books.json")]


def test_the_page_gets_every_book_once_and_the_large_ones_late(early_and_late):
    early, late = early_and_late
    assert "mastermind/books/4x6.book" in early
    assert "mastermind/books/6x6.book" in late
    assert not early.keys() & late.keys()
    for book in (ROOT / "firmware/mastermind/books").iterdir():
        assert (early | late)[f"mastermind/books/{book.name}"].encode(
            "latin-1"
        ) == book.read_bytes()


def test_no_late_book_is_one_that_the_firmware_would_miss(early_and_late):
    early, _ = early_and_late
    assert {f"mastermind/books/{name}.book" for name in NAMES + OPENING_BOOKS} <= early.keys()


def test_a_late_book_gives_no_warning_and_is_used_once_it_comes():
    def first_guess():
        return player.ask("rules 5x8", "keep", "")[-1]

    player, heard = Player(), []
    player.pico.on_text.append(heard.append)
    from_the_book = first_guess()
    book = player.drive.pop("mastermind/books/5x8.book")
    assert first_guess() != from_the_book
    player.drive["mastermind/books/5x8.book"] = book
    assert first_guess() == from_the_book
    assert "warning" not in "".join(heard)
