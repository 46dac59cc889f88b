"""Pictures of the real face for the card, made by pressing the firmware's buttons."""

from __future__ import annotations

from host_sim.board import SimulatedBoard
from host_sim.board_view.scene import Scene, scene_of
from host_sim.card import wording


def scene_after(steps: wording.Scene) -> Scene:
    return scene_of(board_after(steps))


def board_after(steps: wording.Scene) -> SimulatedBoard:
    lines, buttons, wait_ms = steps
    board = SimulatedBoard(seed=1)
    board.settle()
    for line in lines:
        board.type(line)
    for button in buttons.split():
        board.press(button)
        board.settle()
    board.wait(wait_ms)
    return board
