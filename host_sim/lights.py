"""What a person would see, worked out from the bytes on the pixel wire alone."""

from __future__ import annotations

from host_sim.value import Value
from mastermind.config.settings import Settings
from mastermind.engine.rules import LETTERS
from mastermind.ui.palette import PALETTES, channels, full_level

TYPE_CHECKING = False
if TYPE_CHECKING:
    Rgb = tuple[int, int, int]
else:
    Rgb = tuple  # The page's MicroPython cannot subscript a type.

_MOST_REMEMBERED = 4096
_FAINT = 0.3  # Of the strongest light.
_FAINT_IF_RAISED = 0.6  # A dim board raises its faint lights as far as this, to keep them visible.
_ROUNDING = 2  # Two code pegs' sums of bytes can differ by this much.


class Light(Value):
    def __init__(self, rgb: Rgb, letter: str, strength: float, lightness: float = 1.0) -> None:
        self.rgb = rgb  # As sent, with any white channel added in.
        self.letter = letter  # The hue's letter in RGBYMWCOPV, or "" if dark.
        self.strength = strength  # 1 is a code peg at the brightness in settings.toml.
        self.lightness = lightness  # Less for the hues that the colour-blind palette keeps darker.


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
        """Every pixel of the layout, in rows from the top left."""
        layout = self._settings.layout
        pixels = [
            [self._rgb(wire, layout.index(x, y)) for x in range(layout.width)]
            for y in range(layout.height)
        ]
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
            rgb: Light(rgb, letters[rgb], _strength(sum(rgb), full * shares[rgb]), shares[rgb])
            for rgb in lit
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

    def _rgb(self, wire: bytes, index: int) -> Rgb:
        order = self._settings.pixel_order
        levels = wire[index * len(order) : (index + 1) * len(order)]
        if not any(levels):  # Most are dark, and the page has little time for each frame.
            return 0, 0, 0
        sent = dict(zip(order, levels))
        red, green, blue = (sent.get(letter, 0) + sent.get("W", 0) for letter in "RGB")
        return red, green, blue


def _strength(total: int, full: float) -> float:
    return 1.0 if total >= full - _ROUNDING else total / full


_found: dict[tuple[Rgb, int], tuple[float, str]] = {}


def _nearest(rgb: Rgb, palette: int) -> tuple[float, str]:
    """The hue that could have been sent as these bytes, and how far off it is."""
    if (rgb, palette) in _found:
        return _found[rgb, palette]
    if len(_found) > _MOST_REMEMBERED:
        _found.clear()
    total = sum(rgb)

    def distance(weights: Rgb) -> float:
        level = total * 100 // sum(weights)
        exact = any(tuple(channels(weights, n, 16)) == rgb for n in range(level - 3, level + 5))
        shares = zip(rgb, weights)
        return (not exact) + sum((c / total - w / sum(weights)) ** 2 for c, w in shares) / 100

    best = min((distance(weights), LETTERS[n]) for n, weights in enumerate(PALETTES[palette]))
    _found[rgb, palette] = best
    return best
