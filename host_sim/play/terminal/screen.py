"""Lays out the board, the guide and the console as lines of coloured text."""

from __future__ import annotations

import shutil
import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from blessed import Terminal

from host_sim.board_view.scene import Peg, Scene, Shape, ink_on
from host_sim.board_view.sprites import lit_colour
from host_sim.canvas import HOLE
from host_sim.play.front_end import FrontEnd

_CELL = 3
_LEAST_BOARD_WIDTH = 36
_LEAST_SIDE_WIDTH = 24
_KEY_PEGS = {Shape.EXACT: "#", Shape.MISPLACED: "o"}
_GRID_INK = (95, 102, 115)
_BELOW_BOARD = (
    "# right colour, right place",
    "o right colour, wrong place",
    "",
    "Esc Menu  H Hint  Backspace  Enter",
    "Letters are colours. Arrows edit.",
    "Space, then a button: hold it",
)


def screen_lines(
    terminal: Terminal, front: FrontEnd, status: str, typing: bool, shared: str
) -> list[str]:
    """As many as the terminal has rows. The board is in ASCII, which every terminal has."""
    live = front.inputs
    scene, board = live.reader.scene(), live.board
    width = max(_LEAST_BOARD_WIDTH, _CELL * (len(scene.rows[0]) + 1)) + 1
    columns, rows = shutil.get_terminal_size()  # Unlike blessed, it copes with a size of 0x0.
    height, side = rows - 1, columns - width - 2
    if height < len(scene.rows) + 1 or side < _LEAST_SIDE_WIDTH:
        need = f"{width + _LEAST_SIDE_WIDTH + 2}x{len(scene.rows) + 2}"
        return [f"Enlarge the terminal to {need}."[:columns]] + [""] * height
    left = [
        *_grid(terminal, scene),
        " " * _CELL + _buttons(terminal, scene, board.settings.colour_buttons),
        "",
        *(f" {line}" for line in _BELOW_BOARD),
        "",
        f" About {board.milliamps():.0f} of {board.settings.max_milliamps} mA",
    ]
    right = _beside_board(terminal, front, side, shared)[: height - 4]
    right.append(" console ".center(side, "-"))
    right += _console(list(live.transcript.lines), typing, side, height - len(right))
    pairs = zip_longest(left, right, fillvalue="")
    # Not terminal.ljust, which waits for the terminal to say how wide its characters are.
    lines = [a + " " * (width + 1 - len(terminal.strip_seqs(a))) + b for a, b in pairs]
    bar = terminal.reverse(f" {status}".ljust(columns - 1)[: columns - 1])
    return [*(lines + [""] * height)[:height], bar]


def _grid(terminal: Terminal, scene: Scene) -> list[str]:
    numbers = ["?", *range(1, len(scene.rows) - 1), ""]
    return [
        f"{label:>2} " + "".join(_cell(terminal, peg) for peg in row) + terminal.normal
        for label, row in zip(numbers, scene.rows, strict=True)
    ]


def _cell(terminal: Terminal, peg: Peg) -> str:
    colour = lit_colour(peg)
    if not peg.glow:
        text, ink, paper = " . ", _GRID_INK, HOLE
    elif peg.letter:
        text, ink, paper = f" {peg.letter} ", ink_on(colour), colour
    elif peg.shape in _KEY_PEGS:
        text, ink, paper = f" {_KEY_PEGS[peg.shape]} ", peg.rgb, HOLE
    else:
        text, ink, paper = "(*)", colour, HOLE
    return f"{terminal.color_rgb(*ink)}{terminal.on_color_rgb(*paper)}{text}"


def _buttons(terminal: Terminal, scene: Scene, count: int) -> str:
    return "".join(
        (terminal.reverse if str(n) in scene.pressed else str)(f"[{n % 10}]")
        for n in range(1, count + 1)
    )


def _beside_board(terminal: Terminal, front: FrontEnd, width: int, shared: str) -> list[str]:
    """The guide. In the menu, each entry is level with its row of lights."""
    guide = front.guide()
    entries = {
        e.number: f"{e.number} {e.label}" + f": {e.value}" * bool(e.value) for e in guide.entries
    }
    texts = [*guide.lines, guide.notice, *(f"{row}: {note}" for row, note in guide.notes)]
    texts += [guide.chart_title]
    texts += [f"{bar.label}: {bar.count}" + " (this game)" * bar.is_this_game for bar in guide.bars]
    texts += [guide.buttons.replace("**", ""), guide.standing, shared]
    lines = [terminal.bold(part) for part in textwrap.wrap(guide.heading, width)]
    lines += [entries.get(n + 1, "")[:width] for n in range(max(entries, default=0))]
    parts = (part for text in texts for part in text.splitlines())
    return lines + [line for part in parts for line in textwrap.wrap(part, width)]


def _console(lines: Sequence[str], typing: bool, width: int, height: int) -> list[str]:
    if typing:
        lines = [*lines[:-1], (lines[-1] or "> ") + "_"]
    rows = [
        row
        for line in lines[-height:]
        for row in textwrap.wrap(line, width, subsequent_indent="  ")
    ]
    return rows[-height:]
