"""Reads our keys from settings.toml. `os.getenv` would hide the mistakes that this names."""

from mastermind.config.layout import Layout
from mastermind.config.settings import MOST_BYTES, Settings
from mastermind.typenames import Iterator, Mapping, const

PREFIX = "MASTERMIND_"
# Blink codes, for faults where running on a default could do harm.
_BAD_PINS = const(2)
_BAD_LAYOUT = const(3)
BAD_CURRENT = 4
_CONTROLS = const(("ENTER_PIN", "BACK_PIN", "HINT_PIN", "MENU_PIN"))
_KEYS = _CONTROLS + (
    "PIXEL_PIN", "POWER_PIN", "PIEZO_PIN", "COLOUR_PINS", "COLOUR_BUTTONS", "KEYPAD_ROWS",
    "KEYPAD_COLUMNS", "KEYPAD_KEYS", "PIXEL_ORDER", "LAYOUT", "BRIGHTNESS", "LEAST_LEVEL",
    "MAX_MILLIAMPS", "CHANNEL_MILLIAMPS", "SLEEP_MINUTES", "BUTTONS_TO",
)  # fmt: skip
_SIGNS_OF_CURRENT = const(("AMP", "MIL", "CURRENT", "LIMIT", "_MA ", "_MAX "))  # In a mistyped key.
_EXTRA_COLOUR_PINS = const(("GP20", "GP21"))
_USUAL_KEYPAD = const("123A 456B 789C *0#D")
_COLOUR_KEYS = const("1234567890")
_CONTROL_KEYS = const("#*BA")
_SPARE_KEYS = const("CD.-")
_MOST_KEYPAD_PINS = const(5)  # Each way. The scan keeps a bit for each key in one small integer.
_LONGEST_VALUE = const(200)
_MOST_QUOTED = const(60)
_MOST_LINE_WARNINGS = const(8)
_ASCII_END = const(127)
# A layout's words, in pairs that exclude each other.
_WORDS = const(("top", "bottom", "left", "right", "rows", "columns", "serpentine", "straight"))


def split_line(data: bytes) -> tuple[str, str, str]:
    """The key, the equals sign and the value with its quotes, in capitals and with no comment."""
    if max(data or b" ") >= _ASCII_END:  # Such as a byte-order mark, or curly quotes.
        data = bytes(byte for byte in data if byte < _ASCII_END)
    key, equals, value = str(data, "ascii").upper().partition("=")
    if "#" in key:
        key, equals, value = key[: key.find("#")], "", ""
    key, value = key.strip(" \t\"'")[:_MOST_QUOTED].replace("COLOR", "COLOUR"), value.strip()
    closing = value.find(value[0], 1) if value and value[0] in "\"'" else -1
    # The # of a keypad is no comment, even if the quotes round it were lost.
    mark = " #" if closing < 0 and key.endswith("KEYPAD_KEYS") else "#"
    comment = value.find(mark, closing + 1)
    value = (value if comment < 0 else value[:comment]).strip()
    if len(value) > _LONGEST_VALUE:
        value = value[:_MOST_QUOTED].strip("\"'") + "..."  # No setting accepts this.
    return key, equals, value


def _lines_of(data: bytes) -> Iterator[bytes]:
    """Each line, or b"" for a comment. A list of them all might not fit in the heap."""
    # Every other byte of UTF-16 is zero.
    data = data.replace(b"\0", b"").replace(b"\r\n", b"\n").replace(b"\r", b"\n") + b"\n"
    start = 0
    while start < len(data):
        end = data.find(b"\n", start)
        yield b"" if data[start] == ord("#") else data[start:end]
        start = end + 1


def _is_meant_for_us(key: str) -> bool:
    has_our_name = key in _KEYS or key.partition("_")[2] in _KEYS
    return has_our_name or key.startswith("MASTER") or "LIAMP" in key  # Milliamps, however spelt.


