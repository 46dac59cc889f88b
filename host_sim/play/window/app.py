"""The window's loop: events in, time on, and the panels out."""

from __future__ import annotations

from contextlib import suppress

import pygame
from pygame import FRect

from host_sim.face.lettering import Point
from host_sim.play.live import FRAME_S, LiveBoard, Stopwatch, reason
from host_sim.play.window import console_panel, layout
from host_sim.play.window.board_panel import BoardPanel
from host_sim.play.window.hands import Hands
from host_sim.play.window.keyboard import Keyboard
from host_sim.play.window.layout import MARGIN, SIZE
from host_sim.play.window.mouse import Mouse
from host_sim.play.window.sheet import Sheet
from host_sim.play.window.speaker import Speaker
from host_sim.play.window.view import BOARD, CONSOLE, View

_DESKTOP_FURNITURE = (16, 80)  # The window's frame, its title bar and a task bar.
_SHARE_OF_LARGE_DESKTOP = 0.7
_LEAST_SCALE = 0.4


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """As drawn if that fits, smaller if not, and larger on a desktop of very many pixels."""
    fits = min((desktop[n] - _DESKTOP_FURNITURE[n]) / SIZE[n] for n in (0, 1))
    scale = min(fits, max(1, _SHARE_OF_LARGE_DESKTOP * desktop[1] / SIZE[1]))
    return round(SIZE[0] * scale), round(SIZE[1] * scale)


class Window:
    def __init__(self, live: LiveBoard, opens_on_board: bool = False) -> None:
        pygame.display.init()
        self.live, self.front = live, live.front_end(self._copy)
        self.view, self.board = View(live.storage, opens_on_board), BoardPanel(live)
        hands = Hands(self.front, self.view, live.board.buttons)
        self._keyboard, self._mouse = Keyboard(hands), Mouse(hands, self.board)
        self._desktop = pygame.display.get_desktop_sizes()[0]
        self.frame = pygame.Window(
            "Mastermind", opening_size(self._desktop), resizable=True, allow_high_dpi=True
        )
        self.frame.minimum_size = round(SIZE[0] * _LEAST_SCALE), round(SIZE[1] * _LEAST_SCALE)
        pygame.key.set_repeat(400, 40)
        self._speaker = Speaker(live.board.pico)
        self._has_console = False
        self._moved_left = 0  # To make room for the console.
        self._drawn: object = None  # What the window shows.
        self._fit()
        self._draw()

    def run(self) -> None:
        clock, stopwatch = pygame.time.Clock(), Stopwatch()
        try:
            while self.step(stopwatch.lap_ms(), FRAME_S):
                clock.tick(1 / FRAME_S)
        finally:
            pygame.quit()

    def step(self, ms: int, give_up_s: float = float("inf")) -> bool:
        """One frame. Returns False once the window has been closed."""
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                return False
            self._handle(event)
        self.live.advance(ms, give_up_s)
        self._speaker.update()
        reason(self.front)
        self._mouse.hover()
        self._draw()
        return True

    def to_window(self, point: Point) -> Point:
        """A point of the drawing, as the mouse would report it."""
        return point[0] * self._points_per_unit, point[1] * self._points_per_unit

    def _from_window(self, position: Point) -> Point:
        return position[0] / self._points_per_unit, position[1] / self._points_per_unit

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._keyboard.key_down(event.key, event.scancode, event.mod, event.unicode)
            case pygame.KEYUP:
                self._keyboard.key_up(event.scancode)
            case pygame.TEXTINPUT:
                self._keyboard.text(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                point = self._from_window(event.pos)
                self.view.is_typing = self._has_console and point[0] > self._main.right
                self._mouse.down(point)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._mouse.right_click(self._from_window(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._mouse.up(self._from_window(event.pos))
            case pygame.MOUSEMOTION:
                self._mouse.move(self._from_window(event.pos))
            case pygame.MOUSEWHEEL:
                self._mouse.wheel(event.precise_y)
            case pygame.WINDOWFOCUSLOST:
                self._keyboard.let_go()
                self._mouse.let_go()
            case pygame.WINDOWEXPOSED:
                self._drawn = None

    def _width(self) -> float:
        return SIZE[0] + console_panel.WIDTH * self._has_console

    def _show_or_hide_console(self) -> None:
        """The window widens if the desktop has room, so that the game can stay the same size."""
        self._has_console = not self._has_console
        height = self.frame.size[1]
        widest = self._desktop[0] - _DESKTOP_FURNITURE[0]
        width = min(round(self._width() * height / SIZE[1]), widest)
        left, top = self.frame.position
        self.frame.size = width, height
        if self._has_console and widest < left + width and left < self._desktop[0]:
            with suppress(pygame.error):  # Wayland does not let a window place itself.
                self.frame.position = widest - width, top
                self._moved_left = left - (widest - width)
        elif self._moved_left:
            self.frame.position, self._moved_left = (left + self._moved_left, top), 0
        self._fit()

    def _fit(self) -> None:
        """The drawing keeps its width, in the middle, and takes all the height that there is."""
        surface = self.frame.get_surface()
        width, height = self._pixels = surface.get_size()
        scale = max(_LEAST_SCALE, min(width / self._width(), height / SIZE[1]))
        # On a HiDPI screen, pixels outnumber points.
        self._points_per_unit = scale * self.frame.size[0] / width
        left = max(0, width / scale - self._width()) / 2
        self._main = FRect(
            left + MARGIN, 12, SIZE[0] - 2 * MARGIN, max(SIZE[1], height / scale) - 22
        )
        self._sheet = Sheet(surface, scale, self.view)
        self._console = console_panel.ConsolePanel(self._sheet)
        self._drawn = None

    def _draw(self) -> None:
        if self.view.is_open[CONSOLE] != self._has_console:
            self._show_or_hide_console()
        surface, board = self.frame.get_surface(), self.live.board
        if surface.get_size() != self._pixels:
            self._fit()
        guide = self.front.guide()
        # The board has no words in which to ask about today's game.
        scene = self.board.scene() if self.view.is_open[BOARD] and not self.front.question else None
        lines = list(self.live.transcript.lines) if self._has_console else []
        milliamps = round(board.milliamps()) if lines else 0
        if self._drawn == (guide, scene, lines, milliamps, self.view.looks()):
            return
        self._sheet.surface, main = surface, self._main
        with self._sheet.frame():
            layout.draw(self._sheet, guide, self.board, scene, main)
            if lines:
                box = FRect(
                    main.right + MARGIN, main.top, console_panel.WIDTH - MARGIN, main.height
                )
                self._console.draw(lines, milliamps, board.settings.max_milliamps, box)
        self._drawn = guide, scene, lines, milliamps, self.view.looks()
        self.frame.flip()

    def _copy(self, result: str, query: str) -> None:
        try:
            pygame.scrap.put_text(result)
        except pygame.error:
            self.front.tell("There is no clipboard to copy the result to.")
        else:
            self.front.copied()
