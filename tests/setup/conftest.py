import pytest

from host_sim.setup.command import setup
from tests.drive.conftest import data_folder, no_waiting_for_the_disk  # noqa: F401
from tests.drive.drives import new_board
from tests.port.conftest import plug_in  # noqa: F401
from tests.setup.drawer import Built, Owner


class Bench:
    """It notes every pin that is driven, and each frame, while the questions are being asked."""

    def __init__(self, cable, drive, parts):
        self.cable, self.drive, self.pico = cable, drive, cable.pico
        self.file = drive / "settings.toml"
        self.built = Built(parts, self.pico, drive)
        self.driven, self.frames, self._probing_since = set(), [], None
        self.pico.on_text.append(self._hear)
        self.pico.pins.on_drive.append(self._note_pin)
        self.pico.on_frame.append(lambda data: self._is_watching and self.frames.append(data))

    @property
    def _is_watching(self):
        return self._probing_since == self.pico.drive.starts

    def _hear(self, text):
        if "probing" in text:
            self._probing_since = self.pico.drive.starts

    def _note_pin(self, pin):
        if self._is_watching and pin in self.pico.pins.outputs and pin != "LED":
            self.driven.add(pin)

    def set_up(self, *slips):
        self.owner = Owner(self.built, slips)
        setup(self.drive, self.cable.name, self.owner)
        assert not self.owner.slips
        return self.owner.said

    def game_answers(self):
        """What the console says to a line for the game."""
        self.pico.run(200)
        self.cable.board.read()
        self.cable.play("score RGBY RGYB")
        return "score BBww" in self.cable.board.read()


@pytest.fixture
def bench(plug_in, tmp_path):  # noqa: F811
    def bench(parts, settings=b""):
        drive = new_board(tmp_path)
        (drive / "settings.toml").write_bytes(settings)
        return Bench(plug_in(settings=settings), drive, parts)

    return bench
