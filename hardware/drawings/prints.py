"""The STLs: OpenSCAD's parts, engraved, cut into sections and laid on the bed."""

import tempfile
from pathlib import Path

import numpy as np
import trimesh
from manifold3d import Manifold, Mesh

from hardware.drawings import case_lettering, engraving, openscad
from host_sim.face.lettering import Lettering

_TALLER_THAN_ANY_PART = 200


def export_plain(folder: Path) -> None:
    for part in ("grid", "deck", "base"):
        _export(folder / "case", part)
    for part in ("tray", "grid", "box", "lid"):
        _export(folder / "keypad", part)


def export_lettered(folder: Path) -> None:
    geometry = openscad.read_geometry(folder / "case")
    _export(folder / "case", "face", case_lettering.face(geometry))
    _export(folder / "case", "panel", case_lettering.panel(geometry))


def load(path: Path) -> Manifold:
    mesh = trimesh.load_mesh(path)
    return Manifold(Mesh(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32)))


def save(solid: Manifold, path: Path) -> None:
    mesh = solid.to_mesh()
    trimesh.Trimesh(mesh.vert_properties, mesh.tri_verts, process=False).export(path)


def _export(case: Path, part: str, lettering: Lettering | None = None) -> None:
    geometry = openscad.read_geometry(case)
    with tempfile.TemporaryDirectory() as scratch:
        stl = Path(scratch) / "blank.stl"
        openscad.run(case / "case.scad", stl, f'-Dpart="{part}"', "--export-format=binstl")
        whole = load(stl)
    if lettering:
        top = geometry["height"]
        whole -= engraving.solid(lettering, top - geometry["engraving"], top + 1)
    sections = [section for section in geometry["sections"] if section[1] == part]
    regions = np.array([region for _, _, region, _ in sections])
    outside = (*regions[:, :2].min(axis=0), *regions[:, 2:].max(axis=0))
    for name, _, region, to_bed in sections:
        # Reach past the part's own edges, where a rounded figure could shave off a sliver.
        left, near, right, far = (
            side + outward * (side == edge)
            for side, edge, outward in zip(region, outside, (-1, -1, 1, 1), strict=True)
        )
        block = Manifold.cube((right - left, far - near, _TALLER_THAN_ANY_PART))
        piece = whole ^ block.translate((left, near, -1))
        save(piece.transform(to_bed[:3]).simplify(0.001), case / "stl" / f"{name}.stl")
