"""The board view in the window: the face as the wire lights it, and what a click on it means."""

from __future__ import annotations

from pygame import FRect, Surface

from host_sim.board_view import geometry
from host_sim.board_view.drawing import Face
from host_sim.board_view.scene import Scene, scene_of
from host_sim.face import labels
from host_sim.face.lettering import Point
from host_sim.play.live import LiveBoard
from host_sim.play.window.painter import surface_of
from host_sim.play.window.sheet import Sheet
from host_sim.play.window.view import FACE, Control


class BoardPanel:
    def __init__(self, live: LiveBoard) -> None:
        self._live = live
        self.face: Face | None = None
        self._case = Surface((0, 0))
        self._corner: Point = (0, 0)
        self._zoom = self._scale = 1.0

    def scene(self) -> Scene:
        """A button that is seen to go down would give a secret away."""
        scene = scene_of(self._live.board)
        is_secret = self._live.report.text("filling") == "secret"
        return scene._replace(pressed=()) if is_secret else scene

    def draw(self, sheet: Sheet, scene: Scene, box: FRect) -> None:
        place = FRect((0, 0), geometry.SIZE).fit(box)
        self._corner, self._zoom = place.topleft, place.width / geometry.SIZE[0]
        if not self.face or self._scale != self._zoom * sheet.scale:
            self._scale = self._zoom * sheet.scale
            self.face = Face(self._live.board.settings, self._scale)
            self._case = surface_of(self.face.case).convert(sheet.surface)
        sheet.surface.blit(self._case, sheet.pixels(place))
        for sprite, centre in self.face.sprites(scene):
            sheet.centred(surface_of(sprite), self.from_face(centre))
        left, top = self.from_face(geometry.CASE_BOX[:2])
        right, bottom = self.from_face(geometry.CASE_BOX[2:])
        sheet.add(Control(FACE, FRect(left, top, right - left, bottom - top).inflate(4, 4)))
        sheet.view.usual_focus = FACE

    def from_face(self, point: Point) -> Point:
        return self._corner[0] + point[0] * self._zoom, self._corner[1] + point[1] * self._zoom

    def button_at(self, point: Point) -> str:
        match self._target_at(point):
            case ("button", str(name)):
                return name
        return ""

    def command_at(self, point: Point) -> str:
        """For a line of the printed menu, or a page's heading."""
        match self._target_at(point):
            case ("label", int(page), int(number)):
                return "type menu " + (labels.names_on(page)[number] if number else str(page))
        return ""

    def _target_at(self, point: Point) -> geometry.Target | None:
        x, y = ((point[n] - self._corner[n]) / self._zoom for n in (0, 1))
        return self.face.geometry.target_at((x, y)) if self.face else None
