"""A painter that also notes what can be chosen: buttons, scrolling parts and the focus ring."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pygame import FRect, Surface

from host_sim.canvas import ACCENT, BACKDROP, CASE, FAINT_INK, INK, Canvas, mix
from host_sim.face.lettering import Point
from host_sim.game_view.guide import Action
from host_sim.lights import Rgb
from host_sim.play.window.painter import CENTRE, Painter
from host_sim.play.window.view import Control, Scroll, View

PANEL: Rgb = (30, 34, 43)
GAP = 8
SCROLL_BAR = "scroll bar "  # A bar's key goes on with the name of what it scrolls.
_FOCUS: Rgb = (126, 203, 255)
_RING_ROOM = 7


class Sheet(Painter):
    def __init__(self, surface: Surface, scale: float, view: View) -> None:
        super().__init__(surface, scale)
        self.view = view
        self._scroll: Scroll | None = None

    @contextmanager
    def frame(self) -> Iterator[None]:
        """All that is drawn within it takes the place of the last frame."""
        view = self.view
        view.controls, view.usual_focus = [], ""
        for scroll in view.scrolls.values():
            scroll.box = FRect()
        self.surface.fill(BACKDROP)
        yield
        if not view.control(view.moved_focus):
            view.moved_focus = ""  # It never passes to a neighbour, which might be Hint.
        if control := view.control(view.focus):
            size = round(control.box.width) + _RING_ROOM, round(control.box.height) + _RING_ROOM
            with self.clipped(control.scroll.box if control.scroll else control.box.inflate(9, 9)):
                self.picture(control.box.center, size, _ring)

    def add(self, control: Control, fill: Rgb | None = None, is_live: bool = False) -> None:
        """It brightens under the pointer, if it does anything."""
        control.scroll = self._scroll
        self.view.controls.append(control)
        if (control.command or is_live) and control.key in (self.view.pressed, self.view.hovered):
            fill = mix(fill or BACKDROP, INK, 0.25 if control.key == self.view.pressed else 0.1)
        if fill:
            self.box(control.box, fill)

    def button(
        self, action: Action, box: FRect, size: float = 16, takes_focus: bool = True
    ) -> None:
        is_live = bool(action.command) or action.key in self.view.is_open
        fill, ink = (ACCENT, BACKDROP) if action.is_main else (CASE, INK)
        if action.is_on:
            fill, ink = INK, BACKDROP
        if not is_live:
            fill = mix(fill, BACKDROP, 0.6)
            ink = mix(ink, fill, 0.55 * (not action.is_main))
        control = Control(action.key, box, action.command, action.release)
        control.takes_focus = takes_focus
        self.add(control, fill, is_live)
        self.text(box.center, action.label, size, ink, action.is_main or action.is_on, CENTRE)

    def buttons(self, actions: Sequence[Action], box: FRect) -> None:
        """In a line that fills the box."""
        widths = [self.width(action.label, 16, True) for action in actions]
        spare = (box.width + GAP - sum(widths)) / max(1, len(actions))
        left = box.left
        for action, width in zip(actions, widths, strict=True):
            self.button(action, FRect(left, box.top, width + spare - GAP, box.height))
            left += width + spare

    @contextmanager
    def scrolling(
        self, name: str, box: FRect, height: float, subject: object, start: float = 0
    ) -> Iterator[float]:
        """Gives the top at which to draw contents of that height. A bar shows if they overflow."""
        scroll = self.view.scrolls.get(name)
        if not scroll or scroll.subject != subject:
            scroll = self.view.scrolls[name] = Scroll(subject, start)
        scroll.box, scroll.most = box, max(0, round(height - box.height))
        scroll.move(0)
        self._scroll = scroll
        with self.clipped(box):
            yield box.top - scroll.offset
        if scroll.most:
            track = FRect(box.right - 12, box.top, 12, box.height)
            self.add(Control(SCROLL_BAR + name, track, takes_focus=False))
            share = box.height / height
            thumb = FRect(box.right - 6, box.top + scroll.offset * share, 5, box.height * share)
            self.box(thumb, mix(CASE, FAINT_INK, 0.6), 3)
        self._scroll = None


def _ring(canvas: Canvas, size: Point) -> None:
    canvas.box((0, 0, size[0] - 0.4, size[1] - 0.4), 13, None, _FOCUS, 2)
