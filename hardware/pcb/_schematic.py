"""Draws the circuit on one sheet."""

from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from hardware.pcb import NAME
from hardware.pcb import _circuit as circuit
from hardware.pcb import _library as library
from hardware.pcb._geometry import COLUMNS, moved
from hardware.pcb.sexpr import child, children, dump, identified, identity, node, numbers, term
from host_sim.face.lettering import Point

_STEP = 2.54  # Positions in this file count these, which keeps every pin on KiCad's grid.
_SUPPLIES = {circuit.GND: "power:GND", circuit.VBUS: "power:VBUS", circuit.LED_5V: "power:+5V"}
SYMBOLS = sorted({*_SUPPLIES.values(), *(each.part.symbol for each in circuit.COMPONENTS.values())})

# Position, angle, and the offset of the reference. Pins whose short wires meet are drawn joined.
_PLACES: dict[str, tuple[Point, int, Point]] = {
    "U1": ((30, 32), 0, (5, -17)),
    "U3": ((30, 66), 0, (-2, -4.5)),
    "C2": ((10, 66.5), 0, (1, -0.5)),
    "C3": ((18, 63.5), 0, (1, -0.5)),
    "R3": ((22, 69.5), 0, (-3.5, -0.5)),
    "R4": ((44, 63.5), 180, (1, -0.5)),
    "C4": ((52, 66.5), 0, (1, -0.5)),
    "U2": ((28, 92), 0, (2, 2.5)),
    "R1": ((16, 94.5), 0, (1, -0.5)),
    "R2": ((41.5, 92), 90, (-1, -2.5)),
    "C1": ((54, 92), 0, (1, -0.5)),
    "R5": ((20, 146), 90, (-1, -2.5)),
    "BZ1": ((30, 147), 0, (2.5, -0.5)),
}
_NOTES = {
    (8, 10): "Pico",
    (8, 55): "Soft start. R3 keeps the LEDs off until the firmware raises LEDS_ON.",
    (8, 80): "Level shifter. It shares the LEDs' supply, so it cannot feed them in sleep.",
    (8, 106): "Buttons. The Pico supplies the pull-ups.",
    (8, 140): "Sound",
    (70, 7): "Lights, from the bottom right of the face. One capacitor stands beside each LED.",
}


def _mm(point: Point) -> Point:
    return round(point[0] * _STEP, 4), round(point[1] * _STEP, 4)


def _effects(justify: str = "left", hidden: bool = False, size: float = 1.27) -> str:
    side = f"(justify {justify})" if justify else ""
    return f"(effects (font (size {size} {size})) {side} {'(hide yes)' * hidden})"


