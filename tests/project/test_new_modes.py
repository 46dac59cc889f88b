"""A mode is one file and one line. The laptop has no words for these, and shows them truthfully."""

import pytest

from host_sim.play.front_end import SCREEN_SETTINGS
from mastermind.game.modes import WHOLE_MENU
from tests.game_view.screen import Screen
from tests.player import Player
from tests.project.test_docs import blocks

TRIAL = """
from mastermind.engine.rules import Rules
from mastermind.game.mode import WON, Mode


class Trial(Mode):
    title = "Trial: each win adds a peg"

    def next_rules(self, previous):
        return Rules(previous.rules.pegs + 1) if previous.outcome == WON else previous.own_rules

    def row_limit(self, game):
        return game.rules.pegs - 2

    def facts(self, game):
        return {"round": game.rules.pegs - game.own_rules.pegs + 1}

    def views(self):
        return "stripes", "wins"


MODE = Trial
"""
STRIPES = """
from mastermind.ui.screen import View


class Stripes(View):
    number = 2


SCREEN = Stripes
"""


def with_mode(name, source, line):
    player, table = Player(SCREEN_SETTINGS), "mastermind/game/modes/__init__.py"
    player.drive[table] = player.drive[table].replace(b",\n)", b",\n" + line.encode() + b")")
    player.drive[f"mastermind/game/modes/{name}.py"] = source.encode()
    player.drive["mastermind/ui/screens/stripes.py"] = STRIPES.encode()
    player.power_cycle()
    return player


@pytest.fixture
def sudden():
    line = blocks("contributing.md", "text")[-1]
    return with_mode("sudden", blocks("contributing.md", "python")[0], line)


def test_the_example_mode_hides_its_secret_saves_resumes_and_is_counted(sudden):
    sudden.type("sudden RRGG")
    assert sudden.read()[0] == "> sudden ****"
    sudden.ask("RBBB")
    sudden.power_cycle()
    assert sudden.ask("WWWW") == ["answer -", "lost RRGG"]
    assert sudden.statistics()[0] == " sudden 4x6: 0 of 1 solved"


def test_the_example_mode_is_in_help_and_starts_from_the_next_number_of_the_menu(sudden):
    sudden.type("help")
    assert "sudden" in " ".join(sudden.read()).split()
    last = max(number for page, number, *_ in WHOLE_MENU if page == 1)
    assert sudden.push("menu" + " hint" * last + " enter") == ["ready"]
    sudden.power_cycle()
    assert "Sudden death" in sudden.start_up[0]


def test_the_example_mode_moves_neither_give_up_nor_undo(sudden):
    sudden.ask("sudden RGBY", "RRRR", "RGRR")
    assert sudden.push("menu 8") == ["undone"]
    assert sudden.push("menu 7 enter!") == ["lost RGBY"]


def test_a_screen_offers_the_example_mode_and_does_not_invent_why_it_was_lost(sudden):
    screen = Screen(board=sudden)
    screen.type("menu")
    assert screen.choose("Sudden").title == "Sudden"
    assert screen.type("sudden RRGG", "WWWW").heading == "You lost"


def test_a_mode_with_rounds_and_its_own_limit_is_not_taken_for_a_match():
    screen = Screen(board=with_mode("trial", TRIAL, '("trial", "trial", "SECRET"),'))
    screen.type("trial RGBY", "RGBY")
    guide = screen.choose("Play again")
    assert (guide.title, guide.standing) == ("Trial", "Round 2, Guess 1 of 3")
    assert screen.codes() == ["?????", "_____"]
    assert screen.type("RRRRR", "GGGGG", "BBBBB").heading == "Out of guesses"
    assert "Player" not in screen.words()
    assert screen.choose("Stripes").heading == "Stripes"
    assert len(screen.guide.rows) == 4
    screen.choose("Back to the game", "Play again")
    assert screen.guide.standing == "Round 1, Guess 1 of 2"
