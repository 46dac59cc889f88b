"""A simulated board in a person's hands: real time, quick fingers, memory and a recording."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import date
from pathlib import Path

from host_sim.errors import UserError
from host_sim.files import write_file
from host_sim.game_view.sharing import todays_number
from host_sim.play.front_end import FOLLOW, SCREEN_SETTINGS, FrontEnd
from host_sim.play.input_queue import InputQueue
from host_sim.play.numbered_games import NumberedGames
from host_sim.play.storage import Storage
from host_sim.replay.player import Player
from host_sim.replay.recorder import Recorder
from host_sim.replay.script import Step
from host_sim.simulator.nvm_file import NvmFile
from host_sim.simulator.start import Options, Start

FRAME_S = 1 / 60
_LONGEST_LAP_MS = 100
_SLICE_MS = 4
_REASONING_S = 0.004


class Stopwatch:
    def __init__(self) -> None:
        self._then = time.monotonic_ns() // 1_000_000

    def lap_ms(self) -> int:
        """Time since the last lap. After a stall or a suspend, the rest is dropped."""
        then, self._then = self._then, time.monotonic_ns() // 1_000_000
        return min(self._then - then, _LONGEST_LAP_MS)


def reason(front: FrontEnd) -> None:
    """Give the reasoning its share of a frame, which is too short to hold up a press."""
    deadline = time.monotonic() + _REASONING_S
    while front.reasoner.work() and time.monotonic() < deadline:
        pass


class _Files(Storage):
    """Each text is a file beside the board's memory, if that has one."""

    def __init__(self, nvm: Path | None, warn: Callable[[str], None]) -> None:
        super().__init__()
        self._nvm, self._warn = nvm, warn

    def read(self, name: str) -> str:
        path = Path(f"{self._nvm}.{name}.json")
        if self._nvm and not super().read(name) and path.is_file():
            return path.read_text("utf-8", "replace")
        return super().read(name)

    def write(self, name: str, text: str) -> None:
        super().write(name, text)
        try:
            if self._nvm:
                write_file(Path(f"{self._nvm}.{name}.json"), text.encode())
        except UserError as error:
            self._warn(f" warning: {error}")


class LiveBoard(InputQueue, ExitStack):
    """Input is queued, and reaches the board in order as `advance` lets time pass."""

    def __init__(self, options: Options, record: Path | None = None, follow: bool = True) -> None:
        """With `follow` it is for a screen, whose board has room for any rules by default."""
        ExitStack.__init__(self)
        start = options.start(Start(SCREEN_SETTINGS * follow, seed=secrets.randbits(32)))
        self.board = start.board()
        super().__init__(self.board.pico, self._type_now, self._move_now)
        self._memory = self.enter_context(NvmFile(options.nvm, self.board, self._warn))
        self._recorder = Recorder(record, start) if record else None
        if self._recorder:
            self.callback(self._recorder.close)
        self._player = Player(self.board)
        self._player.begin()
        if follow:
            self._do(Step("type", data=FOLLOW.encode()))
            self.transcript.forget_follow()
        self.storage = _Files(options.nvm, self._warn)

    def front_end(self, copy: Callable[[str, str], None]) -> FrontEnd:
        games = NumberedGames(
            self.storage,
            lambda: bytes(self.pico.nvm.data),
            lambda: todays_number(*date.today().timetuple()[:3]),
        )
        return FrontEnd(self, self.board.settings, self.storage, games, copy)

    def _type_now(self, data: bytes) -> None:
        self._do(Step("send", data=data))

    def _move_now(self, name: str, down: bool) -> None:
        if name in self.board.buttons:
            self._do(Step("down" if down else "up", (name,)))

    def advance(self, ms: int, give_up_s: float = float("inf")) -> None:
        """Let time pass. A search runs slower than the clock, so `give_up_s` bounds the call."""
        deadline = time.monotonic() + give_up_s
        while ms > 0 and time.monotonic() <= deadline:
            self.act()
            # Input waits for one of the firmware's naps, which may be only a millisecond long.
            span = 1 if self.is_busy() else min(ms, _SLICE_MS)
            self._do(Step("wait", number=span))
            ms -= span
        self._memory.save()

    def _warn(self, line: str) -> None:
        """Show a line of the simulator's own wherever the board's console is shown."""
        for listener in self.board.pico.on_text:
            listener(f"\r\n{line}\r\n")

    def _do(self, step: Step) -> None:
        if self._recorder:
            self._recorder.add(step)  # First, so that a crash is in the script too.
        self._player.do(step)
