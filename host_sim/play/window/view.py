"""What the window itself knows: what is open, what can be chosen, and where the focus is."""

from __future__ import annotations

import json
from dataclasses import dataclass, field

from pygame import FRect

from host_sim.face.lettering import Point
from host_sim.play.storage import Storage

# The keys of the window's own controls.
ROW, FACE = "the open row", "the board's face"
BOARD, REASONING, CONSOLE = "board view", "reasoning pane", "console pane"


@dataclass
class Control:
    """A part of the window that takes a click. Each command is for `FrontEnd.do`."""

    key: str
    box: FRect
    command: str = ""
    release: str = ""  # It acts while it is held, and this ends that.
    note: str = ""  # For a right-click.
    less: str = ""  # For Left and Right, on a range of the menu.
    more: str = ""
    is_range: bool = False
    takes_focus: bool = True
    colour: int = 0  # From 1, if it is a colour or a mark of the palette.
    hole: int = 0  # From 1, if it is a hole of the open row.
    peg: str = ""  # The symbol or the mark that can be dragged from it.
    scroll: Scroll | None = None  # What it scrolls with.

    def holds(self, point: Point) -> bool:
        is_in_view = not self.scroll or self.scroll.box.collidepoint(point)
        return is_in_view and self.box.collidepoint(point)


@dataclass
class Scroll:
    """A part of the window whose contents may be taller than it is."""

    subject: object  # When this changes, it goes back to where it starts.
    offset: float = 0
    most: float = 0
    box: FRect = field(default_factory=FRect)

    def move(self, by: float) -> None:
        self.offset = max(0, min(self.most, self.offset + by))


class View:
    def __init__(self, storage: Storage, opens_on_board: bool) -> None:
        self._storage = storage
        self._chosen = {BOARD: False, REASONING: True}
        try:
            saved = json.loads(storage.read("view"))
            self._chosen = {key: bool(saved[key]) for key in self._chosen}
        except (ValueError, TypeError, KeyError):
            pass  # Nothing has been chosen yet.
        self.is_open = {**self._chosen, CONSOLE: False}
        self.is_open[BOARD] |= opens_on_board
        self.is_typing = False  # Keys go to the console.
        self.controls: list[Control] = []  # As last drawn, in the order that the focus takes.
        self.scrolls: dict[str, Scroll] = {}
        # The focus rests on what Enter usually does, unless the person has moved it.
        self.usual_focus = self.moved_focus = ""
        self.hovered = self.pressed = ""
        self.dragged: tuple[Control, Point] | None = None

    @property
    def focus(self) -> str:
        return "" if self.is_typing else self.moved_focus or self.usual_focus

    def toggle(self, key: str) -> None:
        self.is_open[key] = not self.is_open[key]
        if key == CONSOLE:
            self.is_typing = self.is_open[key]
        else:
            self._chosen[key] = self.is_open[key]
            self._storage.write("view", json.dumps(self._chosen))

    def control(self, key: str) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in self.controls[::-1] if control.holds(point)), None)

    def move_focus(self, by: int) -> None:
        stops = [control for control in self.controls if control.takes_focus]
        keys = [control.key for control in stops]
        stop = stops[(keys.index(self.focus) + by) % len(keys) if self.focus in keys else 0]
        self.moved_focus = "" if stop.key == self.usual_focus else stop.key
        if stop.scroll:
            room = stop.scroll.box.inflate(0, -12)
            stop.scroll.move(min(stop.box.top - room.top, max(0, stop.box.bottom - room.bottom)))

    def looks(self) -> object:
        """It changes whenever the window must be drawn again."""
        offsets = [scroll.offset for scroll in self.scrolls.values()]
        return (
            *self.is_open.values(),
            self.focus,
            self.hovered,
            self.pressed,
            self.dragged,
            offsets,
        )
