"""Where the panels go: a warning above, the game or the board, and the window's tools below."""

from __future__ import annotations

from pygame import FRect

from host_sim.board_view.scene import Scene
from host_sim.canvas import FAINT_INK
from host_sim.game_view import guide as guides
from host_sim.game_view.guide import Action, Guide
from host_sim.lights import Rgb
from host_sim.play.window import game_panel, menu_panel, reasoning_panel
from host_sim.play.window.board_panel import BoardPanel
from host_sim.play.window.painter import CENTRE, LINE_HEIGHT
from host_sim.play.window.sheet import GAP, Sheet
from host_sim.play.window.view import BOARD, CONSOLE, REASONING

SIZE = (880, 680)  # Without the console.
MARGIN = 16
_TOOLS_HEIGHT = 28
_WARNING: Rgb = (176, 32, 32)
_WHITE: Rgb = (255, 255, 255)


def draw(sheet: Sheet, guide: Guide, board: BoardPanel, scene: Scene | None, box: FRect) -> None:
    """With a scene it is the board view."""
    tools = FRect(box.left, box.bottom - _TOOLS_HEIGHT, box.width, _TOOLS_HEIGHT)
    top = _warning(sheet, guide.warning, box)
    room = FRect(box.left, top, box.width, tools.top - 12 - top)
    column = FRect(room.centerx - game_panel.WIDTH / 2, top, game_panel.WIDTH, room.height)
    has_rows = not scene and guide.layout == guides.BOARD
    if scene:
        board.draw(sheet, scene, room)
    elif guide.layout == guides.MENU:
        menu_panel.draw(sheet, guide, room)
    elif has_rows and sheet.view.is_open[REASONING]:
        column.left = room.left
        game_panel.draw(sheet, guide, column)
        side = FRect(room.right - reasoning_panel.WIDTH, top, reasoning_panel.WIDTH, room.height)
        reasoning_panel.draw(sheet, guide, side)
    else:
        game_panel.draw(sheet, guide, column)
    _tools(sheet, tools, has_rows)
    sheet.text(tools.midleft, _keys(guide, bool(scene)), 13, FAINT_INK)
    game_panel.dragged_peg(sheet, guide)


def _warning(sheet: Sheet, warning: str, box: FRect) -> float:
    if not warning:
        return box.top
    height = len(sheet.wrap(warning, box.width - 24, 17, True)) * 17 * LINE_HEIGHT + 16
    banner = FRect(box.left, box.top, box.width, height)
    sheet.box(banner, _WARNING)
    sheet.paragraph(banner.inflate(-24, -16), warning, 17, _WHITE, True, CENTRE)
    return banner.bottom + GAP


def _tools(sheet: Sheet, box: FRect, has_rows: bool) -> None:
    is_open = sheet.view.is_open
    console = Action("Console", "", key=CONSOLE)
    console.is_on = is_open[CONSOLE]
    view = Action("Show the game" if is_open[BOARD] else "Show the board", "", key=BOARD)
    tools = [(view, 116), (console, 72)]
    if has_rows and not is_open[REASONING]:
        tools.insert(0, (Action("Reasoning", "", key=REASONING), 86))
    left = box.right + GAP - sum(width + GAP for _, width in tools)
    for action, width in tools:
        sheet.button(action, FRect(left, box.top, width, box.height), 14)
        left += width + GAP


def _keys(guide: Guide, is_board: bool) -> str:
    """What the keyboard and the mouse can do that no button says."""
    if is_board:
        tips = ["Keys: numbers, Enter, Backspace", "H: Hint", "Esc: Menu", "Shift+arrows: focus"]
    elif guide.layout == guides.MENU:
        tips = ["Up, Down, Enter: choose", "Left, Right: page or value", "Esc: back"]
    elif guide.palette:
        tips = ["Click, drag or type " + ("1, 2, 3" if guide.palette == "marks" else "a peg")]
        if any(action.command == "notes" for action in guide.actions):
            tips.append("Right-click: keep or cross out")
        tips.append("Shift+arrows: the buttons")
    else:
        tips = ["Arrows, Enter: choose a button"]
    return "   \u00b7   ".join(tips)
