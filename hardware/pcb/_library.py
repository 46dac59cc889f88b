"""Symbols and footprints from the libraries that come with KiCad."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from hardware.pcb.sexpr import Node, child, children, kind, node, parse

_SYMBOLS, _FOOTPRINTS = "KICAD9_SYMBOL_DIR", "KICAD9_FOOTPRINT_DIR"


def _read(variable: str, usual: str, name: str) -> str:
    path = Path(os.environ.get(variable, f"/usr/share/kicad/{usual}")) / name
    if not path.exists():
        raise SystemExit(f"{path} is missing. Install KiCad 9's {usual}, or set {variable}.")
    return path.read_text("utf-8")


@cache
def footprint(full_name: str) -> Node:
    library, name = full_name.split(":")
    return parse(_read(_FOOTPRINTS, "footprints", f"{library}.pretty/{name}.kicad_mod"))


@cache
def _symbols(library: str) -> dict[str, Node]:
    root = parse(_read(_SYMBOLS, "symbols", f"{library}.kicad_sym"))
    return {each[1]: each for each in children(root, "symbol")}


@cache
def symbol(full_name: str) -> Node:
    """A symbol as a schematic holds it: with the drawing of any symbol that it extends."""
    library, name = full_name.split(":")
    own = base = _symbols(library)[name]
    if children(own, "extends"):
        base = _symbols(library)[child(own, "extends")[1]]
    settings = [item for item in base[2:] if kind(item) not in ("property", "symbol")]
    units = [
        node("symbol", name + unit[1].removeprefix(base[1]), *unit[2:])
        for unit in children(base, "symbol")
    ]
    return node("symbol", full_name, *settings, *children(own, "property"), *units)


def write_tables(folder: Path, symbols: Iterable[str], footprints: Iterable[str]) -> None:
    """List the libraries in the project, so that it opens on a KiCad that was never set up."""
    for table, variable, ending, names in (
        ("sym", _SYMBOLS, "kicad_sym", symbols),
        ("fp", _FOOTPRINTS, "pretty", footprints),
    ):
        rows = "".join(
            f' (lib (name "{library}") (type "KiCad") (uri "${{{variable}}}/{library}.{ending}"))\n'
            for library in sorted({name.split(":")[0] for name in names})
        )
        (folder / f"{table}-lib-table").write_bytes(f"({table}_lib_table\n{rows})\n".encode())
