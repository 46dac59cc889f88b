"""From inks to channel values, within the current budget."""

from mastermind.config.settings import Settings
from mastermind.engine.rules import Rules
from mastermind.typenames import const

# Red, green and blue for each hue, in percent of a pixel's allowance. LEDs are linear, so these
# already include gamma. The second palette, for colour-blind players, varies lightness too.
PALETTES = (
    (
        (100, 0, 0), (0, 100, 0), (0, 0, 100), (57, 43, 0), (56, 0, 44),
        (33, 33, 33), (0, 54, 46), (84, 16, 0), (64, 16, 20), (21, 0, 79),
    ),
    (
        (48, 0, 0), (0, 75, 24), (0, 15, 78), (57, 39, 0), (30, 0, 18),
        (33, 33, 33), (0, 42, 57), (51, 15, 0), (78, 9, 12), (12, 0, 57),
    ),
)  # fmt: skip

SHADES = (0, 3, 4, 6, 8, 10, 13, 16, -1)  # Sixteenths of full strength. The last is for EXACT.
_FAINTEST = const(3)
_FULL = const(16)
EXACT = 96  # A style for the self-test. EXACT | n is white with the byte n on every channel.
PHASE_MS = 170
# For each phase of the one-second pulse, the shade of each style: plain, HALF, DIM, PULSE, SWAY,
# BLINK and EXACT.
PHASES = (
    b"\x07\x04\x01\x07\x04\x03\x08",
    b"\x07\x04\x01\x06\x04\x03\x08",
    b"\x07\x04\x01\x05\x03\x01\x08",
    b"\x07\x04\x01\x03\x02\x00\x08",
    b"\x07\x04\x01\x05\x03\x00\x08",
    b"\x07\x04\x01\x06\x04\x01\x08",
)
# A level is the sum of the three bytes of one code peg.
_LOWEST_LEVEL = const(8)  # Below this, hues round to the same bytes.
_LOWEST_FAINT = const(5)  # Below this, a faint orange or pink rounds to red.
_WHITE = PALETTES[0][5]


def byte_budget(settings: Settings) -> int:
    """The largest sum of bytes that a frame may have. Each 255 draws one channel's current."""
    spare_milliamps = settings.max_milliamps - settings.layout.dark_milliamps
    return spare_milliamps * 255 // settings.channel_milliamps


def full_level(settings: Settings, percent: int = 100, rules: Rules | None = None) -> int:
    """The level at which a full board of these rules fits, so that no peg dims as others light.

    With no rules, it is for the largest game that the lights can show.
    """
    layout, least, budget = settings.layout, settings.least_level, byte_budget(settings)
    pegs, rows, colours = layout.slots, layout.height - 2, len(PALETTES[0])
    if rules:
        pegs, rows, colours = min(pegs, rules.pegs), min(rows, rules.rows), rules.colours
    # At full strength: the guesses, the secret with its mark, and the palette row. At half: each
    # row's mark and the top row's meter. The key pegs may all be white, which costs most.
    halves = 2 * ((rows + 1) * pegs + 1 + colours) + rows + layout.slots
    keys = rows * pegs
    most = min(255, 2 * budget // (halves + keys) - 1)  # One less allows for rounding.
    while most > _LOWEST_LEVEL:
        key_load = keys * sum(channels(_WHITE, most, _FULL // 2, least))
        if halves * (most + 1) // 2 + key_load <= budget:
            break
        most -= 1
    # Dimming stops while a white peg is still clearly brighter than the faintest visible white.
    return max(_LOWEST_LEVEL, min(most, 5 * least), most * settings.brightness * percent // 10000)


def channels(weights: tuple[int, int, int], level: int, shade: int, least: int = 1) -> list[int]:
    """The bytes of one light. The strongest is at least `least`, if the level leaves room."""
    total = 0
    if shade:
        # The whole hue is raised, since raising one channel would change the colour.
        visible = (100 * least - 51) // max(weights) + 1  # The least total that rounds up to it.
        faintest = min(max(visible, _LOWEST_FAINT), level * 3 // 5)  # Still fainter than a peg.
        # The shades are spread between that and the level, so that a sway can still be seen.
        raised = faintest + (level - faintest) * (shade - _FAINTEST) // (_FULL - _FAINTEST)
        total = max(level * shade // _FULL, raised)
    return [(weight * total + 50) // 100 for weight in weights]