class Reader:
    """Changes the defaults in `settings` to what the file says."""

    def __init__(self, settings: Settings, pins: Mapping[str, object] | None) -> None:
        self.settings, self.pins = settings, pins
        self.values: dict[str, str] = {}
        self._claims: list[tuple[object, str]] = []  # Each pin in use, and the key that names it.
        self._lacking: list[str] = []  # The keys that name a pin that the board does not have.

    def read(self, data: bytes) -> None:
        if len(data) > MOST_BYTES:
            problem = f"settings.toml is over the limit of {MOST_BYTES} bytes, so it was not read"
            self._warn(problem, BAD_CURRENT)
            return
        for number, line in enumerate(_lines_of(data), 1):
            if line:
                self._read_line(number, line)
        self._read_lights()
        self._read_current()
        self._read_pins()

    def _read_line(self, number: int, line: bytes) -> None:
        key, equals, value = split_line(line)
        name, fault = key[len(PREFIX) :], 0
        if equals and key == PREFIX + name and name in _KEYS:
            problem = f"{key} is set twice; using this one" if name in self.values else ""
            if value.count('"') % 2 or value.count("'") % 2:
                problem = f"{key} has an unclosed quote"
            self.values[name] = value.strip("\"' \t")
        elif _is_meant_for_us(key):
            problem = 'expected KEY = "value"'
            if equals:
                problem = f"unknown key {key}; use {PREFIX} and one of {' '.join(_KEYS)}"
            if any(sign in key + " " for sign in _SIGNS_OF_CURRENT):
                problem, fault = problem + "; it may be meant to limit the current", BAD_CURRENT
        else:
            return  # The file is shared with CircuitPython's own keys.
        is_first_fault = fault and not self.settings.fault
        if is_first_fault or (problem and len(self.settings.warnings) < _MOST_LINE_WARNINGS):
            self._warn(f"settings.toml line {number}: {problem}", fault)

    def _read_lights(self) -> None:
        settings = self.settings
        settings.brightness = self._number("BRIGHTNESS", settings.brightness, 1, 100)
        settings.least_level = self._number("LEAST_LEVEL", settings.least_level, 1, 10)
        # With at most a corner after it, this size is the Waveshare Pico-RGB-LED.
        words = _layout_words(self.values.get("LAYOUT", "")).replace("-", " ").split()
        if [word for word in words if word not in _WORDS[:4]] == ["16x10"]:
            settings.pixel_order = "RGB"
        order = self.values.get("PIXEL_ORDER", settings.pixel_order)
        if sorted(order[:3]) == list("BGR") and order[3:] in ("", "W"):
            settings.pixel_order = order
        else:
            allowed = "R, G and B in any order, such as GRB, RGB or GRBW"
            self._reject("PIXEL_ORDER", f"{allowed}; using {settings.pixel_order}")
        if "LAYOUT" in self.values:
            try:
                settings.layout = parse_layout(self.values["LAYOUT"])
            except ValueError as error:
                self._reject("LAYOUT", str(error), _BAD_LAYOUT)
        if settings.layout.slots < 4:
            self._reject("LAYOUT", "a width of 8 or more to show the classic game's four pegs")
        if self.values.get("SLEEP_MINUTES") == "NEVER":
            settings.sleep_minutes = 0
        else:
            settings.sleep_minutes = self._number("SLEEP_MINUTES", settings.sleep_minutes, 1, 240)

    def _read_current(self) -> None:
        """A default might allow more current than was meant, so any mistake here is a fault."""
        settings, layout = self.settings, self.settings.layout
        limit = self._number("MAX_MILLIAMPS", settings.max_milliamps, 0, 20000, BAD_CURRENT)
        channel = self._number("CHANNEL_MILLIAMPS", settings.channel_milliamps, 1, 100, BAD_CURRENT)
        settings.max_milliamps, settings.channel_milliamps = limit, channel
        # Colours are clear if each light can have 11/400 of a channel's full current.
        dark = layout.dark_milliamps
        enough = dark + layout.columns * layout.height * channel * 11 // 400
        if limit < enough or limit <= dark:
            self.values["MAX_MILLIAMPS"] = str(limit)
            allowed = f"{enough} or more for clear colours; the Pico and dark pixels draw {dark}"
            self._reject("MAX_MILLIAMPS", allowed, BAD_CURRENT if limit <= dark else 0)

    def _read_pins(self) -> None:
        settings = self.settings
        settings.pixel_pin = self._pin("PIXEL_PIN", settings.pixel_pin)
        if self._is_given("KEYPAD_ROWS") or self._is_given("KEYPAD_COLUMNS"):
            self._read_keypad()
        else:
            self._read_buttons()
        self.values.setdefault("PIEZO_PIN", settings.piezo_pin or "")
        settings.piezo_pin = self._pin("PIEZO_PIN") if self._is_given("PIEZO_PIN") else None
        if self._is_given("POWER_PIN"):
            # This pin is driven low even after a fault, so it is kept only if it is beyond doubt.
            known = len(settings.warnings)
            pin = self._pin("POWER_PIN")
            settings.power_pin = pin if len(settings.warnings) == known else None
        if self._lacking and self.pins and "GP0" not in self.pins:
            self._warn("this board's pins are " + " ".join(sorted(self.pins)))

    def _read_buttons(self) -> None:
        settings = self.settings
        rail = self.values.get("BUTTONS_TO", "GND").replace(" ", "")
        settings.buttons_to_3v3 = rail in ("3V3", "3.3V")
        if not (settings.buttons_to_3v3 or rail in ("GND", "GROUND")):
            self._reject("BUTTONS_TO", "GND or 3V3, since 5 V would harm the pins; using GND")
        settings.control_pins = tuple(
            "" if self.values.get(key) == "NONE" and key != "ENTER_PIN" else self._pin(key, pin)
            for key, pin in zip(_CONTROLS, settings.control_pins)
        )
        given = self._pin_list("COLOUR_PINS", 10) if "COLOUR_PINS" in self.values else ()
        pins = given or settings.colour_pins + _EXTRA_COLOUR_PINS
        count = self._number("COLOUR_BUTTONS", len(given or settings.colour_pins), 2, len(pins))
        settings.colour_pins = tuple(self._claim("COLOUR_PINS", pin) for pin in pins[:count])

    def _read_keypad(self) -> None:
        settings = self.settings
        rows, columns = (
            tuple(self._claim(key, pin) for pin in self._pin_list(key, _MOST_KEYPAD_PINS))
            for key in ("KEYPAD_ROWS", "KEYPAD_COLUMNS")
        )
        if not (rows and columns):
            return
        words = self.values.setdefault("KEYPAD_KEYS", _USUAL_KEYPAD).replace(",", " ").split()
        keys = "".join(words)
        colours = _COLOUR_KEYS[: sum(key in keys for key in _COLOUR_KEYS)]
        if not (
            len(keys) == len(rows) * len(columns)
            and len(words) in (1, len(rows), len(keys))
            and all(len(word) == len(words[0]) for word in words)
            and len(colours) >= 2
            and all(
                key in _SPARE_KEYS or (key in colours + _CONTROL_KEYS and keys.count(key) == 1)
                for key in keys
            )
        ):
            allowed = (
                f"{len(rows)} words of {len(columns)} keys, in quotes: colours from 1 up, # for "
                "Enter, * for Back, A for Menu and B for Hint, once each, and . for a spare key"
            )
            self._reject("KEYPAD_KEYS", allowed, _BAD_PINS)
            return
        if not all(key in keys for key in _CONTROL_KEYS):
            self._reject("KEYPAD_KEYS", "all of #, *, A and B, to have Enter, Back, Menu and Hint")
        count = self._number("COLOUR_BUTTONS", len(colours), 2, len(colours))
        settings.keypad_joins = [f"{row}+{column}" for row in rows for column in columns]
        joins = dict(zip(keys, settings.keypad_joins))
        settings.keypad_rows, settings.keypad_columns, settings.keypad_keys = rows, columns, keys
        settings.colour_pins = tuple(joins[key] for key in colours[:count])
        settings.control_pins = tuple(joins.get(key, "") for key in _CONTROL_KEYS)

    def _is_given(self, key: str) -> bool:
        return self.values.get(key, "") not in ("", "NONE")

    def _pin_list(self, key: str, most: int) -> tuple[str, ...]:
        text = self.values.setdefault(key, "")
        for mark in ",;[]\"'":  # A TOML array will do as well.
            text = text.replace(mark, " ")
        pins = tuple(text.split())
        if 2 <= len(pins) <= most:
            return pins
        self._reject(key, f"2 to {most} pins in one string", _BAD_PINS)
        return ()

    def _pin(self, key: str, default: str = "") -> str:
        return self._claim(key, self.values.get(key, default))

    def _claim(self, key: str, text: str) -> str:
        digits = text[2:] if text.startswith("GP") else text
        name = f"GP{int(digits)}" if digits.isdigit() else text
        # Pins are compared, not names, because one pin can have several: A0 is GP26 on a Pico.
        pin = name if self.pins is None else self.pins.get(name)
        if pin is None:
            if key not in self._lacking:
                self._lacking.append(key)
                self.values.setdefault(key, text)
                self._reject(key, self._pins_allowed(name), _BAD_PINS)
            return name
        for other_pin, other_key in self._claims:
            if other_pin == pin:
                users = f"{PREFIX}{other_key} and {PREFIX}{key}"
                self._warn(f"{name} is used twice, by {users}; give each its own pin", _BAD_PINS)
                break
        self._claims.append((pin, key))
        return name

    def _pins_allowed(self, name: str) -> str:
        allowed = f"a pin that this board has, not '{name[:_MOST_QUOTED]}'"
        if self.pins and "GP0" in self.pins:
            allowed += "; a Pico has GP0 to GP22 or GP26 to GP28"
        return allowed

    def _number(self, key: str, default: int, low: int, high: int, fault: int = 0) -> int:
        if key not in self.values:
            return default
        text = self.values[key].replace("_", "").lstrip("+")
        unit = "MA" if key.endswith("MILLIAMPS") else "%" if key == "BRIGHTNESS" else ""
        if unit and text.endswith(unit):
            text = text[: -len(unit)].strip()
        whole, _, fraction = text.partition(".")
        # 300.0 is plain, but 1.000 may be a thousand.
        if whole.isdigit() and fraction in ("", "0", "00") and low <= int(whole) <= high:
            return int(whole)
        outcome = "" if fault else f"; using {default}"
        never = ", or never" * (key == "SLEEP_MINUTES")
        self._reject(key, f"a whole number from {low} to {high}{never}{outcome}", fault)
        return default

    def _reject(self, key: str, allowed: str, fault: int = 0) -> None:
        self._warn(f"{PREFIX}{key} is '{self.values[key][:_MOST_QUOTED]}': use {allowed}", fault)

    def _warn(self, warning: str, fault: int = 0) -> None:
        # It may quote the file, whose control characters must not reach a terminal.
        self.settings.warnings.append("".join([max(letter, " ") for letter in warning]))
        self.settings.fault = self.settings.fault or fault


