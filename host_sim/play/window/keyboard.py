"""The keyboard: it types on the console, moves the focus, plays, or presses the board's buttons."""

from __future__ import annotations

import string
from contextlib import suppress

import pygame

from host_sim.game_view import editing
from host_sim.play.window.hands import Hands
from host_sim.play.window.view import CONSOLE, FACE, ROW, Control

_NAMED = {
    pygame.K_BACKSPACE: "back",
    pygame.K_DELETE: "back",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_ESCAPE: "escape",
}
# By place on the keyboard, because some layouts need Shift for digits. Both runs go 1 to 9, then 0.
_DIGITS = {
    first + n: str((n + 1) % 10) for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for n in range(10)
}
_LETTER_PLACES = {pygame.KSCAN_A + n: letter for n, letter in enumerate(string.ascii_uppercase)}
_TYPED = {pygame.K_RETURN: "\r", pygame.K_KP_ENTER: "\r", pygame.K_BACKSPACE: "\b"}
_PAGES = {pygame.K_PAGEUP: -0.8, pygame.K_PAGEDOWN: 0.8}
_ARROWS = {"up": -1, "left": -1, "down": 1, "right": 1}
_BUTTONS = {"enter": "enter", "back": "back", "H": "hint", "M": "menu", "0": "10"}
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Keyboard:
    def __init__(self, hands: Hands) -> None:
        self._hands, self._front, self._view = hands, hands.front, hands.view
        self._down: set[int] = set()  # These keys do not repeat.

    def key_down(self, key: int, scancode: int, modifiers: int, typed: str) -> None:
        view = self._view
        if scancode in self._down or (modifiers & pygame.KMOD_LALT and not view.is_typing):
            return
        name = _NAMED.get(key) or _DIGITS.get(scancode) or _letter(key, scancode) or typed
        with_shift = bool(modifiers & pygame.KMOD_SHIFT) and not typed.isdigit()
        if key in _PAGES:
            for scroll in view.scrolls.values():
                scroll.move(_PAGES[key] * scroll.box.height)
        elif key == pygame.K_TAB and not modifiers & pygame.KMOD_ALT:
            self._down.add(scancode)
            view.is_open[CONSOLE], view.is_typing = True, not view.is_typing
        elif name == "escape" and view.is_typing:
            self._down.add(scancode)
            view.toggle(CONSOLE)
        elif modifiers & _SHORTCUT:
            if name == "V" and view.is_typing:
                with suppress(pygame.error):
                    self.text(pygame.scrap.get_text())
            elif name == "C" and not view.is_typing:
                self._front.do("share")
        elif view.is_typing:
            self.text(_TYPED.get(key, ""))
        elif name and not self._moves_focus(name, with_shift):
            self._down.add(scancode)
            self._play(name, with_shift, scancode)

    def key_up(self, scancode: int) -> None:
        self._down.discard(scancode)
        self._hands.let_go(scancode)

    def text(self, text: str) -> None:
        if self._view.is_typing:
            self._front.inputs.type(text)

    def let_go(self) -> None:
        """Another window has the keyboard, and will get the releases."""
        self._down.clear()
        self._hands.let_go_of_all()

    def _moves_focus(self, name: str, with_shift: bool) -> bool:
        """Arrows do, unless they edit the row, change a range or turn the menu's page."""
        view, guide = self._view, self._front.guide()
        if name not in _ARROWS:
            return False
        if not with_shift:
            is_editing = view.focus == FACE or (view.focus == ROW and guide.palette)
            if is_editing or (guide.tabs and name in ("left", "right")):
                return False
        view.move_focus(_ARROWS[name])
        return True

    def _play(self, name: str, with_shift: bool, holder: int) -> None:
        view, front = self._view, self._front
        focused = view.control(view.focus) or Control("", pygame.FRect())
        held = [control for control in view.controls if control.release]
        is_chosen = name == "space" or (name == "enter" and view.moved_focus)
        if focused.is_range and name in ("left", "right"):
            front.do(focused.less if name == "left" else focused.more)
        elif is_chosen and not focused.is_range:
            self._hands.choose(focused, holder)
        elif name != "space":
            view.moved_focus = ""  # Whoever types a peg expects Enter to play it.
            if view.usual_focus == FACE and (button := self._button(name)):
                self._hands.hold_button(button, holder)
            elif name == "H" and held and not editing.number_of(front.inputs.report, name):
                self._hands.choose(held[0], holder)
            else:
                front.key(name, with_shift)

    def _button(self, name: str) -> str:
        """The board's own button for a key, if there is one."""
        report = self._front.inputs.report
        if name == "escape":
            is_in_game = report.name not in ("menu", "sure") and not report.number("thinking")
            button = "menu" if is_in_game else "back"
        elif name.isalpha() and (number := editing.number_of(report, name)):
            button = str(number)
        else:
            button = _BUTTONS.get(name, name)
        return button if button in self._hands.buttons else ""


def _letter(key: int, scancode: int) -> str:
    """The Latin letter on the key. A layout that has none there gets the one that QWERTY has."""
    if pygame.K_a <= key <= pygame.K_z:
        return chr(key).upper()
    return _LETTER_PLACES.get(scancode, "") if not 0 < key < 128 else ""
