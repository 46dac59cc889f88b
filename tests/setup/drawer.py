"""A board made from a drawer of parts, and an owner who answers from what its LEDs show."""

import re
from dataclasses import dataclass, field

from host_sim.setup.person import Terminal

PINS = [f"GP{n}" for n in (*range(23), 26, 27, 28)]
KEYPAD = ("123A", "456B", "789C", "*0#D")
SYMBOLS = {"Enter": "#", "Back": "*", "Menu": "A", "Hint": "B", "colour 10": "0"}
COLOURS = {"R": "red", "G": "green", "B": "blue", "W": "white"}


def walk(width, height, from_right=False, from_bottom=False, by_columns=False, snakes=True):
    """A grid's places in the order that a chain meets them. It shares no code with Layout."""
    xs, ys = list(range(width)), list(range(height))
    xs, ys = xs[::-1] if from_right else xs, ys[::-1] if from_bottom else ys
    lines = [[(x, y) for y in ys] for x in xs] if by_columns else [[(x, y) for x in xs] for y in ys]
    return [at for n, line in enumerate(lines) for at in (line[::-1] if snakes and n % 2 else line)]


def tiled(panel, tiles):
    width, height = (max(each) + 1 for each in zip(*panel, strict=True))
    return [(across * width + x, down * height + y) for across, down in tiles for x, y in panel]


@dataclass
class Parts:
    chain: list = field(default_factory=lambda: walk(8, 8))
    order: str = "GRB"
    data: str = "GP0"
    power: str | None = None
    piezo: str = "none"
    # Each button's pin or two, by its symbol on a keypad.
    buttons: dict = field(default_factory=lambda: {"#": ("GP1",), "1": ("GP2",), "2": ("GP3",)})
    to_3v3: bool = False
    has_diodes: bool = False
    resistors: dict = field(default_factory=dict)
    latches: bool = False

    @property
    def size(self):
        return tuple(max(each) + 1 for each in zip(*self.chain, strict=True))


def random_parts(dice):
    def coins(count):
        return [dice.random() < 0.5 for _ in range(count)]

    panel, tiles = dice.choice(
        [((w, h), (1, 1)) for w, h in ((8, 7), (11, 12), (16, 10), (16, 16), (32, 8))]
        + [((8, 8), (2, 2)), ((8, 8), (1, 2)), ((4, 4), (3, 3)), ((5, 5), (3, 2))]
    )
    pins = dice.sample(PINS, len(PINS))
    parts = Parts(tiled(walk(*panel, *coins(4)), walk(*tiles, *coins(4))), data=pins.pop())
    parts.order = "".join(dice.sample("RGB", 3)) + dice.choice(["", "", "W"])
    parts.piezo, parts.latches = dice.choice(["none", pins.pop()]), dice.random() < 0.3
    parts.resistors = dice.choice([{}, {parts.data: 0}, {parts.data: 1}])
    if dice.random() < 0.25:
        parts.power = pins.pop()
        parts.resistors[parts.power] = 0
    kind = dice.choice(["GND", "3V3", "keypad"])
    if kind == "keypad":
        rows, columns = pins[:4], pins[4 : 4 + dice.choice([3, 4])]
        parts.buttons = {
            key: (column, row)
            for row, keys in zip(rows, KEYPAD, strict=True)
            for column, key in zip(columns, keys, strict=False)
            if key not in "CD"
        }
        parts.has_diodes = dice.random() < 0.4
        if dice.random() < 0.5:
            parts.buttons = {key: ends[::-1] for key, ends in parts.buttons.items()}
    else:
        keys = ["#", *"1234567890"[: dice.randint(6, 10)], *dice.sample("*AB", dice.randint(0, 3))]
        parts.buttons, parts.to_3v3 = {key: (pins.pop(),) for key in keys}, kind == "3V3"
        if (parts.to_3v3 and parts.latches) or dice.random() < 0.3:
            parts.resistors |= {pin: int(not parts.to_3v3) for (pin,) in parts.buttons.values()}
    return parts


