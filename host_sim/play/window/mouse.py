"""Clicks, drags and the wheel. Points are in the drawing's units."""

from __future__ import annotations

import math
from contextlib import suppress

import pygame

from host_sim.face.lettering import Point
from host_sim.play.window.board_panel import BoardPanel
from host_sim.play.window.hands import MOUSE, Hands
from host_sim.play.window.sheet import SCROLL_BAR
from host_sim.play.window.view import FACE, ROW, Control

_LEAST_DRAG = 8
_WHEEL_STEP = 48


class Mouse:
    def __init__(self, hands: Hands, board: BoardPanel) -> None:
        self._hands, self._view, self._board = hands, hands.view, board
        self._held: Control | None = None
        self._down_at: Point = (0, 0)
        self._at: Point = (-1, -1)
        self._is_hand = False

    def down(self, point: Point) -> None:
        self.let_go()
        self._at = self._down_at = point
        self._view.moved_focus = ""
        self._held = control = self._view.control_at(point)
        if not control:
            return
        self._view.pressed = control.key
        if control.release:
            self._hands.choose(control, MOUSE, point)
        elif control.key == FACE and (name := self._board.button_at(point)):
            self._hands.hold_button(name, MOUSE)
        elif control.key == FACE:
            self._hands.front.do(self._board.command_at(point))
        else:
            self.move(point)

    def move(self, point: Point) -> None:
        self._at, held = point, self._held
        has_moved = math.dist(point, self._down_at) > _LEAST_DRAG
        if held and held.scroll and held.scroll.box and held.key.startswith(SCROLL_BAR):
            scroll = held.scroll
            share = (point[1] - scroll.box.top) / scroll.box.height
            middle = share * (scroll.most + scroll.box.height)
            scroll.move(middle - scroll.box.height / 2 - scroll.offset)
        elif held and held.peg and (self._view.dragged or has_moved):
            self._view.dragged = held, point

    def up(self, point: Point) -> None:
        self.move(point)
        held, under = self._held, self._view.control_at(point)
        if held and under and under.key == held.key:
            # A hasty click moves a little. A peg that is put back in its hole is left alone.
            if not (held.release or (held.hole and self._view.dragged)):
                self._hands.choose(under, MOUSE, point)
        elif held and self._view.dragged:
            self._hands.front.do(self._dropped(held, under))
        self.let_go()

    def right_click(self, point: Point) -> None:
        control, front = self._view.control_at(point), self._hands.front
        if control and any(action.command == "notes" for action in front.guide().actions):
            front.do(control.note)

    def wheel(self, turns: float) -> None:
        """It scrolls what is under the pointer, or else whatever can be scrolled."""
        scrolls = [scroll for scroll in self._view.scrolls.values() if scroll.box]
        under = [scroll for scroll in scrolls if scroll.box.collidepoint(self._at)]
        for scroll in (under or [scroll for scroll in scrolls if scroll.most])[:1]:
            scroll.move(-turns * _WHEEL_STEP)

    def let_go(self) -> None:
        self._hands.let_go(MOUSE)
        self._held, self._view.pressed, self._view.dragged = None, "", None

    def hover(self) -> None:
        """Call it each frame, since a control can come or go under a pointer that is still."""
        control, at = self._view.control_at(self._at), self._at
        self._view.hovered = control.key if control else ""
        is_hand = bool(control and (control.command or control.key in self._view.is_open))
        if self._view.hovered == FACE:
            is_hand = bool(self._board.button_at(at) or self._board.command_at(at))
        if is_hand != self._is_hand:
            self._is_hand = is_hand
            with suppress(pygame.error):  # Some video drivers have no cursors.
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if is_hand else pygame.SYSTEM_CURSOR_ARROW
                )

    def _dropped(self, held: Control, under: Control | None) -> str:
        hole = under.hole if under else 0
        if held.colour:
            return f"drop {held.colour} {hole}" if hole else ""
        if hole:
            return f"swap {held.hole} {hole}"
        return "" if under and under.key == ROW else f"take {held.hole}"
