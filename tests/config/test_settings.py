"""Other people's hardware, checked on the wire."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim import bundle
from mastermind.config.reader import parse_layout
from mastermind.config.settings import Settings
from tests.builds import BUILDS
from tests.player import Player

KEYPAD = BUILDS["keypad"]
CLEAN = 'MASTERMIND_PIXEL_PIN = "GP2"\nMASTERMIND_BRIGHTNESS = 50\nMASTERMIND_LAYOUT = "16x10"\n'


def toml(**values):
    return "".join(f'MASTERMIND_{key} = "{value}"\n' for key, value in values.items()).encode()


def summary(settings):
    layout = settings.layout
    return {**vars(settings), "layout": [layout.index(x, 1) for x in range(layout.width)]}


def chain(width, height, corner, direction, path):
    """The (x, y) of each pixel, found by walking along the strip."""
    xs, ys = list(range(width)), list(range(height))
    xs, ys = xs[:: -1 if "right" in corner else 1], ys[:: -1 if "bottom" in corner else 1]
    lines = [[(x, y) for x in xs] for y in ys]
    if direction == "columns":
        lines = [list(column) for column in zip(*lines, strict=True)]
    return [
        p
        for n, line in enumerate(lines)
        for p in line[:: -1 if path == "serpentine" and n % 2 else 1]
    ]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.lower().encode(),
        CLEAN.replace('"', "").encode(),
        CLEAN.replace('"', "'").replace("50", '"50"').encode(),
        CLEAN.replace('"GP2"', "\u201cGP2\u201d").encode(),
        CLEAN.replace("GP2", "2").replace(" = ", "=").rstrip().encode(),
        CLEAN.replace("\n", " \t # café\n\n  ").encode(),
        b'CIRCUITPY_WIFI_SSID = "a#b"\n' + CLEAN.encode(),
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(data):
    clean = Settings(CLEAN.encode())
    assert (clean.pixel_pin, clean.brightness, clean.warnings) == ("GP2", 50, [])
    assert summary(Settings(data)) == summary(clean)


def test_the_shipped_file_shows_the_real_defaults():
    shipped = bundle.contents()["settings.toml"]
    assert summary(Settings(shipped.replace(b"# MASTERMIND", b"MASTERMIND"))) == summary(Settings())


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (toml(BRIGHTNESS="bright"), "BRIGHTNESS is 'BRIGHT': use a whole number from 1 to 100"),
        (toml(BRIGHTNESS=0.5), "from 1 to 100; using 100"),
        (toml(LEAST_LEVEL=0), "from 1 to 10; using 3"),
        (toml(MAX_MILLIAMPS=220), "or more for clear colours"),
        (toml(PIXEL_ORDER="RGG"), "GRB, RGB or GRBW"),
        (toml(COLOUR_BUTTONS=11), "from 2 to 10; using 8"),
        (b"\n" + toml(BRIGTNESS=5), "line 2: unknown key MASTERMIND_BRIGTNESS"),
        (b"MASTRMIND_LAYOUT = 1", "line 1: unknown key MASTRMIND_LAYOUT"),
        (b"BRIGHTNESS = 5", "line 1: unknown key BRIGHTNESS"),
        (b"MASTERMIND_BRIGHTNESS 5", "line 1: expected KEY"),
        (b'MASTERMIND_PIXEL_PIN = "GP6', "line 1: MASTERMIND_PIXEL_PIN has an unclosed quote"),
        (toml(BRIGHTNESS=90) * 2, "line 2: MASTERMIND_BRIGHTNESS is set twice"),
    ],
)
def test_a_harmless_mistake_is_named_and_the_board_runs(data, words):
    player = Player(data)
    assert words in player.start_up[0]
    assert player.enter("RGBY")[0].startswith("answer")
    assert any(player.pico.wire)


@pytest.mark.parametrize(
    ("data", "words", "code"),
    [
        (toml(PIXEL_PIN="GP25"), "GP0 to GP22 or GP26 to GP28", 2),
        (toml(HINT_PIN="D5"), "HINT_PIN is 'D5'", 2),
        (toml(MENU_PIN="gp8"), "GP8 is used twice", 2),
        (toml(COLOUR_PINS="GP1"), "2 to 10 pins", 2),
        (toml(LAYOUT="16x16 wavy"), "serpentine or straight", 3),
        (toml(LAYOUT="8x8 top bottom"), "a corner such as top-left", 3),
        (toml(MAX_MILLIAMPS=150), "dark pixels draw 182", 4),
        (toml(LAYOUT="32x32"), "dark pixels draw 1074", 4),
        (toml(MENU_PIN="A2"), "GP28 is used twice", 2),
        (toml(POWER_PIN="GP99"), "POWER_PIN is 'GP99'", 2),
        (toml(KEYPAD_ROWS="GP2 GP3"), "KEYPAD_COLUMNS is '': use 2 to 5 pins", 2),
        (KEYPAD + toml(PIXEL_PIN="GP2"), "GP2 is used twice", 2),
        (KEYPAD + toml(KEYPAD_KEYS="123 456 789 *0#"), "use 4 words of 4 keys", 2),
        (KEYPAD + toml(KEYPAD_KEYS="123A 456B 789C *O#D"), "use 4 words of 4 keys", 2),
        (KEYPAD + toml(KEYPAD_KEYS="123A 456B 788C *0#D"), "once each", 2),
        *[
            (toml(MAX_MILLIAMPS=text), "MAX_MILLIAMPS is", 4)
            for text in ("2A", "0.3", "", "-300", "3OO", "1,500", "1.000", "30000")
        ],
        *[(toml(CHANNEL_MILLIAMPS=text), "from 1 to 100", 4) for text in ("0", "sixty", "20.5")],
        (toml(MAX_MILIAMPS=300), "may be meant to limit the current", 4),
        (toml(MAX_MA=300), "may be meant to limit the current", 4),
        (toml(CHANEL_MILLIAMPS=60), "may be meant to limit the current", 4),
        (b"MAX_MILLIAMPS = 300", "unknown key MAX_MILLIAMPS", 4),
        (b"MASTERMIND_MAX_MILLIAMPS: 300", "expected KEY", 4),
        pytest.param(b"#" * (16 * 1024 + 1), "over the limit of 16384 bytes", 4, id="too large"),
    ],
)
def test_an_unsafe_mistake_blinks_its_code_and_leaves_only_the_console(data, words, code):
    player = Player(data)
    assert words in player.start_up[0]
    assert player.pico.pins.claimed == {"LED"}
    assert player.blinks() == code
    assert player.ask("break RGBY", "RGBY")[-1] == "won 1"


def test_other_pins_are_used():
    pins = toml(PIXEL_PIN="GP0", COLOUR_PINS="GP1,GP2,GP3", ENTER_PIN="GP27", PIEZO_PIN="none")
    player = Player(pins)
    assert player.pico.wire_pin == "GP0"
    assert player.pico.pins.claimed == {f"GP{n}" for n in (0, 1, 2, 3, 27, 17, 18, 19)}
    assert player.enter("RGBB")[0].startswith("answer")


CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
WIRINGS = [
    ("16x16", (16, 16, "top-left", "rows", "serpentine")),
    ("16x10", (16, 10, "top-left", "rows", "straight")),
    ("32x8", (32, 8, "top-left", "columns", "serpentine")),
    ("8x32", (8, 32, "top-left", "rows", "serpentine")),
    ("11x12", (11, 12, "top-left", "rows", "serpentine")),
    *[
        ("9x6 " + " ".join(words), (9, 6, *words))
        for words in product(CORNERS, ("rows", "columns"), ("serpentine", "straight"))
    ],
]


@pytest.mark.parametrize("order", ["GRB", "RGB", "GRBW"])
@pytest.mark.parametrize(("layout", "wiring"), WIRINGS)
def test_a_guess_lands_on_the_right_pixels_in_the_right_channels(layout, wiring, order):
    player = Player(toml(LAYOUT=layout, PIXEL_ORDER=order))
    assert not [line for line in player.start_up if "MASTERMIND" in line]
    player.ask("break RRRR")
    player.enter("RGBB")
    wire, size = player.pico.wire, len(order)
    assert len(wire) == wiring[0] * wiring[1] * size
    lit = {
        place: "".join(c for c, byte in zip(order, wire[n * size :], strict=False) if byte)
        for n, place in enumerate(chain(*wiring))
    }
    left = max(0, (wiring[0] - 13) // 2)
    assert [lit[left + x, 1] for x in range(4)] == list("RGBB")
    assert lit[left + parse_layout(layout).keys_at, 1] == "R"
    assert [lit[left + x, wiring[1] - 1] for x in range(3)] == list("RGB")


KEYS = """PIXEL_PIN PIEZO_PIN COLOUR_PINS COLOUR_BUTTONS PIXEL_ORDER LAYOUT BRIGHTNESS MAX_MILLIAMPS
POWER_PIN CHANNEL_MILLIAMPS LEAST_LEVEL KEYPAD_ROWS KEYPAD_COLUMNS KEYPAD_KEYS"""
VALUES = st.text("0123456789xGPRBW \"'=-,_", max_size=8) | st.integers(0, 30).map(str)


@given(st.dictionaries(st.sampled_from(KEYS.split()), VALUES, max_size=3), st.binary(max_size=40))
def test_any_file_boots_to_a_console(values, junk):
    assert Player(toml(**values) + junk).start_up[-1].startswith("ready")


@pytest.mark.parametrize("text", ['"300mA"', "300.0", "'300 ma'", "+300", '"300.00"', "3_00"])
def test_a_plain_current_limit_is_read(text):
    settings = Settings(f"MASTERMIND_MAX_MILLIAMPS = {text}".encode())
    assert (settings.max_milliamps, settings.warnings) == (300, [])


def test_a_fault_is_named_however_many_mistakes_come_first():
    settings = Settings(b"MASTERMIND_X = 1\n" * 20 + b"MASTERMIND_MAX_MA = 300")
    assert settings.fault == 4
    assert "line 21" in settings.warnings[-1]


@pytest.mark.parametrize(
    "line",
    [
        'MASTERMIND_KEYPAD_KEYS = "#0*D 789C 456B 123A" # upside down',
        "mastermind_keypad_keys=#0*d 789c 456b 123a # no quotes",
        "MASTERMIND_KEYPAD_KEYS = \u201c#0*D789C456B123A\u201d",
    ],
)
def test_the_hash_of_a_keypad_is_not_a_comment(line):
    settings = Settings(KEYPAD + line.encode())
    assert (settings.keypad_keys, settings.warnings) == ("#0*D789C456B123A", [])
    assert settings.control_pins[0] == "GP2+GP10"


@pytest.mark.parametrize("key", KEYS.split())
def test_five_thousand_digits_get_the_usual_warning(key):
    player = Player(KEYPAD * key.startswith("KEYPAD") + toml(**{key: "9" * 5000}))
    assert any(f"MASTERMIND_{key} is '999" in line and ": use " in line for line in player.start_up)


def test_a_file_is_read_up_to_its_limit():
    data = toml(BRIGHTNESS=50).ljust(16 * 1024, b"#")
    assert Player(data).start_up[0] == Player().start_up[0]
    assert Settings(data).brightness == 50