class Built:
    """The parts, wired to a virtual Pico that reads its settings from a folder."""

    def __init__(self, parts, pico, folder):
        self.parts, self.pico = parts, pico
        self.bytes = bytearray(len(parts.chain) * len(parts.order))
        pico.pins.resistors, pico.pins.latches = parts.resistors, parts.latches
        pico.supply_pin = parts.power
        pico.on_frame.append(self._take_frame)
        pico.drive = _Drive(pico.drive, folder)

    def _take_frame(self, data):
        if self.pico.wire_pin == self.parts.data:
            self.bytes[: len(data)] = data[: len(self.bytes)]

    def lit(self):
        """The channels that are on, such as "R" or "GR", at each place that has any."""
        order, found = self.parts.order, {}
        for led, place in enumerate(self.parts.chain if self.pico.pixels_have_power else ()):
            levels = self.bytes[led * len(order) :][: len(order)]
            if any(levels):
                found[place] = "".join(sorted(c for c, on in zip(order, levels, strict=True) if on))
        return found

    def set_button(self, key, down):
        ends, pins = self.parts.buttons[key], self.pico.pins
        if len(ends) == 1:
            closed, item = pins.at_3v3 if self.parts.to_3v3 else pins.grounded, ends[0]
        elif self.parts.has_diodes:
            closed, item = pins.diodes, ends
        else:
            closed, item = pins.joined, frozenset(ends)
        (closed.add if down else closed.discard)(item)

    def press(self, key, ms=60):
        for down in (True, False):
            self.set_button(key, down)
            self.pico.run(ms)


class _Drive(dict):
    def __init__(self, files, folder):
        super().__init__(files)
        self._folder, self.starts = folder, 0

    def get(self, name):
        if name == "settings.toml":
            self.starts += 1
            path = self._folder / name
            return path.read_bytes() if path.exists() else None
        return super().get(name)


class Owner(Terminal):
    """`slips` are (part of a question, answer), each used once, in place of the true answer.

    An answer may be a function. For a button it is the symbol to press, or "" to skip.
    """

    def __init__(self, built, slips=()):
        self.built, self.slips = built, list(slips)
        self.said, self.questions = "", 0
        self._typed, self._down = None, ()

    def tell(self, *lines):
        self.said += "".join(line + "\n" for line in lines)
        for key in self._down:
            self.built.set_button(key, False)
        self._down = ()

    def prompt(self, text):
        self.said += text + " "
        self.questions += 1
        assert self.questions < 80, self.said
        slip = next((slip for slip in self.slips if slip[0] in text), None)
        if slip:
            self.slips.remove(slip)
        answer = self._true_answer(text) if slip is None else slip[1]
        answer = answer() if callable(answer) else answer
        if text.startswith("Press") and answer:
            self._down = answer
            for key in answer:
                self.built.set_button(key, True)
        else:
            self._typed = answer

    def line(self, seconds):
        line, self._typed = self._typed, None
        if line is None:
            self.built.pico.run(int(seconds * 1000))
        else:
            self.said += line + "\n"
        return line

    def _true_answer(self, question):
        parts, lit = self.built.parts, self.built.lit()
        if found := re.match(r"Press the button for (\w+(?: \d+)?)", question):
            key = SYMBOLS.get(found[1], found[1][-1])
            return key if key in parts.buttons else ""
        if "colour" in question:
            assert len(lit) <= 1
            return "".join(COLOURS[channel] for channel in lit.values()) or "nothing"
        if "Where is" in question:
            return "".join(f"{x + 1} {y + 1}" for x, y in lit) or "nothing"
        width, height = parts.size
        edge = {at for at in parts.chain if at[0] in (0, width - 1) or at[1] in (0, height - 1)}
        border = {(x, y): "R" if y == 0 else "G" if x == 0 else "B" for x, y in edge}
        wires = {pin for ends in parts.buttons.values() for pin in ends}
        answers = {
            "data wire": parts.data,
            "switches their power": parts.power or "none",
            "free of any wire": "yes",
            "How many LEDs": f"{width}x{height}",
            "Is the top red": "yes" if lit == border else "no",
            "a keypad?": "yes" if any(len(ends) > 1 for ends in parts.buttons.values()) else "no",
            "its wires": " ".join(sorted(wires)),
            "that you meant": "yes",
            "Try the buttons again": "no",
            "piezo": parts.piezo,
            "Write them": "yes",
        }
        (answer,) = (answer for words, answer in answers.items() if words in question)
        return answer
