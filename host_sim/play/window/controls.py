"""Turns the keyboard, and the mouse on a button, into contacts and typed text."""

from __future__ import annotations

import string
from contextlib import suppress

import pygame

from host_sim.play.front_end import FrontEnd

_CONTROLS = {
    pygame.K_BACKSPACE: "back",
    pygame.K_DELETE: "back",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
}
_NAMED = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_ESCAPE: "escape",
}
# By place on the keyboard, because some layouts need Shift for digits. Both runs go 1 to 9, then 0.
_COLOURS = {
    first + n: str(n + 1) for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for n in range(10)
}
_LETTER_PLACES = {pygame.KSCAN_A + n: letter for n, letter in enumerate(string.ascii_uppercase)}
_TYPED = {pygame.K_RETURN: "\r", pygame.K_KP_ENTER: "\r", pygame.K_BACKSPACE: "\b"}
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI
_MOUSE = -1


class Controls:
    def __init__(self, front: FrontEnd) -> None:
        self._front, self._live = front, front.inputs
        self.is_console_open = False
        self.typing = False  # Keys go to the console, and not to the buttons.
        self._holding: dict[int, str] = {}  # The button under each key, and under the mouse.

    def toggle_console(self) -> None:
        self.is_console_open = self.typing = not self.is_console_open

    def key_down(self, key: int, scancode: int, modifiers: int) -> None:
        if scancode in self._holding:
            return  # The keyboard's own repeat.
        letter = _letter(key, scancode)
        if key == pygame.K_TAB and not modifiers & pygame.KMOD_ALT:
            self._holding[scancode] = ""
            self.is_console_open, self.typing = True, not self.typing
        elif key == pygame.K_ESCAPE and self.typing:
            self._holding[scancode] = ""
            self.toggle_console()
        elif modifiers & _SHORTCUT:
            if letter == "V" and self.typing:
                with suppress(pygame.error):
                    self.text(pygame.scrap.get_text())
            elif letter == "C" and not self.typing:
                self._front.do("share")
        elif self.typing:
            self.text(_TYPED.get(key, ""))
        elif (
            name := _CONTROLS.get(key)
            or _COLOURS.get(scancode)
            or self._front.shortcut_button(letter)
        ):
            self._grip(scancode, name)
        elif name := _NAMED.get(key) or letter:
            self._holding[scancode] = ""
            self._front.key(name)

    def key_up(self, scancode: int) -> None:
        name = self._holding.pop(scancode, "")
        if name and name not in self._holding.values():
            self._live.set_button(name, False)

    def text(self, text: str) -> None:
        if self.typing and text:
            self._live.type(text)

    def mouse_down(self, button: str) -> None:
        self.mouse_up()
        self._grip(_MOUSE, button)

    def mouse_up(self) -> None:
        self.key_up(_MOUSE)

    def let_go(self) -> None:
        """Another window has the keyboard, and will get the releases."""
        for holder in list(self._holding):
            self.key_up(holder)

    def _grip(self, holder: int, name: str) -> None:
        if self._front.takes_button(name):
            self._holding[holder] = ""
            return
        if name not in self._holding.values():
            self._live.set_button(name, True)
        self._holding[holder] = name


def _letter(key: int, scancode: int) -> str:
    """The Latin letter on the key. A layout that has none there gets the one that QWERTY has."""
    if pygame.K_a <= key <= pygame.K_z:
        return chr(key).upper()
    return _LETTER_PLACES.get(scancode, "") if not 0 < key < 128 else ""
