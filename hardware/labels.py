"""Make a PDF of the face's labels, at true size for any panel."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from host_sim.face.panel import Panel
from mastermind.config.layout import Layout
from mastermind.config.reader import parse_layout

LEAST_PITCH, GREATEST_PITCH = 3, 100


def _layout(text: str) -> Layout:
    try:
        return parse_layout(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"give {error}") from None


def _pitch(text: str) -> float:
    try:
        if LEAST_PITCH <= float(text) <= GREATEST_PITCH:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"give {LEAST_PITCH} to {GREATEST_PITCH}, in millimetres")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m hardware.labels", description=__doc__)
    parser.add_argument(
        "--layout", type=_layout, required=True, help="as in MASTERMIND_LAYOUT, such as 8x8"
    )
    parser.add_argument(
        "--pitch", type=_pitch, required=True, help="millimetres from one LED's centre to the next"
    )
    parser.add_argument("--row-pitch", type=_pitch, help="the same between rows, if it differs")
    parser.add_argument("out", type=Path, help="the PDF to write")
    options = parser.parse_args(arguments)

    try:
        from hardware.drawings import pdf, strips
    except ModuleNotFoundError as missing:
        raise SystemExit(f"{missing.name} is missing: install the extra .[hardware]") from None

    layout = options.layout
    lights = Panel(layout, options.pitch, options.row_pitch or options.pitch)
    advice = [
        "Cut the outlines. Lay Left beside the lights, level with the panel's top edge.",
        "Lay Below with its 1 under the bottom left light. Parts of Left go end to end.",
    ]
    if layout.columns < layout.width:
        first, last = layout.margin + 1, layout.margin + layout.columns
        advice.append(f"The game lights columns {first} to {last}. The strips may cover the rest.")
    document = pdf.document()
    title = f"Labels for {layout.width}x{layout.height} LEDs, {options.pitch:g} mm apart"
    strips.place(document, strips.for_panel(lights), title, *advice)
    try:
        pdf.save(document, options.out)
    except OSError as error:
        raise SystemExit(f"Cannot write {options.out}: {error.strerror}") from None
    print(f"Wrote {options.out}. Print it at actual size.")


if __name__ == "__main__":
    main()
