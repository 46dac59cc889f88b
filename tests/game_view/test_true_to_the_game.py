"""Whatever is played and opened, the game view shows the game that the board has saved."""

import random

import pytest

from host_sim.game_view.captions import Captioner
from host_sim.game_view.guide import BOARD
from mastermind.engine.notation import format_answer, format_code
from mastermind.engine.scoring import score
from mastermind.game import moves
from mastermind.game.mode import LOST, WON
from mastermind.game.modes import NAMES
from tests.effort import effort
from tests.game_view.screen import Screen

ASKED = ["strategy first", "keep", *"-----"]
WON_GAME = ["break RGBY", "RRGG", "RGBY"]
# The lines that lead to each screen from any other.
WAYS_TO = {
    "guess": ["break RGBY", "RRGG"],
    "score": ["keep GYRW"],
    "hide": ["two"],
    "watch": ["watch"],
    "asked": ASKED,
    "reveal": [*ASKED, "do no"],
    "ending": WON_GAME,
    "versus": [*WON_GAME, "do versus"],
    "review": [*WON_GAME, "do review"],
    "match": ["two RGBY", "RGBY", "do match"],
    "menu": ["menu 2"],
    "wins": ["menu wins"],
    "spotlight": ["menu spotlight"],
    "sure": ["break RGBY", "RRGG", "menu keep"],
    "selftest": ["selftest"],
}


def assert_true(screen):
    guide, report, game = screen.guide, screen.inputs.report, screen.board.game()
    rules = game.rules
    assert not [line for line in screen.board.read() if "Traceback" in line]
    assert Captioner().news(report)
    if screen.front.question or guide.layout != BOARD:
        return
    top, *rows = guide.rows
    revealed = game.mode.revealed_secret(game)
    for row, (guess, answer) in zip(rows, game.rows, strict=False):
        shown = answer if revealed is None else score(rules, revealed, guess)
        assert "".join(row.code) == format_code(rules, guess)
        assert "".join(row.marks) == format_answer(rules, shown).strip("-").ljust(rules.pegs, ".")
    later = rows[len(game.rows) :]
    assert len(rows) - len(later) == len(game.rows)
    if game.pending is not None:
        assert "".join(later.pop(0).code) == format_code(rules, game.pending)
    assert [row.open for row in later] == ["code"] * (report.name == "guess")
    assert {len(row.code) for row in guide.rows} == {rules.pegs}
    assert bool(guide.palette) == any(row.open for row in guide.rows)
    if game.secret is not None and not top.open:
        may_see = game.outcome or game.mode.secret_in_view
        is_entered = revealed is None and game.mode.secret_in_view
        wanted = format_code(rules, game.secret) if may_see or is_entered else "?" * rules.pegs
        assert "".join(top.code) == wanted
    if report.name == "ending" and game.mode.person_guesses() and not report.text("players"):
        assert ("won" in guide.heading) == (game.outcome == WON)
        assert ("gave up" in guide.heading) == (moves.RESIGN in game.latest)
        assert game.outcome != LOST or guide.bars[-1].label == "Lost"
    if guide.reasoning:
        assert guide.reasoning.steps[-1].count == report.number("left")


@pytest.mark.parametrize("first", WAYS_TO)
def test_every_screen_opens_from_every_other(first):
    screen = Screen()
    for second in WAYS_TO:
        for name in (first, second):
            is_modal = screen.inputs.report.name in ("menu", "sure", "selftest")
            screen.type(*["menu off"] * is_modal, *WAYS_TO[name])
            assert screen.inputs.report.name == name
            assert_true(screen)


def random_command(screen, dice):
    guide = screen.guide
    controls = [*guide.actions * 3, *guide.tabs, *guide.entries, *guide.ready_made[:2]]
    commands = [control.command for control in controls if "peek" not in control.command]
    if guide.reasoning and guide.reasoning.action:
        commands.append(guide.reasoning.action.command)
    if guide.palette:
        colour, hole = dice.randint(1, 3), dice.randint(1, len(guide.rows[0].code))
        edits = [f"drop {colour} {hole}", f"hole {hole}", f"take {hole}", f"swap 1 {hole}"]
        commands += [*edits, f"keep {hole}", *[f"colour {colour}"] * 20, *["enter"] * 8]
    return dice.choice([*commands, "escape"])


@pytest.mark.parametrize("seed", range(effort(1, 20)))
@pytest.mark.parametrize("mode", NAMES)
def test_random_play(mode, seed):
    screen, dice, ended = Screen(), random.Random(f"{mode} {seed}"), 0
    for rules in ("3x3 rows=4", "2x4 unique positional", "3x4 hard", "4x3 colors=123 rows=14"):
        screen.type("menu off", "rules " + rules, mode)
        for _ in range(effort(70, 300)):
            screen.do(random_command(screen, dice))
            assert_true(screen)
            ended += bool(screen.inputs.report.text("outcome"))
    assert ended
