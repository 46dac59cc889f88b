"""Tracks, vias and planes.

Every track is on the front, so the back is one unbroken ground plane. Around the lights the front
is the LEDs' supply, and elsewhere it is ground.
"""

import math
from itertools import pairwise
from typing import NamedTuple

from hardware.pcb import _circuit as circuit
from hardware.pcb import _geometry as face
from hardware.pcb._geometry import moved
from hardware.pcb._placement import PLACES, pads
from host_sim.face.labels import CONTROLS
from host_sim.face.lettering import Point

_SIGNAL, _SUPPLY = 0.25, 0.6  # Track widths.
_LANE = 0.5  # From one track of a bundle to the next.

# The lights, and an arm that reaches the level shifter and the load switch.
SUPPLY_PLANE: tuple[Point, ...] = (
    (face.LEFT - 6.5, face.TOP - 6.5),
    (face.RIGHT + 6.5, face.TOP - 6.5),
    (face.RIGHT + 6.5, 126),
    (217.5, 126),
    (217.5, 138.6),
    (215.7, 138.6),
    (215.7, 141),
    (180.4, 141),
    (180.4, 146.5),
    (face.LEFT - 6.5, 146.5),
)


class Track(NamedTuple):
    net: str
    start: Point
    end: Point
    width: float


def _pad(reference: str, pin: int) -> Point:
    return pads(reference, pin)[-1]


def _chamfered(points: list[Point]) -> list[Point]:
    """The same path, with each right angle cut off at 45 degrees."""
    path = points[:1]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        legs = [(x - corner[0], y - corner[1]) for x, y in (before, after)]
        lengths = [math.hypot(*leg) for leg in legs]
        if abs(legs[0][0] * legs[1][0] + legs[0][1] * legs[1][1]) > 1e-6:
            path.append(corner)
            continue
        cut = min(0.8, min(lengths) / 2)
        for (x, y), length in zip(legs, lengths, strict=True):
            path.append(moved(corner, (x * cut / length, y * cut / length)))
    return path + points[-1:]


