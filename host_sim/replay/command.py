"""`mastermind replay`."""

from __future__ import annotations

from pathlib import Path

from host_sim.board import SimulatedBoard
from host_sim.errors import UserError
from host_sim.files import read_file, write_file
from host_sim.replay.camera import Camera
from host_sim.replay.player import Player
from host_sim.replay.script import parse_script
from host_sim.simulator.nvm_file import NvmFile
from host_sim.simulator.serial_text import Printer, Replies
from host_sim.simulator.start import Options

_MOST_SCRIPT_BYTES = 16 * 1024 * 1024


def replay(path: Path, options: Options, out: Path | None) -> None:
    """Print the console as it goes and the board at the end, or with `out`, write a picture."""
    kind = out.suffix.lower() if out else ""
    if out and kind not in (".png", ".gif"):
        raise UserError(f"cannot tell what to write to {out}: end its name with .png or .gif")
    data = read_file(path, "a script", _MOST_SCRIPT_BYTES)
    try:
        script = parse_script(data)
    except UserError as error:
        raise UserError(f"{path} {error}") from None
    board = options.start(script.start).board()
    player = Player(board)
    player.check(script.steps)
    camera = Camera(board)
    if kind == ".gif":
        player.on_time.append(camera.shoot)
    elif not out:
        player.on_show.append(lambda: _print_board(board))
        printer = Printer()
        board.pico.on_text.append(Replies(printer.add_line).feed)
        player.on_time.append(printer.flush)
    with NvmFile(options.nvm, board) as memory:
        player.on_time.insert(0, memory.save)
        player.begin()
        for step in script.steps:
            player.do(step)
    if out:
        write_file(out, camera.gif() if kind == ".gif" else camera.png())
    else:
        _print_board(board)


def _print_board(board: SimulatedBoard) -> None:
    # Indented, as is every console line that is not a reply.
    for row in board.picture():
        print(f"  {row}")
    print(f"  {board.milliamps():.0f} mA")
