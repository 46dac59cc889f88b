import pytest

from host_sim.port import conversation, link
from tests.port.cable import Cable


@pytest.fixture
def plug_in(monkeypatch):
    """Makes the board that this process's commands will meet. Their clock is that board's."""
    cables = []

    def plug_in(**options):
        cable = Cable(**options)
        cables.append(cable)
        monkeypatch.setattr(link, "Serial", cable.serial)
        monkeypatch.setattr(link, "sleep", lambda seconds: cable.pico.run(int(seconds * 1000)))
        monkeypatch.setattr(conversation, "monotonic", lambda: cable.pico.now_ms / 1000)
        return cable

    yield plug_in
    for cable in cables:
        cable.close()
