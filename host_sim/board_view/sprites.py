"""Small pictures of one light, one button or one key."""

from __future__ import annotations

from functools import lru_cache

from PIL import Image, ImageFilter

from host_sim.board_view.geometry import Key, Opening
from host_sim.board_view.scene import Glow
from host_sim.canvas import ACCENT, CASE, HOLE, Canvas, mix
from host_sim.face.labels import CONTROLS
from host_sim.face.lettering import Box
from host_sim.lights import Rgb

_WHITE: Rgb = (255, 255, 255)
_BLACK: Rgb = (0, 0, 0)
_REACH = 1.7  # A sprite's width in pitches: the glow spills over its neighbours.


@lru_cache(maxsize=1024)
def light(glow: Glow, opening: Opening, pitch: float, scale: float) -> Image.Image:
    canvas = Canvas((pitch * _REACH, pitch * _REACH), scale)
    middle, colour = pitch * _REACH / 2, mix(HOLE, glow.rgb, glow.strength)
    across, down, radius = (pitch * share for share in opening.value)

    def outline(size: float = 1, drop: float = 0) -> Box:
        x, y = across * size, down * size
        return middle - x, middle - y + drop, middle + x, middle + y + drop

    if not glow.strength:
        canvas.box(outline(drop=1), radius, mix(CASE, _WHITE, 0.12))
        canvas.box(outline(), radius, HOLE)
        return canvas.image()
    for step in range(6):  # A diffuser is brightest over its LED.
        size = 1 - step * 0.09
        canvas.box(outline(size), radius * size, mix(colour, _WHITE, step * 0.025 * glow.strength))
    body = canvas.image()
    spread = body.getchannel("A").filter(ImageFilter.GaussianBlur(pitch * scale * 0.15))
    halo = Image.new("RGB", body.size, glow.rgb)
    halo.putalpha(spread.point(lambda alpha: round(alpha * 0.8 * glow.strength**2)))
    return Image.alpha_composite(halo, body)


@lru_cache(maxsize=128)
def button(label: str, radius: float, down: bool, scale: float) -> Image.Image:
    middle = radius + 4
    canvas = Canvas((2 * middle, 2 * middle), scale)
    canvas.disc((middle, middle + 2), radius + 0.5, mix(CASE, _BLACK, 0.45))
    canvas.disc((middle, middle), radius, (139, 147, 160))
    canvas.disc((middle, middle + 0.5), radius * 0.82, (84, 91, 103))
    top = middle + (0.5 if down else -1.2)
    canvas.disc((middle, top), radius * 0.76, ACCENT if down else (229, 233, 239))
    canvas.text((middle, top + radius * 0.33), label, radius, CASE, True, "ms")
    return canvas.image()


@lru_cache(maxsize=128)
def key(which: Key, down: bool, scale: float) -> Image.Image:
    """It has its own legend, and then the face's name for it if that differs."""
    left, top, right, bottom = which.box
    width, height = right - left, bottom - top
    canvas = Canvas((width, height), scale)
    fill = ACCENT if down else (229, 233, 239) if which.button else (139, 147, 160)
    canvas.box((0, 0, width - 0.5, height - 0.5), 5, fill)
    name = CONTROLS.get(which.button, which.button) * (which.button != which.legend)
    canvas.text((11 if name else width / 2, height / 2 + 6), which.legend, 17, HOLE, True, "ms")
    canvas.text((width / 2 + 9, height / 2 + 6), name, 14, CASE, anchor="ms")
    return canvas.image()
