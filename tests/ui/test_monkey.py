"""A child at the buttons. Whatever is pressed, these things stay true."""

import random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from host_sim.game_view.report import Report, parse_report
from mastermind.engine.notation import format_code
from mastermind.ui.screen import SLIP_MS
from tests.effort import effort
from tests.player import MODE_BUTTONS, Player

BOARDS = [("11x12", 132, 8), ("11x12", 132, 10), ("16x16", 256, 10), ("8x8", 64, 6), ("5x4", 20, 2)]
RULES = ["2x2", "3x6 rows=2", "4x6", "4x6 positional", "4x4 unique", "5x8", "4x10 unique", "6x3"]
MAY_NAME_ANY_CODE = (
    "guess",
    "hint",
    "row",
    "rated",
    "solved",
    "lost",
    "rules",
    "ready",
    "answer",
    "wrong",
    "screen",
    ">",
)


class Watched(Player):
    """A board that checks every frame and every console line as it leaves."""

    report = Report()

    def __init__(self, layout, count, buttons, seed):
        keys = f"MASTERMIND_LAYOUT = {layout}\nMASTERMIND_COLOUR_BUTTONS = {buttons}"
        super().__init__(keys.encode(), seed=seed)
        self.count = count
        self.modes, self.covers = set(), set()
        self._written = self._game = None
        self._cover_colours = set()
        self.type("follow")
        self.pico.least_nap_ms = 9
        self.pico.on_frame.append(self._check_current)

    def _check_current(self, wire):
        assert 50 + self.count + 20 * sum(wire) / 255 <= 450

    def read(self):
        lines = super().read()
        self.report = next(filter(None, map(parse_report, reversed(lines))), self.report)
        return lines

    def tap(self, button):
        """A quicker press than a person's, to keep long runs short."""
        for down in (True, False):
            self.set_button(button, down)
            self.wait(24)

    def check(self):
        lines = self.read()
        assert not [line for line in lines if "Traceback" in line], lines
        self.modes.add(self.report.text("mode"))
        if not (self.pico.napping and self.report.name):
            return  # The lights, the report and the memory agree once the board is at rest.
        if self.pico.nvm.written != self._written:
            self._written, self._game = self.pico.nvm.written, self.game()
        game = self._game
        if game.secret is None:
            return
        assert game.clashes(game.secret) == []
        if game.outcome or game.mode.revealed_secret(game) is not None:
            return
        assert not self.report.text("secret")
        if game.rules.pegs > 3:
            secret = format_code(game.rules, game.secret)
            assert all(line.startswith(MAY_NAME_ANY_CODE) for line in lines if secret in line)
        if self.report.name in ("guess", "watch") and not self.report.text("peeking"):
            layout, wire = self.settings.layout, self.pico.wire
            places = [3 * layout.index(layout.margin + x, 0) for x in range(game.rules.pegs)]
            (shown,) = {wire[at : at + 3] for at in places}
            assert any(shown)
            if shown not in self._cover_colours:  # Naming the lights is slow.
                self._cover_colours.add(shown)
                self.covers.add(self.lights()[0][layout.margin].letter)

    def start_again(self):
        """The way back to a new game, by the buttons alone."""
        self.pico.least_nap_ms = 0
        for button in ("back", "back", "back"):
            self.press(button)
        self.settle()
        self.push("menu 1")
        self.wait(SLIP_MS)  # A tap, since the child may have lengthened the hold time.
        self.push("enter")
        self.check()
        report = self.report
        assert (report.name, report.text("mode"), report.number("rows")) == ("guess", "break", 0)
        assert self.covers <= {"V"}
        self.pico.least_nap_ms = 9


@pytest.mark.parametrize("seed", range(effort(len(BOARDS), 100)))
def test_thousands_of_random_presses(seed):
    dice = random.Random(seed)
    board = Watched(*BOARDS[seed % len(BOARDS)], seed)
    buttons = list(board.buttons)
    weights = [
        {"enter": 7, "back": 2, "hint": 1, "menu": 1.5}.get(b, 3 if b in "1234" else 1)
        for b in buttons
    ]
    for n, button in enumerate(dice.choices(buttons, weights, k=effort(5000, 10_000))):
        (board.hold if dice.random() < 0.04 else board.tap)(button)
        board.check()
        if n % 250 == 0:
            board.start_again()
            board.ask(
                "strategy best", f"rules {dice.choice(RULES)}", dice.choice(list(MODE_BUTTONS))
            )
    assert board.modes == set(MODE_BUTTONS)


class Evening(RuleBasedStateMachine):
    @initialize(board=st.sampled_from(BOARDS), seed=st.integers(0, 99))
    def power_on(self, board, seed):
        self.board = Watched(*board, seed)

    @rule(data=st.data(), hold=st.booleans())
    def press(self, data, hold):
        button = data.draw(st.sampled_from(list(self.board.buttons)))
        (self.board.hold if hold else self.board.tap)(button)

    @rule(colours=st.lists(st.sampled_from("12"), max_size=5))
    def submit(self, colours):
        for button in [*colours, "enter"]:
            self.board.tap(button)

    @rule(rules=st.sampled_from(RULES), mode=st.sampled_from(list(MODE_BUTTONS)))
    def start(self, rules, mode):
        self.board.pico.send(f"rules {rules}\r{mode}\r".encode())

    @rule(
        line=st.sampled_from(
            ["hint", "undo", "cancel", "next", "review", "B", "w", "", "1122", "reveal 1234"]
        )
    )
    def type(self, line):
        self.board.pico.send(line.encode() + b"\r")

    @rule(ms=st.sampled_from([1, 30, 3000]))
    def wait(self, ms):
        self.board.wait(ms)

    @rule()
    def pull_the_plug(self):
        self.board.pico.power_on()
        self.board.wait(200)
        self.board.type("follow")

    @invariant()
    def all_is_well(self):
        self.board.check()

    def teardown(self):
        if hasattr(self, "board"):
            self.board.type("strategy best")
            self.board.start_again()


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=effort(50, 1000), stateful_step_count=effort(40, 100))
