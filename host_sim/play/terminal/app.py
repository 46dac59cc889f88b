"""The whole game in a terminal, for a computer with no display."""

from __future__ import annotations

import base64
import shutil

from blessed import Terminal
from blessed.keyboard import Keystroke

from host_sim.game_view.editing import button_of
from host_sim.play.front_end import ARROWS
from host_sim.play.live import FRAME_S, LiveBoard, Stopwatch
from host_sim.play.terminal.keyboard import END_OF_INPUT, as_text, keys
from host_sim.play.terminal.screen import screen_lines

_BUTTONS = {"\b": "back", "\r": "enter"} | {str(n % 10): str(n) for n in range(1, 11)}
_NAMED = {f"KEY_{name.upper()}": name for name in (*ARROWS, "escape")}


class TerminalGame:
    def __init__(self, live: LiveBoard, terminal: Terminal | None = None) -> None:
        self._live, self._terminal = live, terminal or Terminal()
        self._front = live.front_end(self._copy)
        self._shared = ""
        self._typing = self._hold_next = False
        self._shown: list[str] = []
        self._state: object = None
        self._size: tuple[int, ...] = ()

    def run(self) -> None:
        terminal, stopwatch = self._terminal, Stopwatch()
        with terminal.fullscreen(), terminal.cbreak(), terminal.hidden_cursor():
            while all(map(self.take, keys(terminal))):
                self._live.advance(stopwatch.lap_ms(), 4 * FRAME_S)
                self._draw()

    def take(self, key: Keystroke) -> bool:
        """Act on a key. Returns False if it asks to leave."""
        text, front = as_text(key), self._front
        letter = text.upper()
        is_colour = button_of(self._live.reader.report(), letter)
        if key in END_OF_INPUT or (letter == "Q" and not (self._typing or is_colour)):
            return False
        hold, self._hold_next, self._shared = self._hold_next, False, ""
        if key.name == "KEY_TAB" or (key.name == "KEY_ESCAPE" and self._typing):
            self._typing = not self._typing
        elif self._typing:
            self._live.type(text)
        elif text == " ":
            self._hold_next = not hold
        elif button := _BUTTONS.get(text) or front.shortcut_button(letter):
            if not front.takes_button(button):
                self._live.do(("hold " if hold else "press ") + button)
        elif name := _NAMED.get(key.name or "") or letter:
            front.key(name)
        return True

    def _copy(self, text: str, query: str) -> None:
        """Not every terminal takes text for the clipboard, so it is also shown."""
        self._shared = text
        request = f"\x1b]52;c;{base64.b64encode(text.encode()).decode()}\x07"
        print(request, end="", file=self._terminal.stream, flush=True)

    def lines(self) -> list[str]:
        if self._typing:
            status = "Typing goes to the CONSOLE. Try help. Tab: back to the buttons."
        elif self._hold_next:
            status = "The next button will be HELD. Space: never mind."
        else:
            status = "Keys press the BUTTONS. Tab: console. T: today's game. S: share. Q: quit."
        return screen_lines(self._terminal, self._front, status, self._typing, self._shared)

    def _draw(self) -> None:
        terminal, live = self._terminal, self._live
        size = tuple(shutil.get_terminal_size())
        state = (
            live.reader.scene(),
            list(live.transcript.lines),
            self._front.guide(),
            self._typing,
            self._hold_next,
            self._shared,
        )
        if (size, state) == self._state:
            return
        if size != self._size:
            self._size, self._shown = size, []
        self._state, lines = (size, state), self.lines()
        changed = (y for y, line in enumerate(lines) if self._shown[y : y + 1] != [line])
        text = "".join(terminal.move_xy(0, y) + lines[y] + terminal.clear_eol for y in changed)
        print(text, end="", file=terminal.stream, flush=True)
        self._shown = lines
