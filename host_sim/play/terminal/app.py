"""The whole game in a terminal, for a computer with no display."""

from __future__ import annotations

import base64
import shutil
from collections import deque
from dataclasses import replace

from blessed import Terminal
from blessed.keyboard import Keystroke

from host_sim.game_view.editing import number_of
from host_sim.game_view.guide import Action, Entry, Guide
from host_sim.play.live import FRAME_S, LiveBoard, Stopwatch, reason
from host_sim.play.terminal import screen
from host_sim.play.terminal.keyboard import END_OF_INPUT, as_text, keys
from host_sim.play.terminal.shortcuts import shortcuts
from host_sim.play.terminal.text import Span, rendered

_NAMED = {f"KEY_{name.upper()}": name for name in ("left", "right", "up", "down", "escape", "tab")}
_NAMED |= {"KEY_ENTER": "enter", "KEY_BACKSPACE": "back", "KEY_DELETE": "back"}


class TerminalGame:
    def __init__(self, live: LiveBoard, terminal: Terminal | None = None) -> None:
        self._live, self._terminal = live, terminal or Terminal()
        self.front = live.front_end(self._copy)
        self._view = screen.View()
        self.waiting: deque[Keystroke] = deque()
        self._is_typing = self._is_leaving = False
        self._release = ""  # A terminal cannot tell when a key comes up, so the next key does this.
        self._shown: list[str] = []
        self._state: object = None
        self._size: tuple[int, ...] = ()

    def run(self) -> None:
        terminal, stopwatch = self._terminal, Stopwatch()
        with terminal.fullscreen(), terminal.cbreak(), terminal.hidden_cursor():
            while self.step(list(keys(terminal)), stopwatch.lap_ms(), 4 * FRAME_S):
                self._draw()

    def step(self, pressed: list[Keystroke], ms: int, give_up_s: float = float("inf")) -> bool:
        """One frame. Returns False once the person has asked to leave.

        A letter means what the screen shows beside it, so it waits for the keys before it to act.
        """
        live, waiting = self._live, self.waiting
        waiting.extend(pressed)
        while waiting and (self._is_typing or live.report.number("thinking") or not live.is_busy()):
            self._take(waiting.popleft())
        live.advance(ms, give_up_s)
        reason(self.front)
        return not self._is_leaving

    def lines(self) -> list[str]:
        """As many as the terminal has rows."""
        columns, rows = shutil.get_terminal_size()  # Unlike blessed, it copes with a size of 0x0.
        guide, board, width = self.front.guide(), self._live.board, columns - 2
        if columns < screen.LEAST_SIZE[0] or rows < screen.LEAST_SIZE[1]:
            need = "Enlarge the terminal to {}x{}.".format(*screen.LEAST_SIZE)
            return [need[:width]] + [""] * (rows - 1)
        if self._is_typing:
            current = f"about {board.milliamps():.0f} of {board.settings.max_milliamps} mA"
            lines = screen.console(guide, self._live.transcript.lines, current, width, rows)
        else:
            lines = screen.game(guide, self._view, width, rows)
        return [rendered(self._terminal, [Span(" "), *line], width + 1) for line in lines[-rows:]]

    def _take(self, key: Keystroke) -> None:
        name = _NAMED.get(key.name or "") or as_text(key).upper()
        was_held, self._release = self._release, ""
        self.front.do(was_held)
        is_peg = number_of(self._live.report, name)
        if key in END_OF_INPUT or (name == "Q" and not (self._is_typing or is_peg)):
            self._is_leaving = True
        elif name == "tab" or (name == "escape" and self._is_typing):
            self._is_typing = not self._is_typing
        elif self._is_typing:
            self._live.type(as_text(key))
        elif name == " ":
            self._view = replace(self._view, page=self._view.page + 1)
        elif name and not (was_held and name == "H" and not is_peg):
            self._play(name, self.front.guide())

    def _play(self, name: str, guide: Guide) -> None:
        entries = guide.entries + guide.ready_made
        chosen = next((entry for entry in entries if entry.key == self._view.chosen), None)
        by_key = {key: control for control, key in shortcuts(guide).items()}
        self._view = screen.View(chosen.key if chosen else "")
        if entries and name in ("up", "down"):
            stops = [
                "",
                *(entry.key for entry in entries),
            ]  # With no cursor, Enter is the action's.
            at = stops.index(self._view.chosen) + (1 if name == "down" else -1)
            self._view = screen.View(stops[at % len(stops)])
        elif chosen and chosen.is_range and name in ("left", "right"):
            self.front.do(chosen.less if name == "left" else chosen.more)
        elif chosen and name == "enter" and not chosen.is_range:
            self.front.click(chosen.key, chosen.command)
        elif name in by_key:
            self._choose(by_key[name])
        else:
            self.front.key(name)

    def _choose(self, control: Action | Entry) -> None:
        """Its own key is no double click, but it may have been meant for the screen before."""
        if self.front.is_too_soon():
            return
        self.front.do(control.command)
        if isinstance(control, Action):
            self._release = control.release * bool(control.command)
        else:  # The cursor goes to a range, so that Left and Right can follow its number.
            self._view = screen.View(control.key if control.is_range else "")

    def _copy(self, text: str, query: str) -> None:
        self._view = replace(self._view, shared=text)
        request = f"\x1b]52;c;{base64.b64encode(text.encode()).decode()}\x07"
        print(request, end="", file=self._terminal.stream, flush=True)

    def _draw(self) -> None:
        terminal, live = self._terminal, self._live
        size = tuple(shutil.get_terminal_size())
        console = self._is_typing and (list(live.transcript.lines), round(live.board.milliamps()))
        state = size, self.front.guide(), self._view, console
        if state == self._state:
            return
        if size != self._size:
            self._size, self._shown = size, []
        self._state, lines = state, self.lines()
        changed = (y for y, line in enumerate(lines) if self._shown[y : y + 1] != [line])
        text = "".join(terminal.move_xy(0, y) + lines[y] + terminal.clear_eol for y in changed)
        print(text, end="", file=terminal.stream, flush=True)
        self._shown = lines
