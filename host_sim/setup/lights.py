"""Finds the LEDs' pin, colour order and layout. The board itself bounds each frame's current."""

from __future__ import annotations

import re
from dataclasses import dataclass

from host_sim.port.conversation import Refused
from host_sim.setup.layouts import Layouts, Place
from host_sim.setup.person import AskAgain, Person
from host_sim.setup.pins import ask_output_pin
from host_sim.setup.probe import Probe
from mastermind.config.layout import Layout
from mastermind.config.reader import how_to_cut, parse_layout
from mastermind.config.settings import Settings

_ONE_LED = 60  # Of 255: plain to see, and not dazzling.
_WHOLE_FRAME = 500  # A sum of bytes, just under the board's limit.
_DARK = "nothing"
_MOST_MISFITS = 2  # In a row. After that, an earlier answer is more likely to be the wrong one.


@dataclass(frozen=True)
class Leds:
    pin: str
    power_pin: str
    order: str


def find_leds(person: Person, probe: Probe, old: Settings) -> Leds:
    person.tell("Name a pin as it is printed on the board. On a Pico, GP6 or just 6.")
    pin, power_pin = old.pixel_pin, old.power_pin or ""
    may_have_switch = bool(power_pin)
    while True:
        probe.power(None)
        probe.vouch([])
        pin = ask_output_pin(person, probe, "Which pin does the LEDs' data wire go to?", pin)
        try:
            if may_have_switch:
                question = "Which pin switches their power on? Most boards have none."
                power_pin = ask_output_pin(person, probe, question, power_pin, [pin], True)
                probe.power(power_pin)
            if order := _find_order(person, probe, pin):
                return Leds(pin, power_pin, order)
        except Refused as refusal:
            person.tell(f"  No light was sent, as {refusal}")
            continue
        person.tell(
            "  Check that the LEDs have 5 V and ground, and that the data wire goes to DIN and",
            "  not DOUT. The project's circuit board has its data on GP3, and a switch on GP1.",
        )
        may_have_switch = True


def _find_order(person: Person, probe: Probe, pin: str) -> str:
    """Lights one byte at a time, which means the same with three channels or four. "" if dark."""

    def colour_of(byte: int, question: str) -> str:
        probe.light(pin, {_ONE_LED: [byte]})
        return person.choose(question, "red", "green", "blue", "white", _DARK)[0].upper()

    while True:
        first = colour_of(0, "One LED should be lit. What colour is it?")
        if first == _DARK[0].upper():
            return ""
        second = colour_of(1, "What colour is it now?")
        rest = set("RGB") - {first, second}
        if len(rest) == 1:
            # The fourth byte is the first LED's white, or else it starts the second LED.
            fourth = colour_of(3, "And what colour is lit now?")
            if fourth in (first, "W"):
                return first + second + rest.pop() + "W" * (fourth == "W")
        person.tell("  Those colours fit no LED that the game knows. Here they are again.")


def find_layout(person: Person, probe: Probe, leds: Leds) -> str:
    person.tell("Lay the LEDs the way up that you will play. Several panels count as one.")
    while True:
        size = person.ask("How many LEDs are there across, and down? Such as 16x16:", _read_size)
        layouts = Layouts(*size)
        if _narrow_down(person, probe, leds, layouts, size):
            text, layout = layouts.best()
            probe.light(leds.pin, _border(layout, leds.order))
            person.tell("Only the outermost LEDs should now be lit, all the way round.")
            if person.agrees("Is the top red, the left side green, and the rest blue?"):
                probe.light(leds.pin, {})
                return text
        person.tell(
            "  An earlier answer may have been a slip, so the lights will start again.",
            "  Check the count too. Several panels must be alike, and all the same way up.",
            "  If the colours were wrong, press Ctrl-C and start again.",
        )


def _narrow_down(person: Person, probe: Probe, leds: Leds, layouts: Layouts, size: Place) -> bool:
    person.tell(
        'Say where each light is: a corner, such as "top left", or its column and then its row.',
        'Count from the top left, so "3 1" is the third LED of the top row.',
    )
    misfits = 0
    while misfits < _MOST_MISFITS:
        led = layouts.next_to_show()
        if led is None:
            return True
        probe.light(leds.pin, {_ONE_LED: [led * len(leds.order) + leds.order.index("G")]})
        question = "Where is the green light now?" if led else "Where is the green light?"
        place = person.ask(question, lambda text: _read_place(text, *size))
        misfits = 0 if place and layouts.narrow(led, place) else misfits + 1
        if misfits:
            person.tell(f"  With your earlier answers, that fits no {size[0]}x{size[1]} panel.")
    return False


def _border(layout: Layout, order: str) -> dict[int, list[int]]:
    right, bottom = layout.width - 1, layout.height - 1
    places = [
        layout.index(x, y) * len(order) + order.index("R" if y == 0 else "G" if x == 0 else "B")
        for x in range(layout.width)
        for y in range(layout.height)
        if x in (0, right) or y in (0, bottom)
    ]
    return {_WHOLE_FRAME // len(places): places}


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"[0-9]{1,6}", text)]


def _read_size(text: str) -> Place:
    numbers = _numbers(text)
    if len(numbers) not in (1, 2):
        raise AskAgain("Type two numbers, or for one straight strip its number of LEDs.")
    width, height = (*numbers, 1)[:2]
    if min(width, height) == 1:
        raise AskAgain(
            f"If that is one straight strip, unplug it. {how_to_cut(width * height)}. "
            "If it is a grid already, type both numbers."
        )
    try:
        parse_layout(f"{width}x{height}")
    except ValueError:
        raise AskAgain("The game needs 5 to 32 across, and 4 to 32 down.") from None
    return width, height


def _read_place(text: str, width: int, height: int) -> Place | None:
    """None if nothing is lit."""
    words, numbers = re.findall("[a-z]+", text), _numbers(text)
    if words and words[0] in (_DARK, "none", "nowhere"):
        return None
    xs = [x for word, x in (("left", 0), ("right", width - 1)) if word in words]
    ys = [y for word, y in (("top", 0), ("bottom", height - 1)) if word in words]
    if len(xs) == len(ys) == 1 and not numbers:
        return xs[0], ys[0]
    if len(numbers) != 2 or xs or ys:
        raise AskAgain(f'Type a corner, or a column and a row such as "3 1", or "{_DARK}".')
    column, row = reversed(numbers) if text.startswith("r") else numbers  # As in "row 1, column 3".
    if not (1 <= column <= width and 1 <= row <= height):
        raise AskAgain(f"The columns are 1 to {width}, and the rows are 1 to {height}.")
    return column - 1, row - 1
