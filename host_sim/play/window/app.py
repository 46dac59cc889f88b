"""The window's loop: events in, time on, and the panels out."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

import pygame
from PIL import Image

from host_sim.board_view import geometry
from host_sim.board_view.drawing import Face
from host_sim.canvas import BACKDROP
from host_sim.face.lettering import Point
from host_sim.game_view import editing
from host_sim.game_view.report import Report
from host_sim.play.live import FRAME_S, LiveBoard, Stopwatch
from host_sim.play.window import console_panel, guide_panel
from host_sim.play.window.controls import Controls
from host_sim.play.window.speaker import Speaker

# In the drawing's own units. The guide is on the face's right, and the console opens beyond it.
_GUIDE_AT: Point = (geometry.SIZE[0], 0)
SIZE = (geometry.SIZE[0] + guide_panel.SIZE[0], geometry.SIZE[1])
_DESKTOP_FURNITURE = (16, 80)  # The window's frame, its title bar and a task bar.
_SHARE_OF_LARGE_DESKTOP = 0.7
_LEAST_SCALE = 0.4


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """As drawn if that fits, smaller if not, and larger on a desktop of very many pixels."""
    fits = min((desktop[n] - _DESKTOP_FURNITURE[n]) / SIZE[n] for n in (0, 1))
    scale = min(fits, max(1, _SHARE_OF_LARGE_DESKTOP * desktop[1] / SIZE[1]))
    return round(SIZE[0] * scale), round(SIZE[1] * scale)


class Window:
    def __init__(self, live: LiveBoard) -> None:
        pygame.display.init()
        self.live, self.front = live, live.front_end(self._copy)
        self._controls = Controls(self.front)
        self.chips: list[guide_panel.Chip] = []
        self._desktop = pygame.display.get_desktop_sizes()[0]
        self.frame = pygame.Window(
            "Mastermind", opening_size(self._desktop), resizable=True, allow_high_dpi=True
        )
        pygame.key.set_repeat(400, 40)
        self._speaker = Speaker(live.board.pico)
        self._scrolled = 0
        self._has_console = False
        self._moved_left = 0  # To make room for the console.
        self._fit()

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
        self._draw()
        return True

    def to_window(self, point: Point) -> Point:
        """A point of the drawing, as the mouse would report it."""
        x, y = point
        left, top = self._corner
        return (left + x * self._scale) / self._density, (top + y * self._scale) / self._density

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._scrolled = 0
                self._controls.key_down(event.key, event.scancode, event.mod)
            case pygame.KEYUP:
                self._controls.key_up(event.scancode)
            case pygame.TEXTINPUT:
                self._controls.text(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(self._from_window(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._controls.mouse_up()
            case pygame.MOUSEMOTION:
                self._hover(self._from_window(event.pos))
            case pygame.MOUSEWHEEL:
                most = len(self.live.transcript.lines) - console_panel.ROWS // 3
                self._scrolled = max(0, min(most, self._scrolled + 2 * event.y))
            case pygame.WINDOWFOCUSLOST:
                self._controls.let_go()
            case pygame.WINDOWEXPOSED:
                self._drawn.clear()

    def _from_window(self, position: Point) -> Point:
        x, y = ((position[n] * self._density - self._corner[n]) / self._scale for n in (0, 1))
        return x, y

    def _chip_at(self, point: Point) -> str:
        x, y = point[0] - _GUIDE_AT[0], point[1]
        for _, command, (left, top, right, bottom) in self.chips:
            if left <= x <= right and top <= y <= bottom:
                return command
        return ""

    def _command_at(self, point: Point, report: Report) -> str:
        match self.face.geometry.target_at(point):
            case ("button", str(name)):
                return "press " + name
            case ("label", int(page), int(number)):
                return editing.label(page, number)
            case ("hole", int(x), int(y)):
                return editing.hole(report, x, y, self.live.board.settings.layout.keys_at)
        return ""

    def _click(self, point: Point) -> None:
        self._controls.typing = self._has_console and point[0] >= SIZE[0]
        chip, target = self._chip_at(point), self.face.geometry.target_at(point)
        if chip == "console":
            self._controls.toggle_console()
        elif chip:
            (self.front.do if chip == "today" else self.front.choose)(chip)
        elif target and len(target) == 2:
            self._controls.mouse_down(target[1])
        elif target:
            self.front.dismiss()
            self.front.edit(lambda report: self._command_at(point, report))

    def _hover(self, point: Point) -> None:
        acts = self._chip_at(point) or self._command_at(point, self.front.report())
        with suppress(pygame.error):  # Some video drivers have no cursors.
            pygame.mouse.set_cursor(
                pygame.SYSTEM_CURSOR_HAND if acts else pygame.SYSTEM_CURSOR_ARROW
            )

    def _width(self) -> float:
        return SIZE[0] + console_panel.SIZE[0] * self._has_console

    def _show_or_hide_console(self) -> None:
        """The window widens if the desktop has room, so that the board can stay the same size."""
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
        width, height = self._pixels = self.frame.get_surface().get_size()
        self._density = width / self.frame.size[0]  # On a HiDPI screen, pixels outnumber points.
        self._scale = max(_LEAST_SCALE, min(width / self._width(), height / SIZE[1]))
        self._corner = (
            (width - self._width() * self._scale) / 2,
            (height - SIZE[1] * self._scale) / 2,
        )
        self.face = Face(self.live.board.settings, self._scale)
        self._drawn: dict[Point, object] = {}  # What each panel shows, by its corner.

    def _draw(self) -> None:
        if self._controls.is_console_open != self._has_console:
            self._show_or_hide_console()
        screen, board = self.frame.get_surface(), self.live.board
        if screen.get_size() != self._pixels:
            self._fit()
        if not self._drawn:
            screen.fill(BACKDROP)
        scene, guide = self.live.reader.scene(), self.front.guide()
        menu_key = "M" if self.front.shortcut_button("M") else "Esc"
        key_caps = {"menu": menu_key, "hint": "H", "back": "Bksp", "enter": "Enter", "10": "0"}
        panels: list[tuple[Point, object, Callable[[], Image.Image]]] = [
            (_GUIDE_AT, (guide, guide.notice), self._paint_guide),
            ((0, 0), scene, lambda: self.face.draw(scene, key_caps)),
        ]
        if self._has_console:
            lines = list(self.live.transcript.lines)
            console = (
                lines[: len(lines) - self._scrolled],
                self._controls.typing,
                round(board.milliamps()),
                board.settings.max_milliamps,
            )
            panels.append(
                ((SIZE[0], 0), console, lambda: console_panel.console(*console, self._scale))
            )
        stale = [panel for panel in panels if self._drawn.get(panel[0]) != panel[1]]
        for at, shows, paint in stale:
            self._drawn[at], image = shows, paint()
            corner = [self._corner[n] + at[n] * self._scale for n in (0, 1)]
            screen.blit(pygame.image.frombytes(image.tobytes(), image.size, "RGB"), corner)
        if stale:
            self.frame.flip()

    def _paint_guide(self) -> Image.Image:
        image, self.chips = guide_panel.draw(self.front.guide(), self._scale)
        return image

    def _copy(self, result: str, query: str) -> None:
        try:
            pygame.scrap.put_text(result)
        except pygame.error:
            self.front.tell("There is no clipboard to copy the result to.")
        else:
            self.front.copied()
