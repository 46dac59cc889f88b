"""The words on the strip build's case, placed as in `case/dimensions.scad`.

The case's y runs up and the lettering's runs down, so each y here has its sign changed.
"""

from dataclasses import replace

from hardware.drawings.openscad import Geometry
from host_sim.face import labels
from host_sim.face.frames import frame
from host_sim.face.lettering import Lettering, Text
from host_sim.face.panel import Panel
from mastermind.config.layout import Layout

SIZE = 5  # A stroke of bold type this size is about 0.65 mm, and a 0.4 mm nozzle can leave that.
_RIM, _FROM_CUT = 2.5, 1.8  # These keep the frames back from the case's edges and cuts.
_NUMBER_ROOM = 7


def lights(geometry: Geometry) -> Panel:
    layout = Layout(len(geometry["column_x"]), len(geometry["row_y"]))
    return Panel(layout, geometry["pitch"], geometry["pitch"])


def face(geometry: Geometry) -> Lettering:
    """Each margin has a frame on each of its two sections, so that no word is cut in half."""
    grid, menu = lights(geometry), labels.whole_menu()
    left = _RIM - geometry["left_margin"], -_NUMBER_ROOM
    right = grid.width + _RIM, grid.width + geometry["right_margin"] - _RIM
    cut = grid.layout.height // 2 * grid.row_pitch
    far = _RIM + 1 - geometry["end_margin"], cut - _FROM_CUT
    near = cut + _FROM_CUT, grid.height + geometry["end_margin"] - _RIM
    words = grid.row_numbers(-0.2, SIZE)
    for sections, (start, end), (top, bottom) in (
        (labels.GUIDE[:2], left, far),
        (labels.GUIDE[2:], left, near),
        (menu[:3], right, far),
        (menu[3:], right, near),
    ):
        words += frame(sections, (start, top, end, bottom), SIZE, all_bold=True).lettering
    return _onto_case(geometry, words) + headings(geometry)


def headings(geometry: Geometry) -> Lettering:
    texts = lights(geometry).headings(-0.35 * geometry["end_margin"], SIZE).texts
    return _onto_case(geometry, Lettering.of(replace(text, bold=True) for text in texts))


def panel(geometry: Geometry) -> Lettering:
    below = geometry["button_head"] / 2 + 0.8 * SIZE
    names = [*map(str, range(1, len(geometry["colour_row"]) + 1)), *labels.CONTROLS.values()]
    buttons = zip(geometry["colour_row"] + geometry["control_row"], names, strict=True)
    return Lettering.of(Text(x, below - y, name, SIZE) for (x, y), name in buttons)


def _onto_case(geometry: Geometry, words: Lettering) -> Lettering:
    half = geometry["pitch"] / 2
    return words.moved(geometry["column_x"][0] - half, -geometry["row_y"][0] - half)
