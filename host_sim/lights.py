"""The bytes on the pixel wire as lights. For tests and scripts, it also names their colours."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from mastermind.config.settings import Settings
from mastermind.engine.rules import LETTERS
from mastermind.ui.palette import PALETTES, channels, full_level

Rgb = tuple[int, int, int]

_FAINT = 0.3  # Of the strongest light.
_FAINT_IF_RAISED = 0.6  # A dim board raises its faint lights as far as this, to keep them visible.
_ROUNDING = 2  # Two code pegs' sums of bytes can differ by this much.


@dataclass(frozen=True)
class Light:
    rgb: Rgb  # As sent, with any white channel added in.
    letter: str  # The hue's letter in RGBYMWCOPV, or "" if dark.
    strength: float  # 1 is a code peg at the brightness in settings.toml.


def pixels_on_wire(settings: Settings, wire: bytes) -> list[list[Rgb]]:
    """Every pixel of the layout, in rows from the top left."""
    layout, order = settings.layout, settings.pixel_order
    size, (red, green, blue) = len(order), map(order.index, "RGB")

    def pixel(index: int) -> Rgb:
        sent = wire[index * size : (index + 1) * size].ljust(4, b"\0")
        return sent[red] + sent[3], sent[green] + sent[3], sent[blue] + sent[3]

    return [[pixel(layout.index(x, y)) for x in range(layout.width)] for y in range(layout.height)]


class Lights:
    """Decodes frames for one set of settings."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._least_full = full_level(settings)  # A code peg of the largest game.
        self.palette = 0  # The one that the last frame used.

    def milliamps(self, wire: bytes) -> float:
        settings = self._settings
        return settings.layout.dark_milliamps + settings.channel_milliamps * sum(wire) / 255

    def grid(self, wire: bytes) -> list[list[Light]]:
        pixels = pixels_on_wire(self._settings, wire)
        lit = {rgb for row in pixels for rgb in row if any(rgb)}
        # The palette in use is the one that explains the frame best; a tie keeps the last.
        self.palette = min(
            (self.palette, 1 - self.palette),
            key=lambda palette: sum(_nearest(rgb, palette)[0] for rgb in lit),
        )
        letters = {rgb: _nearest(rgb, self.palette)[1] for rgb in lit}
        shares = {
            rgb: sum(PALETTES[self.palette][LETTERS.index(letters[rgb])]) / 100 for rgb in lit
        }
        # Smaller games are brighter, and the wire does not say which is in play. So the brightest
        # light is taken for a code peg, unless it is too dim to be one under any rules.
        full = max([self._least_full] + [sum(rgb) / shares[rgb] for rgb in lit])
        lights = {
            rgb: Light(rgb, letters[rgb], _strength(sum(rgb), full * shares[rgb])) for rgb in lit
        }
        dark = Light((0, 0, 0), "", 0)
        return [[lights.get(rgb, dark) for rgb in row] for row in pixels]

    def text(self, wire: bytes) -> list[str]:
        """A letter a pixel: upper case if it is clearly lit, lower if faint, and `.` if dark."""
        grid = self.grid(wire)
        strongest = max(light.strength for row in grid for light in row)

        def letter(light: Light) -> str:
            is_barely_visible = max(light.rgb) <= self._settings.least_level
            most = _FAINT_IF_RAISED if is_barely_visible else _FAINT
            return light.letter if light.strength > most * strongest else light.letter.lower()

        return ["".join(letter(light) or "." for light in row) for row in grid]


def _strength(total: int, full: float) -> float:
    return 1.0 if total >= full - _ROUNDING else total / full


@lru_cache(maxsize=4096)
def _nearest(rgb: Rgb, palette: int) -> tuple[float, str]:
    """The hue that could have been sent as these bytes, and how far off it is."""
    total = sum(rgb)

    def distance(weights: Rgb) -> float:
        level = total * 100 // sum(weights)
        exact = any(tuple(channels(weights, n, 16)) == rgb for n in range(level - 3, level + 5))
        shares = zip(rgb, weights, strict=True)
        return (not exact) + sum((c / total - w / sum(weights)) ** 2 for c, w in shares) / 100

    return min((distance(weights), LETTERS[n]) for n, weights in enumerate(PALETTES[palette]))
