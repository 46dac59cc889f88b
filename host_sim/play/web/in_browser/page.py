"""What the page can ask of the board. Bytes cross to JavaScript as hex, and views as JSON."""

from __future__ import annotations

import json

from host_sim.game_view import editing, words
from host_sim.game_view.captions import Captioner
from host_sim.game_view.guide import Guide
from host_sim.game_view.links import Link
from host_sim.game_view.report import Report
from host_sim.game_view.sharing import todays_number
from host_sim.play.first_tries import FirstTries
from host_sim.play.front_end import FrontEnd
from host_sim.play.input_queue import InputQueue
from host_sim.play.web.in_browser import picture
from host_sim.play.web.in_browser.board import Board
from host_sim.play.web.in_browser.chip import Chip
from host_sim.simulator.memory_check import fault_in, games_in
from mastermind.engine.rules import Refusal
from mastermind.typenames import Any

_SLICE_MS = 6  # The browser gets its turn this often during a search.
_PRESS_MS = 14  # Long enough for a contact to settle, and for the firmware to draw its effect.
_LIVELY_MS, _IDLE_MS = 4, 100  # How soon to come back: after a press or a note, and otherwise.
_LIVELY_FOR_MS = 100  # Longer than any rest in a tune.
# While input waits, a stalled browser must not let a whole press pass between two turns.
_CAREFUL_LAP_MS, _LONGEST_LAP_MS = 8, 1000
_CONSOLE_LINES = 100


