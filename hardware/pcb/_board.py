"""Writes the layout as a KiCad board, with the nets that KiCad read from the schematic."""

from copy import deepcopy
from pathlib import Path

from sexpdata import Symbol

from hardware.pcb import NAME
from hardware.pcb import _circuit as circuit
from hardware.pcb import _geometry as face
from hardware.pcb import _library as library
from hardware.pcb._copper import SUPPLY_PLANE, Copper
from hardware.pcb._geometry import moved
from hardware.pcb._placement import FIDUCIALS, PLACES, Place
from hardware.pcb._silkscreen import FEET, polygons
from hardware.pcb.sexpr import (
    Node,
    child,
    children,
    dump,
    identified,
    identity,
    kind,
    node,
    numbers,
    parse,
    term,
)
from host_sim.face.lettering import Point

# Where the board's top left corner is on KiCad's page.
ORIGIN = (50.0, 40.0)
_HOLE, _FIDUCIAL = "MountingHole:MountingHole_3.2mm_M3", "Fiducial:Fiducial_1mm_Mask2mm"
FOOTPRINTS = {_HOLE, _FIDUCIAL, *(each.part.footprint for each in circuit.COMPONENTS.values())}

_HEADER = f"""(kicad_pcb (version 20241229) (generator "{NAME}") (general (thickness 1.6))
(paper "A3") (title_block (title "Pico Mastermind") (rev "1"))
(layers (0 "F.Cu" signal) (2 "B.Cu" signal) (13 "F.Paste" user) (15 "B.Paste" user)
  (5 "F.SilkS" user) (7 "B.SilkS" user) (1 "F.Mask" user) (3 "B.Mask" user)
  (17 "Dwgs.User" user) (19 "Cmts.User" user) (25 "Edge.Cuts" user) (27 "Margin" user)
  (31 "F.CrtYd" user) (29 "B.CrtYd" user) (35 "F.Fab" user) (33 "B.Fab" user))
(setup
  (stackup
    (layer "F.SilkS" (type "Top Silk Screen") (color "White"))
    (layer "F.Paste" (type "Top Solder Paste"))
    (layer "F.Mask" (type "Top Solder Mask") (color "Black") (thickness 0.01))
    (layer "F.Cu" (type "copper") (thickness 0.035))
    (layer "dielectric 1" (type "core") (thickness 1.51) (material "FR4"))
    (layer "B.Cu" (type "copper") (thickness 0.035))
    (layer "B.Mask" (type "Bottom Solder Mask") (color "Black") (thickness 0.01))
    (layer "B.Paste" (type "Bottom Solder Paste"))
    (layer "B.SilkS" (type "Bottom Silk Screen") (color "White"))
    (copper_finish "HAL lead-free"))
  (pad_to_mask_clearance 0) (tenting front back)
  (aux_axis_origin {ORIGIN[0]} {ORIGIN[1] + face.HEIGHT}))"""


def _at(name: str, point: Point, *more: float) -> str:
    return term(name, *moved(ORIGIN, point), *more)


def _corners(points: tuple[Point, ...]) -> str:
    return f"(pts {' '.join(_at('xy', point) for point in points)})"


def _stroke(layer: str, width: float) -> str:
    return f'(stroke (width {width}) (type solid)) (layer "{layer}")'


