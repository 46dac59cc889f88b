"""To make room for a load, the board drops its thinking. Nobody should be able to tell."""

import random
from itertools import islice, product

import pytest

from mastermind.engine.candidates import fitting
from mastermind.engine.notation import parse_code
from mastermind.engine.rules import Rules
from mastermind.engine.work import finish
from mastermind.game.thinker import Thinker
from tests import reference
from tests.effort import effort
from tests.player import ENDING_MS, LETTERS, Player

# As on a Pico with source and too little heap, room is made before every load.
CRAMPED = """
    IS_SOURCE = True
    def _free(): return 0
"""
# As on one that runs compiled files, room is made once an import has failed.
FAILING = """
    _failed = []
    def __import__(name, really=__import__):
        if name not in sys.modules and _failed != [name]:
            _failed[:] = [name]
            raise MemoryError
        _failed.clear()
        really(name)
"""
SHORTAGES = {"cramped": CRAMPED, "failing": FAILING}
LINES = [
    *("break", "keep", "two", "devious", "devious", "puzzle 7", "assist", "next", "undo"),
    *("hint", "hint", "left", "show", "codes", "resign", "resign", "review", "stats", "help"),
    *("strategy parts", "strategy knuth", "strategy best", "menu wins", "menu off", "do versus"),
    *("rules 3x5", "rules 3x6 positional", "rules 4x7 unique", "rules 4x4 hard"),
]
BUTTONS = ["menu", "menu", "back", "back", "enter", "hint", "1", "2", "3", "4"]


def board(shortage=""):
    player = Player(b"MASTERMIND_LAYOUT = 16x16")
    player.patch("heap.py", shortage)
    return player


def evening(player, seed):
    """What is said and shown at each step."""
    dice, facts = random.Random(seed), {}
    player.type("follow all")
    for _ in range(effort(60, 400)):
        lines = player.read()
        reports = [line for line in lines if line.startswith("screen ")]
        if reports:
            facts = dict(fact.split("=", 1) for fact in reports[-1].split()[2:])
        yield [line for line in lines if line not in reports], facts
        code = "".join(dice.sample(facts["colors"], int(facts["pegs"])))
        choice = dice.random()
        if choice < 0.45:
            player.type(dice.choice(LINES))
        elif choice < 0.7:
            player.press(dice.choice(BUTTONS))
        elif "guess" in facts:
            secret = LETTERS[: len(code)]
            player.type(reference.answer(secret, facts["guess"], "positional" in facts))
        else:
            player.type(code)
        player.settle()
        if "outcome" in facts:
            player.wait(ENDING_MS)


@pytest.mark.parametrize("seed", range(effort(2, 20)))
@pytest.mark.parametrize("shortage", SHORTAGES)
def test_an_evening_is_the_same_when_every_load_must_make_room(shortage, seed):
    steps = zip(evening(board(SHORTAGES[shortage]), seed), evening(board(), seed), strict=True)
    for (said, shown), (should_say, should_show) in steps:
        assert said == should_say
        # The board's own try goes on in the background, and may be a little behind.
        behind = dict.fromkeys(["rival", "rival_guesses"])
        assert shown | behind == should_show | behind


@pytest.mark.parametrize("shortage", SHORTAGES)
@pytest.mark.parametrize(
    "lines",
    [
        ["rules 5x9", "break RGBYM", "RRGGB", "hint"],
        ["rules 5x9", "keep", "Bw"],
        ["rules 6x6 positional", "devious", "RGBYMW"],
        ["rules 5x9 unique", "puzzle 12"],
        ["rules 4x7", "devious", "RRGG", "RGBY", "MMWC", "resign", "review"],
    ],
    ids=lambda lines: lines[-1],
)
def test_a_search_that_gives_way_to_the_menu_comes_to_the_same_end(shortage, lines):
    roomy, short = board(), board(SHORTAGES[shortage])
    roomy.ask("follow", *lines[:-1])
    short.ask("follow", *lines[:-1])
    expected = roomy.ask(lines[-1])
    short.pico.send(lines[-1].encode() + b"\r")
    short.wait(10)
    for button in ("menu", "back"):
        short.press(button)
    short.settle()
    replies = short.replies()
    reports = [line for line in replies if line.startswith("screen ")]
    assert any(line.startswith("screen menu") and "thinking=1" in line for line in reports)
    assert [line for line in replies if line not in reports] == [
        line for line in expected if not line.startswith("screen ")
    ]
    if "resign" in lines:  # The secret of Shifting secret is known only from the candidates.
        assert all(" secret=" in line for line in reports)


def test_thinking_ahead_that_is_dropped_at_any_slice_loses_no_code():
    rules = Rules(4, 7)
    rows = [(parse_code(rules, "RRGG"), 1), (parse_code(rules, "BYMR"), 2)]
    fits = [list(finish(fitting(rules, rows[:n]))) for n in range(3)]
    for slices, kept in product(range(30), range(3)):
        thinker = Thinker(rules, must_fit=False)
        list(islice(thinker.plan(rows, None, "best"), slices))
        assert list(finish(thinker.fit(rows[:kept]))) == fits[kept]


@pytest.mark.parametrize("has_menu", [True, False])
def test_a_search_that_runs_out_of_heap_closes_the_menu_if_that_is_open(has_menu):
    roomy, short = board(), board()
    short.patch(
        "engine/_bounded.py",
        """
        _real, _errors = bounded, []
        def bounded(candidates):
            yield 0
            if len(candidates.rows) == 2 and not _errors:
                _errors.append(MemoryError())
                raise _errors[0]
            return (yield from _real(candidates))
        """,
    )
    lines = ["rules 5x10", "break RGBYM", "RRGGB"]
    expected = roomy.ask(*lines, "WCOPV", "hint")[-1]
    short.ask(*lines, "menu" if has_menu else "menu off")
    short.pico.send(b"WCOPV\rhint\r")
    short.settle()
    short.wait(ENDING_MS)
    said = short.read()
    assert (expected in said) == has_menu
    assert any("MemoryError" in line for line in said) != has_menu
    assert short.ask("follow")[-1].split()[1] == roomy.ask("follow")[-1].split()[1] != "menu"
