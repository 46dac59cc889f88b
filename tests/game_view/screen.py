"""A person at a screen, with no window or page between: only the guide, clicks and keys."""

from host_sim.game_view.sharing import todays_number
from host_sim.play.front_end import FOLLOW, SCREEN_SETTINGS, FrontEnd
from host_sim.play.input_queue import InputQueue
from host_sim.play.numbered_games import NumberedGames
from host_sim.play.storage import Storage
from tests.player import Player

TODAY = todays_number(2026, 12, 25)


class Screen:
    def __init__(self, nvm=b"", storage=None, board=None):
        self.board = board or Player(SCREEN_SETTINGS, nvm)
        self.storage, self.copied = storage or Storage(), []
        self.inputs = InputQueue(self.board.pico, self.board.pico.send)
        self.board.type(FOLLOW)
        games = NumberedGames(self.storage, self.board.saved, lambda: TODAY)
        self.front = FrontEnd(
            self.inputs,
            self.board.settings,
            self.storage,
            games,
            lambda text, query: self.copied.append(text),
        )
        self.settle()

    def reloaded(self):
        return Screen(self.board.saved(), self.storage)

    @property
    def guide(self):
        return self.front.guide()

    def settle(self):
        while self.inputs.is_busy() or not self.board.pico.napping:
            self.inputs.act()
            self.board.wait(1)
        while self.front.reasoner.work():
            pass
        return self.guide

    def pause(self, ms=1100):
        """Long enough to have read the screen."""
        self.settle()
        self.board.pico.least_nap_ms = 100
        self.board.wait(ms)
        self.board.pico.least_nap_ms = 0
        return self.settle()

    def type(self, *lines):
        return self.do(*("type " + line for line in lines))

    def do(self, *commands):
        for command in commands:
            self.front.do(command)
        return self.settle()

    def keys(self, keys):
        """All at once, as the quickest fingers would."""
        for key in keys.split():
            self.front.key(key.removeprefix("shift+"), key.startswith("shift+"))
        return self.settle()

    def choose(self, *labels):
        for label in labels:
            guide = self.pause()
            controls = [*guide.actions, *guide.tabs, *guide.entries, *guide.ready_made]
            (control,) = (each for each in controls if each.label == label)
            assert control.command
            self.front.click(control.key, control.command)
        return self.settle()

    def codes(self):
        return ["".join(peg or "_" for peg in row.code) for row in self.guide.rows]

    def marks(self):
        return ["".join(mark or "_" for mark in row.marks) for row in self.guide.rows[1:]]

    def words(self):
        guide = self.guide
        parts = [guide.title, guide.standing, guide.rules, guide.heading, *guide.lines]
        return " | ".join(filter(None, [*parts, guide.notice, guide.warning]))
