"""The hardware that settings.toml describes, and the default for everything that it leaves out."""

from __future__ import annotations

from mastermind.config.layout import Layout
from mastermind.heap import load
from mastermind.typenames import Mapping, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.engine.rules import Rules

MOST_BYTES = 16 * 1024  # A larger file could fill the heap.
_QUICK_BYTES = const(2048)  # Up to this, there is room for a list of the lines.
POWER_UP_MS = 10  # LEDs ignore data until their supply has risen.


class Settings:
    """Made from the file's bytes. Mistakes are in `warnings`, and a blink code in `fault`.

    `pins` holds the board's pins by name. Without it, any name is taken on trust.
    """

    def __init__(self, data: bytes = b"", pins: Mapping[str, object] | None = None) -> None:
        self.warnings: list[str] = []
        self.fault = 0
        self.layout, self.pixel_order = Layout(), "GRB"
        self.brightness, self.least_level = 100, 3
        self.max_milliamps, self.channel_milliamps = 450, 20
        self.sleep_minutes = 10  # 0 is never.
        self.pixel_pin = "GP6"
        self.power_pin: str | None = None
        self.piezo_pin: str | None = "GP28"
        # On a keypad each of these is the two pins that the key joins, such as "GP2+GP10".
        # A control that the board lacks is "".
        self.colour_pins: tuple[str, ...] = (
            "GP8", "GP9", "GP10", "GP11", "GP12", "GP13", "GP14", "GP15",
        )  # fmt: skip
        self.control_pins: tuple[str, ...] = ("GP16", "GP17", "GP18", "GP19")
        self.buttons_to_3v3 = False  # A pressed button joins its pin to that, not to ground.
        self.keypad_rows: tuple[str, ...] = ()
        self.keypad_columns: tuple[str, ...] = ()
        self.keypad_keys = ""  # A symbol for each key, row after row.
        self.keypad_joins: list[str] = []  # The two pins that each of those keys joins.

        # Importing the reader delays the first light, so a file of comments does without it.
        needs_reader = len(data) > _QUICK_BYTES
        for line in () if needs_reader else data.replace(b"\r", b"\n").split(b"\n"):
            needs_reader = needs_reader or line[:1] not in (b"", b"#")
        for pin in (self.pixel_pin, self.piezo_pin) + self.colour_pins + self.control_pins:
            needs_reader = needs_reader or (pins is not None and pin not in pins)
        if needs_reader:
            load("config.reader").Reader(self, pins).read(data)
        self.colour_buttons = len(self.colour_pins)
        self._most_colours = min(self.colour_buttons, self.layout.columns)
        self.classic_size = min(4, self.layout.slots), min(6, self._most_colours)  # As fits of 4x6.

    def can_show(self, rules: Rules) -> bool:
        """Can these rules be played on these lights and buttons?"""
        fits = rules.pegs <= self.layout.slots and rules.colours <= self._most_colours
        return fits and self.colour_buttons > 2 * rules.positional  # Scoring in order takes three.
