"""Writes card.pdf and a picture of each side. Needs the `card` extra."""

import argparse
from pathlib import Path

import pypdfium2  # type: ignore[import-untyped]

from host_sim.card.page import card_pdf

_PNG_SCALE = 130 / 72


def write_card(folder: Path) -> None:
    pdf = card_pdf()
    (folder / "images").mkdir(parents=True, exist_ok=True)
    (folder / "card.pdf").write_bytes(pdf)
    for page, name in zip(pypdfium2.PdfDocument(pdf), ("card.png", "card-back.png"), strict=True):
        page.render(scale=_PNG_SCALE).to_pil().save(folder / "images" / name, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m host_sim.card", description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("docs"), help="default: docs")
    write_card(parser.parse_args().folder)
