"""The picture of the board shows its wire and its contacts, and nothing else."""

import pytest
from PIL import ImageChops

from host_sim.board_view.drawing import Face
from host_sim.board_view.scene import scene_of
from host_sim.simulator.start import Options


@pytest.fixture(scope="module", params=["strip", "keypad"])
def board(request):
    board = Options(seed=1, build=request.param).start().board()
    board.type("break RGBY")
    board.type("RBWW")
    board.wait(2000)
    return board


def test_a_light_has_the_colour_on_the_wire_and_no_letter(board):
    face = Face(board.settings)
    picture = face.draw(scene_of(board))
    for column, channel in ((0, 0), (1, 2)):
        x, y = map(round, face.geometry.centre(column, 1))
        for _, rgb in picture.crop((x - 5, y - 5, x + 5, y + 5)).getcolors():
            assert rgb[channel] > 200
            assert sum(rgb) - rgb[channel] < 240


@pytest.mark.parametrize("name", ["5", "enter"])
def test_only_the_button_that_is_down_looks_different(board, name):
    face, before = Face(board.settings), scene_of(board)
    board.set_button(name, True)
    after = scene_of(board)
    board.set_button(name, False)
    left, top, right, bottom = ImageChops.difference(face.draw(before), face.draw(after)).getbbox()
    assert face.geometry.target_at(((left + right) / 2, (top + bottom) / 2)) == ("button", name)
    assert max(right - left, bottom - top) < 66
