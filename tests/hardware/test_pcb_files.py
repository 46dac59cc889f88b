"""The factory's files passed KiCad's checks, and describe the board that is here.

The other tests of the circuit board borrow this file's readers. None needs KiCad.
"""

import csv
import json
import math
import re
import zipfile
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest

from hardware.drawings.manifest import HARDWARE
from hardware.pcb import NAME
from hardware.pcb.sexpr import child, children, numbers, properties

FOLDER = HARDWARE / "pcb"
REMAKE = "remake the board with KiCad 9: python -m hardware.pcb (see hardware/pcb.md)"


class Pad(NamedTuple):
    pin: str
    at: tuple[float, float]
    net: str
    drill: float


class Placed(NamedTuple):
    fields: dict[str, str]
    angle: float
    pads: list[Pad]
    nets: dict[int, str]  # By pin.

    @property
    def middle(self):
        xs, ys = zip(*(pad.at for pad in self.pads), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


@cache
def board():
    """As nested lists of strings. sexpdata takes seconds over a file of this size."""
    text = (FOLDER / "kicad" / f"{NAME}.kicad_pcb").read_text("utf-8")
    open_nodes = [[]]
    for token in re.findall(r'[()]|"(?:[^"\\]|\\.)*"|[^\s()]+', text):
        if token == "(":
            open_nodes.append([])
        else:
            item = open_nodes.pop() if token == ")" else token.strip('"')
            open_nodes[-1].append(item)
    return open_nodes[0][0]


@cache
def corner():
    return numbers(child(board(), "setup"), "aux_axis_origin")


def from_corner(x, y, *_):
    """From KiCad's page to the factory's measure: the board's bottom left corner, with y up."""
    left, bottom = corner()
    return float(x) - left, bottom - float(y)


@cache
def placed():
    found = {}
    for footprint in children(board(), "footprint"):
        x, y, angle = [*numbers(footprint, "at"), 0][:3]
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        pads = []
        for pad in children(footprint, "pad"):
            across, down, *_ = numbers(pad, "at")
            at = from_corner(x + across * cos + down * sin, y - across * sin + down * cos)
            net = child(pad, "net")[2] if children(pad, "net") else ""
            drill = numbers(pad, "drill")[0] if children(pad, "drill") else 0
            pads.append(Pad(pad[1], at, net, drill))
        fields = properties(footprint)
        nets = {int(pad.pin): pad.net for pad in pads if pad.pin}
        found[fields["Reference"]] = Placed(fields, angle % 360, pads, nets)
    return found


def with_number(start):
    """The parts whose maker's number starts so."""
    return [part for part in placed().values() if part.fields.get("MPN", "").startswith(start)]


@cache
def zipped(ending):
    with zipfile.ZipFile(FOLDER / "factory" / "gerbers.zip") as archive:
        (name,) = [name for name in archive.namelist() if name.endswith(ending)]
        return archive.read(name).decode()


def plotted(ending, operation):
    """The points of a Gerber file's draws (D01) or flashes (D03)."""
    assert "%FSLAX46Y46*%" in zipped(ending)
    points = re.findall(rf"X(-?\d+)Y(-?\d+)(?:I-?\d+J-?\d+)?{operation}\*", zipped(ending))
    return [(int(x) / 1e6, int(y) / 1e6) for x, y in points]


def unmatched(points, others):
    xs, ys = np.array(others).T
    return [(x, y) for x, y in points if np.hypot(xs - x, ys - y).min() >= 0.002]


def table(name):
    return list(csv.DictReader((FOLDER / "factory" / name).read_text("utf-8").splitlines()))


def test_kicad_found_nothing_with_no_check_turned_down():
    erc, drc, project = (
        json.loads((FOLDER / "kicad" / name).read_bytes())
        for name in ("erc.json", "drc.json", f"{NAME}.kicad_pro")
    )
    assert [sheet["violations"] for sheet in erc["sheets"]] == [[]]
    assert drc["violations"] == drc["unconnected_items"] == drc["schematic_parity"] == []
    assert "warning" in erc["included_severities"]
    assert "warning" in drc["included_severities"]
    assert "rule_severities" not in json.dumps(project)


def test_the_back_is_one_ground_plane_that_no_track_cuts():
    assert {child(track, "layer")[1] for track in children(board(), "segment")} == {"F.Cu"}
    fills = [
        (child(zone, "net_name")[1], child(fill, "layer")[1])
        for zone in children(board(), "zone")
        for fill in children(zone, "filled_polygon")
    ]
    assert [net for net, layer in fills if layer == "B.Cu"] == ["GND"]
    assert fills.count(("LED_5V", "F.Cu")) == 1


def test_the_gerbers_have_every_pad_and_paste_only_on_surface_parts():
    pads = [pad for part in placed().values() for pad in part.pads if pad.pin]
    for layer in ("F_Cu.gtl", "F_Mask.gts"):
        assert not unmatched([pad.at for pad in pads], plotted(layer, "D03"))
    surface, paste = [pad.at for pad in pads if not pad.drill], plotted("F_Paste.gtp", "D03")
    assert len(paste) == len(surface)
    assert not unmatched(surface, paste)


def test_the_drill_files_have_every_hole():
    pads = [pad for part in placed().values() for pad in part.pads if pad.drill]
    vias = [from_corner(*numbers(via, "at")) for via in children(board(), "via")]
    for ending, holes in (
        ("-PTH.drl", [pad.at for pad in pads if pad.pin] + vias),
        ("-NPTH.drl", [pad.at for pad in pads if not pad.pin]),
    ):
        drilled = re.findall(r"^X([\d.]+)Y([\d.]+)", zipped(ending), re.M)
        assert len(drilled) == len(holes) > 0
        assert not unmatched(holes, [(float(x), float(y)) for x, y in drilled])


def test_the_factory_fits_everything_but_the_pico_and_the_buttons():
    listed = []
    for row in table("parts.csv"):
        references = row["Designator"].split(",")
        listed += references
        assert int(row["Quantity"]) == len(references)
        assert all(row.values())
        for reference in references:
            fields = placed()[reference].fields
            assert (row["Manufacturer"], row["MPN"]) == (fields["Manufacturer"], fields["MPN"])
    wired = [reference for reference, part in placed().items() if part.nets]
    assert sorted(listed) == sorted(name for name in wired if not re.fullmatch(r"U1|SW\d+", name))
    assert sorted(row["Designator"] for row in table("placement.csv")) == sorted(listed)


def test_the_placement_file_matches_the_board():
    for row in table("placement.csv"):
        part = placed()[row["Designator"]]
        at = [float(row[key].removesuffix("mm")) for key in ("Mid X", "Mid Y")]
        assert at == pytest.approx(part.middle, abs=0.002)
        assert (row["Layer"], float(row["Rotation"])) == ("Top", part.angle)


def test_the_guide_names_the_parts_and_the_size():
    guide = (FOLDER.parent / "pcb.md").read_text("utf-8")
    for reference in ("U1", "U2", "U3", "D1", "BZ1", "SW1"):
        assert placed()[reference].fields["MPN"] in guide
    xs, ys = zip(*plotted("Edge_Cuts.gm1", "D01"), strict=True)
    assert (min(xs), min(ys)) == (0, 0)
    assert f"{max(xs):g} \N{MULTIPLICATION SIGN} {max(ys):g} mm" in guide
