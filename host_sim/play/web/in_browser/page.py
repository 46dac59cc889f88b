"""What the page can ask of the board. Bytes cross to JavaScript as hex, and views as JSON."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from host_sim.face import labels, words
from host_sim.face.captions import Captioner
from host_sim.face.report import Report
from host_sim.play.hands import Hands
from host_sim.play.table import Table
from host_sim.play.web.in_browser import links, memory_file
from host_sim.play.web.in_browser.board import Board
from host_sim.play.web.in_browser.chip import Chip
from host_sim.play.web.in_browser.picture import Picture
from mastermind.engine.rules import Refusal
from mastermind.game.choices import GAMES
from mastermind.ui.palette import PHASE_MS

_SLICE_MS = 6  # The browser gets its turn this often during a search.
_PRESS_MS = 14  # Long enough for a contact to settle, and for the firmware to draw its effect.
# How soon to come back: after a press or a note, with only the pulse to draw, and asleep.
_LIVELY_MS, _IDLE_MS, _ASLEEP_MS = 4, PHASE_MS // 2, 1000
_LIVELY_FOR_MS = 100  # Longer than any rest in a tune.
# While input waits, a stalled browser must not let a whole press pass between two turns.
_CAREFUL_LAP_MS = 8
_UNTIL_A_PRESS = float("inf")
_CONSOLE_LINES = 100


class Page:
    def __init__(self, chip: Chip, share: Callable[[str, str], None]) -> None:
        self._chip, self._share = chip, share
        self._board: Board | None = None
        self._link = links.Link()

    def power_on(self, memory: str) -> None:
        if self._board:
            self._board.power_off()
        chip = self._chip
        chip.longest_lap_ms = _CAREFUL_LAP_MS
        board: Any = Board(chip, bytes.fromhex(memory))
        self._board, self._hands = board, Hands(board, board.set_button, board.send)
        board.settle()
        with self._hands.transcript.muted():
            board.send(b"follow\r")
            board.settle()
        self._table = Table(self._hands, self._copy)
        self._picture = Picture(self._hands.onlooker, chip, board.settings.layout.keys_at)
        self._captioner = Captioner()
        self._shown: dict[str, object] = {}
        self._worded: object = None
        # Power-on may draw a new secret. That is stored only with the first move, or two tabs would
        # restart each other for ever.
        self._saved, self._wire = bytes(chip.nvm), b""
        self._lively_until = 0
        self._has_text = True
        chip.on_text.append(self._hear)

    def run(self, is_steady: bool) -> str:
        """Let the firmware work for a moment. Returns whatever has changed in the view."""
        is_busy, chip = self._work(), self._chip
        if self._hands.is_busy() or chip.grounded or chip.hertz:
            self._lively_until = chip.now_ms + _LIVELY_FOR_MS
        view = self._changes(is_steady)
        if is_busy or chip.now_ms < self._lively_until:
            view["wait"] = 0 if is_busy else _LIVELY_MS
        else:
            view["wait"] = _ASLEEP_MS if self._report().name == "asleep" else _IDLE_MS
        return json.dumps(view)

    def set_button(self, name: str, down: bool) -> None:
        if down:
            self._table.dismiss_notice()
        self._hands.set_button(name, down)

    def shortcut_button(self, letter: str) -> str:
        return self._table.shortcut_button(letter) or ""

    def key(self, key: str) -> None:
        self._table.key(key)

    def click(self, kind: str, first: int, second: int) -> None:
        self._table.click((kind, first, second))

    def is_clickable(self, kind: str, first: int, second: int) -> bool:
        return bool(self._table.presses_for((kind, first, second), self._report()))

    def type_line(self, line: str) -> None:
        self._hands.command(line + "\r")

    def play_todays_game(self) -> None:
        self._table.play_todays_game()

    def share(self) -> None:
        self._table.share()

    def tell(self, heading: str, line: str) -> None:
        self._table.tell(heading, line, _UNTIL_A_PRESS)

    def memory(self) -> str:
        return self._chip.nvm.hex()

    def fault_in_memory(self, memory: str) -> str:
        return memory_file.fault_in(bytes.fromhex(memory))

    def open_link(self, game: str | None, rules: str | None) -> bool:
        """Returns True if a game is in the way. Then `follow_link` gives that game up."""
        report = self._report()
        is_in_the_way = bool(report.number("progress"))
        try:
            self._link = links.Link(game, rules)
        except Refusal as refusal:
            instead = "Your own game goes on." if is_in_the_way else "Here is a classic game."
            self.tell("That link has a mistake", f"{refusal.reason}. {instead}")
            if not is_in_the_way:
                self._hands.command(links.Link().lines())
            return False
        if self._link.is_being_played(report):
            return False
        if not is_in_the_way:
            self.follow_link()
        return is_in_the_way

    def follow_link(self) -> None:
        self._hands.command(self._link.lines())

    def _work(self) -> bool:
        chip, hands = self._chip, self._hands
        assert self._board
        chip.longest_lap_ms = _CAREFUL_LAP_MS if hands.is_busy() else _ASLEEP_MS
        chip.ticks_ms()
        hands.act()
        # After a press, go on until `follow` has told of it, so that one view shows all of it.
        until, report = chip.now_ms + (_PRESS_MS if hands.is_busy() else _SLICE_MS), self._report()
        while self._board.turn():
            if chip.now_ms >= until or self._report() is not report:
                return True
        return False

    def _changes(self, is_steady: bool) -> dict[str, object]:
        chip, hands, report = self._chip, self._hands, self._report()
        advice = self._table.advice()
        view: dict[str, object] = {
            "lamps": self._picture.lamps(is_steady),
            "rows": self._picture.rows,
            "hertz": chip.hertz,
            "pressed": hands.onlooker.pressed() if chip.grounded else [],
        }
        news: list[str] = []
        if (report, advice) != self._worded:
            self._worded, news = (report, advice), self._captioner.news(report)
            if advice != words.advice(report) and advice != self._shown.get("advice"):
                news.insert(0, f"{advice[0]}. {advice[1]}".replace("**", ""))
            view["advice"] = advice
            view["column"] = report.number("page") if report.name == "menu" else GAMES
            view["uses"] = _uses_of_buttons(report)
            view["canShare"] = self._table.can_share()
        if self._has_text:
            self._has_text = False
            view["console"] = list(hands.transcript.lines)[-_CONSOLE_LINES:]
        changes = {key: value for key, value in view.items() if self._shown.get(key) != value}
        self._shown.update(changes)
        if news:
            changes["news"] = " ".join(news)
        if chip.wire != self._wire:
            self._wire, changes["wire"] = chip.wire, chip.wire.hex()
        if chip.nvm != self._saved:
            self._saved, changes["memory"] = bytes(chip.nvm), self.memory()
        return changes

    def _report(self) -> Report:
        return self._hands.onlooker.report()

    def _hear(self, text: str) -> None:
        self._has_text = True

    def _copy(self, result: str) -> None:
        self._share(result, links.query_of(self._report()))


def _uses_of_buttons(report: Report) -> tuple[str, ...]:
    """A phone has room under the buttons for only the words that apply now."""
    if report.name == "score":
        return labels.SCORING
    has_views = report.name != "menu" and report.items("offered")
    return labels.VIEWS if has_views else ()
