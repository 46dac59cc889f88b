"""What the mouse and the keyboard share: choosing a control, and holding things down."""

from __future__ import annotations

from collections.abc import Collection

from host_sim.face.lettering import Point
from host_sim.play.front_end import FrontEnd
from host_sim.play.window.view import Control, View

MOUSE = -1  # A holder is this, or a key's scancode.


class Hands:
    def __init__(self, front: FrontEnd, view: View, buttons: Collection[str]) -> None:
        """`buttons` are those that the board has."""
        self.front, self.view, self.buttons = front, view, buttons
        self._pressed: dict[int, str] = {}  # The board's button under each holder.
        self._releases: dict[int, str] = {}  # The command for when each lets go.

    def choose(self, control: Control, holder: int, place: Point | None = None) -> None:
        if control.key in self.view.is_open:
            self.view.toggle(control.key)
        elif control.command:
            self.front.click(control.key, control.command, place)
            self._releases[holder] = control.release

    def hold_button(self, name: str, holder: int) -> None:
        self.front.tell("")  # A notice from the game view would be stale on going back to it.
        if name not in self._pressed.values():
            self.front.inputs.set_button(name, True)
        self._pressed[holder] = name

    def let_go(self, holder: int) -> None:
        self.front.do(self._releases.pop(holder, ""))
        name = self._pressed.pop(holder, "")
        if name and name not in self._pressed.values():
            self.front.inputs.set_button(name, False)

    def let_go_of_all(self) -> None:
        for holder in [*self._pressed, *self._releases]:
            self.let_go(holder)
