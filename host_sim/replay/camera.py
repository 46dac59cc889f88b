"""Pictures of a board, on its own clock."""

from __future__ import annotations

import io
from collections.abc import Iterator

from PIL import Image

from host_sim.board import SimulatedBoard
from host_sim.board_view.drawing import Face
from host_sim.board_view.scene import Scene, scene_of
from host_sim.errors import UserError

_GIF_TICK_MS = 20  # Browsers slow down any frame that is shorter.
_LONGEST_FRAME_MS = 60_000
_MOST_GIF_FRAMES = 2000
_GIF_SCALE = 1
_PALETTE_SAMPLES = 12


class Camera:
    def __init__(self, board: SimulatedBoard) -> None:
        self._board = board
        self._shots: dict[int, Scene] = {}  # By the tick at which each appeared.

    def shoot(self) -> None:
        """Add a frame to the GIF, if anything has changed."""
        scene = scene_of(self._board)
        if scene != next(reversed(self._shots.values()), None):
            self._shots[self._tick()] = scene
        if len(self._shots) > _MOST_GIF_FRAMES:
            raise UserError(f"a GIF takes {_MOST_GIF_FRAMES} frames at most; shorten the script")

    def png(self) -> bytes:
        file = io.BytesIO()
        Face(self._board.settings).draw(scene_of(self._board)).save(file, "PNG", optimize=True)
        return file.getvalue()

    def gif(self) -> bytes:
        ticks = list(self._shots)
        durations = [
            min(_LONGEST_FRAME_MS, (end - start) * _GIF_TICK_MS)
            for start, end in zip(ticks, [*ticks[1:], self._tick() + 1], strict=True)
        ]
        frames, file = self._gif_frames(), io.BytesIO()
        next(frames).save(
            file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0
        )
        return file.getvalue()

    def _tick(self) -> int:
        return self._board.pico.now_ms // _GIF_TICK_MS

    def _gif_frames(self) -> Iterator[Image.Image]:
        """With one palette and no dither, a frame stores only the lights that changed."""
        face, scenes = Face(self._board.settings, _GIF_SCALE), list(self._shots.values())
        samples = [face.draw(s) for s in scenes[:: -1 - len(scenes) // _PALETTE_SAMPLES]]
        width, height = samples[0].size
        sheet = Image.new("RGB", (width, height * len(samples)))
        for n, sample in enumerate(samples):
            sheet.paste(sample, (0, n * height))
        palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
        for scene in scenes:
            yield face.draw(scene).quantize(palette=palette, dither=Image.Dither.NONE)