class Page:
    _front: FrontEnd

    def __init__(self, chip: Chip, browser: Any) -> None:
        self._chip, self._browser = chip, browser
        self._board: Board | None = None

    def power_on(self, memory: str) -> None:
        """It runs only until the game can be shown. Any search then goes on a slice at a time."""
        link = self._front.link if self._board else None
        if self._board:
            self._board.power_off()
        chip, browser = self._chip, self._browser
        chip.longest_lap_ms = _CAREFUL_LAP_MS
        board: Any = Board(chip, bytes.fromhex(memory))
        self._board, self._inputs = board, InputQueue(board, board.set_button, board.send)
        board.send(b"follow\r")
        while not self._report().name:
            board.turn()
        self._inputs.transcript.forget_follow()
        first_tries = FirstTries(browser.readTries, browser.writeTries)
        self._front = FrontEnd(self._inputs, first_tries, browser.share, self._today)
        self._captioner = Captioner()
        self._shown: dict[str, object] = {}
        self._guide: Guide | None = None
        # Power-on may draw a new secret. That is stored only with the first move, or two tabs would
        # restart each other for ever.
        self._saved = bytes(chip.nvm)
        self._lively_until = 0
        self._has_text = True
        chip.on_text.append(self._hear)
        if link:  # Another tab has moved, and the question is still unanswered.
            self._front.open_game(link)

    def run(self) -> str:
        """Let the firmware work for a moment. Returns whatever has changed in the view."""
        is_busy, chip = self._work(), self._chip
        if self._inputs.is_busy() or chip.hertz():
            self._lively_until = chip.now_ms + _LIVELY_FOR_MS
        view = self._changes()
        view["wait"] = (
            0 if is_busy else _LIVELY_MS if chip.now_ms < self._lively_until else _IDLE_MS
        )
        return json.dumps(view)

    def choose(self, command: str) -> None:
        verb, _, rest = command.partition(" ")
        if verb == "place":
            self._front.edit(lambda report: editing.place(report, int(rest)))
        elif verb == "pick":
            self._front.edit(lambda report: editing.pick(report, int(rest)))
        elif command in ("today", "type menu"):
            self._front.do(command)
        else:
            self._front.choose(command)

    def key(self, key: str) -> None:
        """A digit, "enter", "back", or one of FrontEnd's keys."""
        front, shortcut = self._front, self._front.shortcut_button(key)
        if key.isdigit():
            self.choose("place " + key)
        elif key == "back":
            front.edit(editing.delete)
        elif key == "enter" and front.guide().actions[-1:] and not self._is_filling():
            front.choose(front.guide().actions[-1].command)
        elif key == "enter":
            front.edit(_enter)
        elif shortcut == "menu":
            front.do("type menu")
        elif shortcut:
            front.edit(lambda report: "press hint" * (report.name in ("guess", "score")))
        else:
            front.key(key)

    def type_line(self, line: str) -> None:
        self._front.do("type " + line)

    def tell(self, notice: str) -> None:
        self._front.tell(notice)

    def copied(self) -> None:
        self._front.copied()
        self._guide = None

    def memory(self) -> str:
        return self._chip.nvm.hex()

    def fault_in_memory(self, memory: str) -> str:
        return fault_in(bytes.fromhex(memory))

    def offer_memory(self, memory: str) -> None:
        data = bytes.fromhex(memory)
        fault = fault_in(data) if data else "That file is empty."
        self._front.do("type menu off")
        if fault:
            self.tell(fault + " It was not loaded, and your game is as it was.")
            return
        theirs = words.count(games_in(data), "finished game")
        ours = words.count(games_in(bytes(self._chip.nvm)), "finished game")

        def load() -> None:
            self.power_on(memory)
            self._saved = b""
            self.tell(f"Memory loaded, with {theirs}.")

        line = f"The file holds {theirs}. It replaces this page's game, and its {ours}."
        self._front.ask(Guide("Load this memory?", line), "Keep mine", "Load it", load)

    def open_link(self, game: str | None, rules: str | None) -> None:
        try:
            self._front.open_game(Link(game, rules))
        except Refusal as refusal:
            self.tell(f"That link has a mistake: {refusal.reason}. Nothing has changed.")

    def _is_filling(self) -> bool:
        return not self._front.question and self._report().open_row() >= 0

    def _today(self) -> int:
        today = self._browser.today()
        return todays_number(today.year, today.month, today.day)

    def _work(self) -> bool:
        chip, inputs = self._chip, self._inputs
        assert self._board
        chip.longest_lap_ms = _CAREFUL_LAP_MS if inputs.is_busy() else _LONGEST_LAP_MS
        chip.ticks_ms()
        inputs.act()
        # After a press, go on until `follow` has told of it, so that one view shows all of it.
        until, report = chip.now_ms + (_PRESS_MS if inputs.is_busy() else _SLICE_MS), self._report()
        while self._board.turn():
            if chip.now_ms >= until or self._report() is not report:
                return True
        if not self._report().name:  # The page is made of what `follow` says, so it stays on.
            self._board.send(b"follow\r")
        return False

    def _changes(self) -> dict[str, object]:
        chip, front, report = self._chip, self._front, self._report()
        assert self._board
        view: dict[str, object] = {"hertz": chip.hertz()}
        news: list[str] = []
        if report.name and front.guide() is not self._guide:
            guide = self._guide = front.guide()
            view["guide"] = picture.guide_data(guide, report, bool(front.question))
            if not guide.hides_board:
                scene = self._inputs.reader.scene()
                view["rows"] = picture.rows_of(scene, self._board.settings.layout.keys_at)
                view["colours"] = picture.colours_of(report, self._board.palette())
            news = self._captioner.news(report, guide)
        view["isTooSoon"] = front.is_too_soon()
        if self._has_text:
            self._has_text = False
            view["console"] = self._inputs.transcript.lines[-_CONSOLE_LINES:]
        changes = {key: value for key, value in view.items() if self._shown.get(key) != value}
        self._shown.update(changes)
        if news:
            changes["news"] = " ".join(news)
        if chip.nvm != self._saved:
            self._saved, changes["memory"] = bytes(chip.nvm), self.memory()
        return changes

    def _report(self) -> Report:
        return self._inputs.reader.report()

    def _hear(self, text: str) -> None:
        self._has_text = True


def _enter(report: Report) -> str:
    """On an empty row the board's Enter would copy the last one, which has its own control here."""
    has_use = report.text("draft") or report.number("optional") or report.text("wrong")
    return "press enter" if has_use and report.open_row() >= 0 else ""
