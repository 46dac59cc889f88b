"""How the colour of an LED is shown on a screen. The page runs this too."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Rgb = tuple[int, int, int]

_GAMMA = 2.2


def seen_colour(sent: Rgb, lightness: float = 1) -> Rgb:
    """LEDs are linear and screens are not. Some hues of the colour-blind palette are darker."""
    red, green, blue = (round(255 * (part / max(sent)) ** (1 / _GAMMA)) for part in sent)
    # A screen's pure blue is far darker than an LED's, and its pure green far harsher.
    if blue > 2 * max(red, green):
        red, green = max(red, 40), max(green, 105)
    elif green > 2 * max(red, blue):
        red, green, blue = max(red, 20), 225, max(blue, 75)
    else:
        green, blue = max(green, 40), max(blue, 35)
    share = lightness ** (1 / _GAMMA)
    return round(red * share), round(green * share), round(blue * share)


def ink_on(rgb: Rgb) -> Rgb:
    red, green, blue = rgb
    return (16, 18, 22) if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else (255, 255, 255)
