"""What the page can ask of the board. Bytes cross to JavaScript as hex, and views as JSON."""

from __future__ import annotations

import json

from host_sim.game_view import words
from host_sim.game_view.captions import Captioner
from host_sim.game_view.guide import WORDS, Guide
from host_sim.game_view.links import Link
from host_sim.game_view.sharing import todays_number
from host_sim.play.front_end import FOLLOW, SCREEN_SETTINGS, FrontEnd
from host_sim.play.input_queue import InputQueue
from host_sim.play.numbered_games import NumberedGames
from host_sim.play.storage import Storage
from host_sim.play.web.in_browser.chip import Chip
from host_sim.simulator.memory_check import fault_in, games_in
from mastermind.config.settings import Settings
from mastermind.engine.rules import Refusal
from mastermind.main import turns
from mastermind.typenames import Any

_SLICE_MS = 6  # The browser gets its turn this often during a search.
# Anything else runs to its end, so that the next click meets the controls that follow from it.
_LONGEST_STEP_MS = 250
_LIVELY_MS, _IDLE_MS = 4, 100  # How soon to come back: after a press or a note, and otherwise.
_LIVELY_FOR_MS = 100  # Longer than any rest in a tune.
_CONSOLE_LINES = 100


class _BrowserStorage(Storage):
    def __init__(self, browser: Any) -> None:
        self._browser = browser

    def read(self, name: str) -> str:
        return str(self._browser.readText(name))

    def write(self, name: str, text: str) -> None:
        self._browser.writeText(name, text)


class Page:
    _front: FrontEnd

    def __init__(self, chip: Chip, browser: Any) -> None:
        self._chip, self._browser = chip, browser
        self._unanswered: Link | None = None
        self._to_load = b""

    def power_on(self, memory: str) -> None:
        """It runs only until the game can be shown. Any search then goes on a slice at a time."""
        chip: Any = self._chip
        chip.power_on(turns(), bytes.fromhex(memory))
        inputs = self._inputs = InputQueue(chip, chip.send)
        chip.send(FOLLOW.encode() + b"\r")
        while not inputs.report.name:
            chip.turn()
        inputs.transcript.forget_follow()
        storage = _BrowserStorage(self._browser)
        games = NumberedGames(storage, lambda: bytes(chip.nvm), self._today)
        settings = Settings(SCREEN_SETTINGS)
        self._front = FrontEnd(inputs, settings, storage, games, self._browser.share)
        self._captioner = Captioner()
        self._guide: Guide | None = None
        # Power-on may draw a new secret. That is stored only with the first move, or two tabs would
        # restart each other for ever.
        self._saved = bytes(chip.nvm)
        self._lively_until = 0
        self._has_text = True
        chip.on_text.append(self._hear)
        if self._unanswered:  # Another tab has moved while this one was asking about a link.
            self._front.open_game(self._unanswered)

    def run(self, is_console_open: bool) -> str:
        """Let the firmware work for a moment. Returns the view, less what has not changed."""
        chip = self._chip
        self._work()
        if self._to_load:
            self._load()
        if self._inputs.is_busy() or chip.hertz():
            self._lively_until = chip.now_ms + _LIVELY_FOR_MS
        view = self._view(is_console_open)
        # What a person did is drawn before any reasoning is done.
        is_busy = not chip.napping or "guide" in view or self._reason() or chip.is_thinking_ahead
        is_lively = chip.now_ms < self._lively_until
        view["wait"] = 0 if is_busy else _LIVELY_MS if is_lively else _IDLE_MS
        return json.dumps(view)

    def click(self, key: str, command: str, *place: float) -> None:
        self._chip.ticks_ms()
        self._front.click(key, command, (place[0], place[1]) if place else None)

    def do(self, command: str) -> None:
        self._front.do(command)

    def key(self, key: str, with_shift: bool) -> None:
        self._chip.ticks_ms()
        self._front.key(key, with_shift)

    def tell(self, notice: str) -> None:
        self._front.tell(notice)

    def copied(self) -> None:
        self._front.copied()

    def memory(self) -> str:
        return self._chip.nvm.hex()

    def fault_in_memory(self, memory: str) -> str:
        return fault_in(bytes.fromhex(memory))

    def offer_memory(self, memory: str) -> None:
        self._front.do("type menu off")
        self._inputs.later(lambda: self._ask_to_load(bytes.fromhex(memory)))

    def open_link(self, game: str | None, rules: str | None) -> None:
        try:
            self._front.open_game(Link(game, rules))
        except Refusal as refusal:
            self.tell(f"That link has a mistake: {refusal.reason}. Nothing has changed.")

    def _ask_to_load(self, memory: bytes) -> str:
        fault = fault_in(memory) if memory else "That file is empty."
        if fault:
            self.tell(fault + " It was not loaded, and your game is as it was.")
            return ""

        def agree() -> str:
            self._to_load = memory
            return ""

        ours = _games(bytes(self._chip.nvm))
        line = f"The file holds {_games(memory)}. It replaces this page's game, and its {ours}."
        question = Guide("Load this memory?", line)
        question.layout = WORDS
        question.offer("Keep mine", "close")
        question.offer("Load it", "yes", True)
        self._front.ask(question, agree)
        return ""

    def _load(self) -> None:
        memory, self._to_load = self._to_load, b""
        self.power_on(memory.hex())
        self._saved = b""
        self.tell(f"Memory loaded, with {_games(memory)}.")

    def _today(self) -> int:
        today = self._browser.today()
        return todays_number(today.year, today.month, today.day)

    def _work(self) -> None:
        chip, inputs = self._chip, self._inputs
        chip.ticks_ms()
        began = chip.now_ms
        inputs.act()
        while True:
            chip.turn()
            inputs.act()
            most_ms = _SLICE_MS if inputs.report.number("thinking") else _LONGEST_STEP_MS
            if chip.napping or chip.now_ms - began >= most_ms:
                return

    def _reason(self) -> bool:
        """Returns False if there was nothing to work out."""
        chip, reasoner = self._chip, self._front.reasoner
        until, changes = chip.now_ms + _SLICE_MS, reasoner.changes
        while reasoner.work():
            chip.ticks_ms()
            if chip.now_ms >= until:
                return True
        return reasoner.changes != changes

    def _view(self, is_console_open: bool) -> dict[str, object]:
        chip, front, guide = self._chip, self._front, self._front.guide()
        self._unanswered = front.link
        view: dict[str, object] = {"hertz": chip.hertz(), "isTooSoon": front.is_too_soon()}
        if guide is not self._guide:
            self._guide, view["guide"] = guide, _as_data(guide)
            view["news"] = " ".join(self._captioner.news(self._inputs.report, guide))
        if self._has_text and is_console_open:
            self._has_text = False
            view["console"] = self._inputs.transcript.lines[-_CONSOLE_LINES:]
        if chip.nvm != self._saved:
            self._saved, view["memory"] = bytes(chip.nvm), self.memory()
        return view

    def _hear(self, text: str) -> None:
        self._has_text = True


def _games(memory: bytes) -> str:
    return words.count(games_in(memory), "finished game")


def _as_data(part: object) -> dict[str, object]:
    """A guide, or a part of one, with a dict in place of each object."""
    data = dict(part.__dict__)
    for name, value in data.items():
        if isinstance(value, list) and value and hasattr(value[0], "__dict__"):
            data[name] = [each.__dict__ for each in value]
        elif hasattr(value, "__dict__"):
            data[name] = _as_data(value)
    return data
