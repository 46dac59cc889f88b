"""Pictures of the real face for the card, made by pressing the firmware's buttons."""

from __future__ import annotations

from host_sim.board import SimulatedBoard
from host_sim.board_view.scene import Peg, Scene, SceneReader
from host_sim.card import wording


def scene_after(steps: wording.Scene) -> Scene:
    lines, buttons, wait_ms = steps
    board = SimulatedBoard(seed=1)
    reader = SceneReader(board)
    board.settle()
    for line in ("follow", *lines):
        board.type(line)
    for button in buttons.split():
        board.press(button)
        board.settle()
    board.wait(wait_ms)
    return as_built(reader.scene())


def as_built(scene: Scene) -> Scene:
    """A real board's lights are plain: they have no letters, diamonds or rings."""
    rows = (tuple(Peg(peg.rgb, peg.glow) for peg in row) for row in scene.rows)
    return Scene(tuple(rows), scene.report, scene.pressed)
