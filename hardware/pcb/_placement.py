"""Where each component sits on the board. All are on the front."""

from typing import NamedTuple

from hardware.pcb import _circuit as circuit
from hardware.pcb import _geometry as face
from hardware.pcb import _library as library
from hardware.pcb._geometry import moved
from hardware.pcb.sexpr import children, numbers
from host_sim.face.labels import CONTROLS
from host_sim.face.lettering import Point


class Place(NamedTuple):
    at: Point  # Of the footprint's origin: the middle of a surface part, and pin 1 of the others.
    angle: int = 0


def _button(middle: Point, angle: int) -> Place:
    return Place(moved(middle, (-3.25, -2.25), angle), angle)


def _places() -> dict[str, Place]:
    found = {
        # The USB socket faces the right edge, and the header pins lift it clear of the board.
        "U1": Place((221.6, 163), 270),
        "U2": Place((180, 141), 180),
        "R1": Place((185, 141.825), 270),
        "R2": Place((175.5, 140.05), 180),
        "C1": Place((178.38, 143.6), 180),
        "U3": Place((216.2, 141), 90),
        "R3": Place((217.975, 146)),
        "R4": Place((216.2, 137), 90),
        "C2": Place((213.2, 144.6), 180),
        "C3": Place((219.2, 140.225), 90),
        "C4": Place((212.6, 139.8625), 180),
        "R5": Place((25, 179), 180),
        "BZ1": Place((14.5, 179), 180),
    }
    # Each button is turned so that its signal pins face the tracks from the Pico.
    for index in range(face.COLOURS):
        found[circuit.colour_switch(index)] = _button(face.colour_button(index), 0)
    for index in range(len(CONTROLS)):
        found[circuit.control_switch(index)] = _button(face.control_button(index), 180)
    for index, (column, row) in enumerate(face.chain()):
        # Unturned, an LED has its input on the right and its supply at the top right.
        at, angle = face.light(column, row), 0 if face.runs_left(row) else 180
        found[circuit.led(index)] = Place(at, angle)
        found[circuit.led_capacitor(index)] = Place(moved(at, (0, -2.1), angle), 180 - angle)
    return found


PLACES = _places()
# The assembly machine finds the board by these marks.
FIDUCIALS = ((35.0, 7.0), (face.WIDTH - 7, 7.0), (35.0, 160.0))


def middle(reference: str) -> Point:
    """The middle of a part's pads, which is where an assembly machine aims."""
    part = circuit.COMPONENTS[reference].part
    pins = {int(pad[1]) for pad in children(library.footprint(part.footprint), "pad") if pad[1]}
    xs, ys = zip(*(point for pin in pins for point in pads(reference, pin)), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def pads(reference: str, pin: int) -> list[Point]:
    """Where a pin's pads are, from left to right. A button has two for each pin."""
    at, angle = PLACES[reference]
    footprint = library.footprint(circuit.COMPONENTS[reference].part.footprint)
    offsets = [numbers(pad, "at") for pad in children(footprint, "pad") if pad[1] == str(pin)]
    return sorted(moved(at, (x, y), angle) for x, y, *_ in offsets)