class _Board:
    def __init__(self, netlist: Node) -> None:
        self.items: list[str] = []
        self._codes: dict[str, int] = {}  # By the circuit's name for the net.
        self._pad_nets: dict[tuple[str, str], Node] = {}
        for net in children(child(netlist, "nets"), "net"):
            code, name = int(child(net, "code")[1]), child(net, "name")[1]
            self.items.append(f"(net {code} {dump(name)})")
            self._codes[name.removeprefix("/")] = code
            for pad in children(net, "node"):
                self._pad_nets[child(pad, "ref")[1], child(pad, "pin")[1]] = node("net", code, name)
        for reference, component in circuit.COMPONENTS.items():
            for pin, net_name in component.nets.items():
                if self._pad_nets[reference, str(pin)][2].removeprefix("/") != net_name:
                    raise SystemExit(f"The schematic misses {net_name} at {reference} pin {pin}.")

    def add(self, name: str, body: str) -> None:
        self.items.append(identified(name, body))

    def footprint(self, name: str, place: Place, fields: dict[str, str]) -> None:
        reference = fields["Reference"]
        skipped = ("version", "generator", "generator_version", "property")
        body = [item for item in deepcopy(library.footprint(name))[2:] if kind(item) not in skipped]
        for index, item in enumerate(body):
            if kind(item) in ("pad", "fp_text"):
                # On a board these hold their angle to the page, and not to their footprint.
                x, y, *angle = numbers(item, "at")
                child(item, "at")[1:] = x, y, (sum(angle) + place.angle) % 360
            if kind(item) == "pad" and (reference, item[1]) in self._pad_nets:
                item.append(self._pad_nets[reference, item[1]])
            if kind(item) == "zone":
                for xy in children(child(child(item, "polygon"), "pts"), "xy"):
                    corner = moved(place.at, (float(xy[1]), float(xy[2])), place.angle)
                    xy[1:] = moved(ORIGIN, corner)
            if kind(item) in ("pad", "zone") or kind(item).startswith("fp_"):
                item[:] = [word for word in item if word not in children(item, "uuid")]
                item.append(node("uuid", identity(reference, index)))
        if reference in circuit.COMPONENTS:
            body.append(node("path", f"/{identity(reference)}"))
        else:
            child(body, "attr").append(Symbol("board_only"))
        # The references stay off the silkscreen, which is the game's face.
        body += [
            parse(
                f'(property {dump(key)} {dump(value)} (at 0 0 0) (layer "F.Fab") (hide yes) '
                f'(uuid "{identity(reference, key)}"))'
            )
            for key, value in (fields | {"Datasheet": "", "Description": ""}).items()
        ]
        self.items.append(
            f"(footprint {dump(name)} {_at('at', *place)} "
            f'(uuid "{identity("footprint", reference)}") {dump(body)[1:]}'
        )

    def parts(self) -> None:
        for reference, each in circuit.COMPONENTS.items():
            self.footprint(each.part.footprint, PLACES[reference], each.fields(reference))
        for prefix, name, points in (("H", _HOLE, face.SCREWS), ("FID", _FIDUCIAL, FIDUCIALS)):
            for number, at in enumerate(points, 1):
                fields = {"Reference": f"{prefix}{number}", "Value": name.split(":")[1]}
                self.footprint(name, Place(at), fields)

    def copper(self) -> None:
        copper, ground = Copper(), self._codes[circuit.GND]
        for net, start, end, width in copper.tracks:
            ends = f"{_at('start', start)} {_at('end', end)}"
            self.add("segment", f'{ends} (width {width}) (layer "F.Cu") (net {self._codes[net]})')
        for at in copper.ground_vias:
            size = '(size 0.6) (drill 0.3) (layers "F.Cu" "B.Cu")'
            self.add("via", f"{_at('at', at)} {size} (net {ground})")
        whole = (0, 0), (face.WIDTH, 0), (face.WIDTH, face.HEIGHT), (0, face.HEIGHT)
        self._plane(circuit.GND, "B.Cu", whole, priority=0)
        self._plane(circuit.GND, "F.Cu", whole, priority=0)
        self._plane(circuit.LED_5V, "F.Cu", SUPPLY_PLANE, priority=1)
        # A screw that bites through the solder mask must find no copper under it.
        for at in face.SCREWS:
            ring = tuple(moved(at, (3.6, 0), degrees) for degrees in range(0, 360, 15))
            self.add(
                "zone",
                '(net 0) (layers "F.Cu" "B.Cu") (keepout (tracks not_allowed) (vias not_allowed) '
                "(pads allowed) (copperpour not_allowed) (footprints allowed)) "
                f"(polygon {_corners(ring)})",
            )

    def _plane(self, net: str, layer: str, outline: tuple[Point, ...], priority: int) -> None:
        self.add(
            "zone",
            f'(net {self._codes[net]}) (net_name "{net}") (layer "{layer}") (priority {priority}) '
            "(connect_pads (clearance 0.25)) (min_thickness 0.25) "
            "(fill yes (thermal_gap 0.25) (thermal_bridge_width 0.35)) "
            f"(polygon {_corners(outline)})",
        )

    def edge(self) -> None:
        radius, stroke = face.CORNER_RADIUS, _stroke("Edge.Cuts", 0.1)
        right, bottom = face.WIDTH - radius, face.HEIGHT - radius
        centres = (right, radius), (radius, radius), (radius, bottom), (right, bottom)
        for turn, centre in enumerate(centres):
            start, mid, end = (moved(centre, (radius, 0), 90 * turn + a) for a in (0, 45, 90))
            onward = moved(centres[(turn + 1) % 4], (radius, 0), 90 * turn + 90)
            self.add(
                "gr_arc", f"{_at('start', start)} {_at('mid', mid)} {_at('end', end)} {stroke}"
            )
            self.add("gr_line", f"{_at('start', end)} {_at('end', onward)} {stroke}")

    def lettering(self) -> None:
        for points in polygons():
            self.add("gr_poly", f"{_corners(points)} (fill yes) {_stroke('F.SilkS', 0)}")
        for at in FEET:
            ring = f"{_at('center', at)} {_at('end', moved(at, (5, 0)))}"
            self.add("gr_circle", f"{ring} (fill no) {_stroke('B.SilkS', 0.15)}")


def write(path: Path, netlist: Node) -> None:
    board = _Board(netlist)
    board.parts()
    board.copper()
    board.edge()
    board.lettering()
    path.write_bytes("\n".join([_HEADER, '(net 0 "")', *board.items, ")\n"]).encode())