class _Sheet:
    def __init__(self) -> None:
        self.items: list[str] = []
        # The loose end of each pin's wire, with its direction, by net and by the line it lies on.
        self._ends: dict[tuple[str, float], dict[Point, int]] = defaultdict(dict)
        self._supplies = 0

    def add(self, name: str, body: str) -> None:
        self.items.append(identified(name, body))

    def place(
        self, reference: str, at: Point, angle: int, caption: Point, reach: float = 1
    ) -> None:
        component = circuit.COMPONENTS[reference]
        name, at = component.part.symbol, _mm(at)
        fields = component.fields(reference) | {"Footprint": component.part.footprint}
        x, y = moved(at, _mm(caption))
        shown = {"Reference": (x, y), "Value": (x, round(y + 2, 4))}
        self._symbol(name, at, angle, fields, shown, "right" if angle else "left")
        pins = {}
        for unit in children(library.symbol(name), "symbol"):
            for pin in children(unit, "pin"):
                # A library has y up, and a pin's angle points into the symbol.
                x, y, inward = numbers(pin, "at")
                net = component.nets.get(int(child(pin, "number")[1]))
                pins[moved(at, (x, -y), angle)] = net, int(inward + angle + 180) % 360
        for start, (net, outward) in pins.items():
            if net is None:
                self.add("no_connect", term("at", *start))
            else:
                # An upward ground stands taller, to keep its name off the supply beside it.
                taller = 2 * (net == circuit.GND and outward == 90)
                end = moved(start, _mm((reach + taller, 0)), outward)
                self._wire(start, end)
                self._ends[net, end[1]][end] = outward

    def join(self) -> None:
        """Join neighbouring ends of a net that lie on one line, and name each run of them."""
        for (net, _), ends in self._ends.items():
            runs: list[list[Point]] = []
            for point in sorted(ends):
                if not runs or point[0] - runs[-1][-1][0] > 12 * _STEP:
                    runs.append([])
                runs[-1].append(point)
            for run in runs:
                for left, right in pairwise(run):
                    self._wire(left, right)
                for point in run[1:-1]:
                    self.add("junction", term("at", *point))
                # Ground is named at the far end, clear of the supply of the row below.
                named = run[-1 if net == circuit.GND else 0]
                self._name(net, named, ends[named], alone=len(run) == 1)
        self._ends.clear()

    def _wire(self, start: Point, end: Point) -> None:
        self.add("wire", term("pts", node("xy", *start), node("xy", *end)))

    def _name(self, net: str, at: Point, outward: int, alone: bool) -> None:
        if net not in _SUPPLIES:
            leftward = alone and outward == 180
            side = "right bottom" if leftward else "left bottom"
            self.add("label", f"{dump(net)} {term('at', *at, 180 * leftward)} {_effects(side)}")
            return
        self._supplies += 1
        down = outward == 270 or (net == circuit.GND and outward != 90)
        angle = 180 * (down != (net == circuit.GND))
        fields = {"Reference": f"#PWR{self._supplies:03}", "Value": net}
        shown = {"Value": moved(at, (0, 3.8 if down else -3.8))}
        self._symbol(_SUPPLIES[net], at, angle, fields, shown, "")
        if not alone and outward in (90, 270):
            self.add("junction", term("at", *at))

    def _symbol(
        self,
        name: str,
        at: Point,
        angle: int,
        fields: dict[str, str],
        shown: dict[str, Point],
        justify: str,
    ) -> None:
        reference = fields["Reference"]
        texts = " ".join(
            f"(property {dump(key)} {dump(value)} "
            f"{term('at', *shown.get(key, at), angle % 180)} "
            f"{_effects(justify, key not in shown)})"
            for key, value in fields.items()
        )
        self.items.append(
            f"(symbol (lib_id {dump(name)}) {term('at', *at, angle)} (unit 1) (in_bom yes) "
            f'(on_board yes) (uuid "{identity(reference)}") {texts} (instances (project "{NAME}" '
            f'(path "/{identity("sheet")}" (reference "{reference}") (unit 1)))))'
        )


def write(path: Path) -> None:
    sheet = _Sheet()
    for reference, (at, angle, caption) in _PLACES.items():
        sheet.place(reference, at, angle, caption)
    sheet.join()
    buttons = [name for name in circuit.COMPONENTS if name.startswith("SW")]
    for index, reference in enumerate(buttons):
        sheet.place(reference, (17 + index // 5 * 18, 112 + index % 5 * 5.5), 0, (-2, -2.8))
    sheet.join()
    for index in range(circuit.LIGHTS):
        row, column = divmod(index, COLUMNS)
        y = 15 + 11.5 * row
        sheet.place(circuit.led(index), (76 + 10 * column, y), 0, (0.5, -3.3))
        sheet.place(circuit.led_capacitor(index), (184 + 4 * column, y), 0, (0.3, -2.5), 2.5)
    sheet.join()
    for at, note in _NOTES.items():
        sheet.add("text", f"{dump(note)} {term('at', *_mm(at), 0)} {_effects(size=2)}")
    lines = [
        f'(kicad_sch (version 20250114) (generator "{NAME}") (uuid "{identity("sheet")}")',
        '(paper "A2") (title_block (title "Pico Mastermind"))',
        term("lib_symbols", *map(library.symbol, SYMBOLS)),
        *sheet.items,
        '(sheet_instances (path "/" (page "1"))))\n',
    ]
    path.write_bytes("\n".join(lines).encode())