def parse_layout(text: str) -> Layout:
    """Reads `WIDTHxHEIGHT [CORNER] [rows|columns] [serpentine|straight] [tiles=AxB] [tiles-*]`."""
    words: list[str] = []
    chain: list[str] = []
    for word in _layout_words(text).split():
        parts = word.replace("-", " ").split()
        if word.startswith("tiles-") and "x" not in word:
            chain += parts[1:]
        else:
            words += parts
    size = words.pop(0) if words else ""
    width, height = (int(size), 1) if size.isdigit() else _size(size)
    if min(width, height) == 1:
        raise ValueError("a grid of LEDs. " + how_to_cut(width * height))
    across = down = 1
    if "tiles" in words[:-1]:
        across, down = _size(words.pop(words.index("tiles") + 1))
        words.remove("tiles")
    if not (
        5 <= width <= 32
        and 4 <= height <= 32
        and across * down > bool(chain)
        and width % across == height % down == 0
        and _is_wiring(words)
        and _is_wiring(chain)
    ):
        raise ValueError(
            "WIDTHxHEIGHT from 5x4 to 32x32, then a corner such as top-left, rows or columns, "
            "serpentine or straight, tiles=AxB for equal panels that make up that size, and "
            "words such as tiles-serpentine for how those are chained"
        )
    return Layout(width, height, " ".join(words), (across, down), " ".join(chain))


def how_to_cut(count: int) -> str:
    """Advice for someone with one strip. Eight LEDs hold four pegs and their score."""
    if count < 8 * 4:
        return "The classic game needs 32, as 4 rows of 8"
    width = 11 if count >= 11 * 12 else 8
    rows = min(12, count // width)
    return (
        f"Cut {rows} rows of {width} from the strip, and lay them in a zigzag from the top left. "
        f"Join each row's end to the next row's start. That layout is \"{width}x{rows}\""
    )


def _layout_words(text: str) -> str:
    text = text.lower().replace("zigzag", "serpentine").replace("progressive", "straight")
    return text.replace("=", " ").replace(",", " ")


def _is_wiring(words: list[str]) -> bool:
    is_torn = any(_WORDS[n] in words and _WORDS[n + 1] in words for n in (0, 2, 4, 6))
    return all(word in _WORDS for word in words) and not is_torn


def _size(text: str) -> tuple[int, int]:
    across, _, down = text.partition("x")
    return (int(across), int(down)) if across.isdigit() and down.isdigit() else (0, 0)
