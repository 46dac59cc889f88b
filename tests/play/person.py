"""A person at the window, who has only the events that SDL would send it."""

from contextlib import ExitStack

import pygame
import pytest

from host_sim.play.live import LiveBoard
from host_sim.play.window.app import Window
from host_sim.simulator.start import Options

_NAMED = ("tab", "escape", "left", "right", "up", "down", "space", "pagedown", "pageup")
KEYS = (
    {
        "enter": (pygame.K_RETURN, pygame.KSCAN_RETURN),
        "back": (pygame.K_BACKSPACE, pygame.KSCAN_BACKSPACE),
        # The keys of M and G on a keyboard with no Latin letters.
        "other-m": (0x44C, pygame.KSCAN_M),
        "other-g": (0x43F, pygame.KSCAN_G),
    }
    | {
        n: (getattr(pygame, f"K_{n.upper()}"), getattr(pygame, f"KSCAN_{n.upper()}"))
        for n in _NAMED
    }
    | {chr(pygame.K_a + n): (pygame.K_a + n, pygame.KSCAN_A + n) for n in range(26)}
    | {str(n + 1): (pygame.K_1 + n, pygame.KSCAN_1 + n) for n in range(9)}
)


class Person:
    def __init__(self, live, on_board=False):
        self.live, self.window = live, Window(live, on_board)
        self.view = self.window.view
        pygame.event.clear()
        self.settle()

    @property
    def guide(self):
        return self.window.front.guide()

    def settle(self):
        self.window.step(16)
        while self.live.is_busy() or not self.live.pico.napping:
            self.window.step(48)
        while self.window.front.reasoner.work():
            pass
        self.window.step(16)

    def pause(self):
        """Long enough that the next click is not half of a double one."""
        self.live.pico.least_nap_ms = 100
        self.live.board.wait(1100)
        self.live.pico.least_nap_ms = 0
        self.settle()

    def do(self, *lines):
        self.live.at_once("\r".join(lines))
        self.settle()

    def send(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def key(self, name, kind, typed=""):
        key, scancode = KEYS[name.removeprefix("shift+")]
        modifiers = pygame.KMOD_LSHIFT * name.startswith("shift+")
        self.send(kind, key=key, scancode=scancode, mod=modifiers, unicode=typed)

    def tap(self, names):
        """All within one frame."""
        for name in names.split():
            self.key(name, pygame.KEYDOWN)
            self.key(name, pygame.KEYUP)
        self.settle()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.settle()

    def mouse(self, kind, where, button=1):
        """`where` is a control's key, or a point of the drawing."""
        if isinstance(where, str):
            control = self.view.control(where)
            assert control is self.view.control_at(control.box.center) or control.is_range
            where = control.box.center
        self.send(kind, button=button, pos=self.window.to_window(where))

    def click(self, *places, button=1, ms=0):
        for where in places:
            self.mouse(pygame.MOUSEBUTTONDOWN, where, button)
            if ms:
                self.window.step(ms)
            self.mouse(pygame.MOUSEBUTTONUP, where, button)
            self.settle()

    def choose(self, *keys):
        for key in keys:
            self.pause()
            self.click(key)

    def drag(self, start, end):
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.mouse(pygame.MOUSEMOTION, end)
        self.window.step(16)
        self.mouse(pygame.MOUSEBUTTONUP, end)
        self.settle()

    def open_row(self):
        (row,) = (row for row in self.guide.rows if row.open)
        return "".join(peg or "_" for peg in getattr(row, row.open))

    def seen(self, key=None):
        """The pixels of a control, or of the whole window."""
        surface = self.window.frame.get_surface()
        if key:
            box = self.view.control(key).box
            corner, size = (self.window.to_window(point) for point in (box.topleft, box.size))
            surface = surface.subsurface(corner, size)
        return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def sit_down(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1600, 800)])
    with ExitStack() as stack:
        stack.callback(pygame.quit)
        yield lambda record=None, on_board=False, **options: Person(
            stack.enter_context(LiveBoard(Options(**{"seed": 1} | options), record)), on_board
        )
