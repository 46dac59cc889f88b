"""Draws the face: the case, its lettering, its lights and its buttons."""

from __future__ import annotations

from collections.abc import Iterator

from PIL import Image

from host_sim.board_view import sprites
from host_sim.board_view.geometry import CASE_BOX, SIZE, Geometry
from host_sim.board_view.scene import Glow, Scene
from host_sim.canvas import BACKDROP, CASE, FAINT_INK, HOLE, INK, Canvas, mix, paste_centred
from host_sim.face.labels import CONTROLS
from host_sim.face.lettering import Point
from mastermind.config.settings import Settings

_CASE_RADIUS = 20


class Face:
    """`scale` is pixels to a unit of geometry.SIZE."""

    def __init__(self, settings: Settings, scale: float = 1) -> None:
        self.geometry = Geometry(settings)
        self._scale = scale
        self.case = self._draw_case()

    def draw(self, scene: Scene) -> Image.Image:
        image = self.case.copy()
        for sprite, centre in self.sprites(scene):
            paste_centred(image, sprite, centre, self._scale)
        return image

    def sprites(self, scene: Scene) -> Iterator[tuple[Image.Image, Point]]:
        """What goes on the `case`, each with its centre."""
        for y, row in enumerate(scene.rows):
            for x, glow in enumerate(row):
                if glow.strength:
                    yield self._light(x, y, glow)
        for name, button in self.geometry.buttons.items():
            label, is_down = "" if name in CONTROLS else name, name in scene.pressed
            yield sprites.button(label, button.radius, is_down, self._scale), button.centre
        for key in self.geometry.keys:
            left, top, right, bottom = key.box
            centre = (left + right) / 2, (top + bottom) / 2
            yield sprites.key(key, key.button in scene.pressed, self._scale), centre

    def _light(self, x: int, y: int, glow: Glow) -> tuple[Image.Image, Point]:
        geometry = self.geometry
        sprite = sprites.light(glow, geometry.opening(x, y), geometry.pitch, self._scale)
        return sprite, geometry.centre(x, y)

    def _draw_case(self) -> Image.Image:
        canvas, geometry = Canvas(SIZE, self._scale, BACKDROP, oversize=2), self.geometry
        left, top, right, bottom = CASE_BOX
        canvas.box((left, top + 6, right, bottom + 6), _CASE_RADIUS, mix(CASE, BACKDROP, 0.65))
        canvas.box(CASE_BOX, _CASE_RADIUS, CASE, mix(CASE, INK, 0.14), 1.5)
        for rule in geometry.lettering.rules:
            canvas.box(rule, 0, FAINT_INK)
        for text in geometry.lettering.texts:
            baseline = text.left, text.y + text.height / 2
            canvas.text(baseline, text.words, text.size, INK, text.bold, "ls")
        if geometry.keys:
            (left, top), (right, bottom) = geometry.keys[0].box[:2], geometry.keys[-1].box[2:]
            canvas.box((left - 7, top - 7, right + 7, bottom + 7), 9, HOLE)
        layout = geometry.layout
        for x in range(layout.columns):
            if button := geometry.buttons.get(str(x + 1)):
                end = button.centre[0], button.centre[1] - button.radius
                canvas.line([geometry.centre(x, layout.height - 1), end], mix(CASE, INK, 0.3), 1.5)
        image = canvas.image()
        for y in range(layout.height):
            for x in range(layout.columns):
                paste_centred(image, *self._light(x, y, Glow()), self._scale)
        return image
