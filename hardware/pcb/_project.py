"""Makes the KiCad project, and has KiCad check it."""

import json
from pathlib import Path

from hardware.pcb import NAME, _board, _kicad, _library, _schematic
from hardware.pcb.sexpr import parse

# Well inside what the cheapest two-layer services offer.
_RULES = {
    "min_clearance": 0.2,
    "min_track_width": 0.25,
    "min_connection": 0.2,
    "min_via_diameter": 0.6,
    "min_through_hole_diameter": 0.3,
    "min_hole_to_hole": 0.5,
    "min_copper_edge_clearance": 0.5,
    "min_text_height": 1.0,
    "min_text_thickness": 0.15,
}


def make(folder: Path, scratch: Path) -> None:
    folder.mkdir()
    settings = {
        "meta": {"filename": f"{NAME}.kicad_pro", "version": 3},
        "board": {"design_settings": {"meta": {"version": 2}, "rules": _RULES}},
    }
    (folder / f"{NAME}.kicad_pro").write_bytes(json.dumps(settings, indent=2).encode() + b"\n")
    _library.write_tables(folder, _schematic.SYMBOLS, _board.FOOTPRINTS)
    schematic, board = folder / f"{NAME}.kicad_sch", folder / f"{NAME}.kicad_pcb"
    _schematic.write(schematic)
    _kicad.cli("sch export netlist -o", scratch / "netlist", schematic)
    _board.write(board, parse((scratch / "netlist").read_text("utf-8")))
    _kicad.fill_planes(board)


def check(folder: Path) -> None:
    """Keep KiCad's reports beside the project, and stop at any finding, warnings included."""
    options = "--severity-all --format json -o"
    _kicad.cli(f"sch erc {options}", folder / "erc.json", folder / f"{NAME}.kicad_sch")
    _kicad.cli(
        f"pcb drc --schematic-parity --all-track-errors {options}",
        folder / "drc.json",
        folder / f"{NAME}.kicad_pcb",
    )
    erc, drc = (json.loads((folder / f"{name}.json").read_bytes()) for name in ("erc", "drc"))
    findings = [finding for sheet in erc["sheets"] for finding in sheet["violations"]]
    findings += drc["violations"] + drc["unconnected_items"] + drc["schematic_parity"]
    lines = [
        f"{finding['description']}: {'; '.join(item['description'] for item in finding['items'])}"
        for finding in findings
    ]
    if lines:
        raise SystemExit("\n".join(["KiCad finds fault with the design:", *lines]))