class Copper:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self.ground_vias: list[Point] = []
        self._lights()
        self._buttons()
        self._load_switch()
        self._shifter()
        self._piezo()
        self._stitch()

    def _run(self, reference: str, pin: int, *through: Point, width: float = _SIGNAL) -> None:
        """Lay a track from a pin through some points."""
        net = circuit.COMPONENTS[reference].nets[pin]
        self._lay(net, [_pad(reference, pin), *through], width)

    def _lay(self, net: str, points: list[Point], width: float) -> None:
        path = _chamfered(points)
        self.tracks += [Track(net, *ends, width) for ends in pairwise(path) if ends[0] != ends[1]]

    def _ground(self, reference: str, pin: int, offset: Point, angle: int = 0) -> None:
        via = moved(_pad(reference, pin), offset, angle)
        self._run(reference, pin, via, width=0.35)
        self.ground_vias.append(via)

    def _lights(self) -> None:
        for index in range(circuit.LIGHTS):
            led = circuit.led(index)
            angle = PLACES[led].angle
            self._ground(led, 2, (0, 1.2), angle)
            self._ground(circuit.led_capacitor(index), 2, (-1, 0), angle)
            if index + 1 == circuit.LIGHTS:
                break
            start, end = _pad(led, 1), _pad(circuit.led(index + 1), 3)
            if (index + 1) % face.COLUMNS:
                rise = abs(end[1] - start[1])
                bend = moved(start, (-2, 0), angle)
                self._run(led, 1, bend, moved(bend, (-rise, rise), angle), end)
            else:
                self._run(led, 1, moved(start, (-2, 0), angle), moved(end, (-2, 0), angle), end)

    def _to_button(self, pin: int, lane: float, switch: str) -> None:
        left, right = pads(switch, 1)
        self._run("U1", pin, (_pad("U1", pin)[0], lane), (right[0], lane), right)
        self._run(switch, 1, left)

    def _buttons(self) -> None:
        """The farthest button takes the outermost lane, so no two tracks cross."""
        for index, pin in enumerate(circuit.COLOUR_PINS):
            self._to_button(pin, 147.7 + _LANE * index, circuit.colour_switch(index))
        for index, name in enumerate(CONTROLS):
            lane = 185.5 - _LANE * index
            self._to_button(circuit.CONTROL_PINS[name], lane, circuit.control_switch(index))

    def _load_switch(self) -> None:
        vbus, supply = _pad("U1", circuit.VBUS_PIN), _pad("U3", 1)
        x, pins_y = supply[0], _pad("U1", 1)[1]
        across = vbus[0] - x
        # The supply narrows to pass between two of the Pico's pins, on the side with no solder.
        self._run(
            "U1",
            circuit.VBUS_PIN,
            (vbus[0], 176),
            (x, 176 - across),
            (x, pins_y + 1.6),
            width=1.5,
        )
        self._lay(circuit.VBUS, [(x, pins_y + 1.6), (x, pins_y - 1.6)], 0.5)
        self._lay(circuit.VBUS, [(x, pins_y - 1.6), (x, 146)], 1.5)
        tee = x, _pad("C2", 1)[1]
        self._run("U3", 1, tee, (x, 146), width=_SUPPLY)
        self._run("C2", 1, tee, width=_SUPPLY)
        self._run("U3", 1, (x, _pad("C3", 1)[1]), _pad("C3", 1))
        self._run("U3", 4, (_pad("U3", 4)[0], _pad("C3", 2)[1]), _pad("C3", 2))
        self._run("U3", 5, _pad("R4", 1))
        self._run("U3", 6, _pad("C4", 1), width=_SUPPLY)
        on, pull = _pad("U1", circuit.POWER_PIN), _pad("R3", 1)
        jog = (on[0], 154), (pull[0], 154 - (on[0] - pull[0]))
        self._run("U1", circuit.POWER_PIN, *jog, pull, _pad("U3", 3))
        self._ground("U3", 2, (0, 1.5))
        self._ground("R3", 2, (0, 1.2))
        self._ground("C2", 2, (0, -1.2))
        self._ground("C4", 2, (-1.2, 0))

    def _shifter(self) -> None:
        x, pull = _pad("U1", circuit.DATA_PIN)[0], _pad("R1", 1)
        lane = (x, 146.6), (188, 146.6), (188, pull[1])
        self._run("U1", circuit.DATA_PIN, *lane, pull, _pad("U2", 2))
        self._run("U2", 4, _pad("R2", 1))
        self._run("U2", 5, _pad("C1", 1), width=0.35)
        y, first = _pad("R2", 2)[1], _pad(circuit.led(0), 3)
        around_screw = (173, y), (173, 145.4), (160, 145.4), (160, first[1])
        self._run("R2", 2, *around_screw, first)
        self._ground("U2", 1, (0, 1.2))
        self._ground("U2", 3, (0, -1.2))
        self._ground("R1", 2, (0, 1.2))
        self._ground("C1", 2, (-1, 0))

    def _piezo(self) -> None:
        x, end = _pad("U1", circuit.PIEZO_PIN)[0], _pad("R5", 1)
        self._run("U1", circuit.PIEZO_PIN, (x, 186), (29, 186), (29, end[1]), end)
        self._run("R5", 2, _pad("BZ1", 1))

    def _stitch(self) -> None:
        """Tie the front's ground to the back."""
        for row in range(0, face.ROWS - 2, 2):
            y = face.light(0, row + 0.5)[1] - 1.8
            self.ground_vias += [(x, y) for x in (4, 35, face.RIGHT + 12, face.WIDTH - 4)]
        self.ground_vias += [(face.light(column, 0)[0], 4) for column in (0.7, 5, 9.3)]
        self.ground_vias += [(x, 178) for x in (35, 60, 85, 162)]
        self.ground_vias += [(x, 187.3) for x in (35, 85, 135, 185)]
        self.ground_vias += [(x, 156) for x in (20, 162, 213.3)]
        self.ground_vias += [(200, 143.5), (190, 172), (205, 172), (20, 141)]
