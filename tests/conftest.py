import gc
import importlib
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from mastermind.game import session
from mastermind.store import memory
from tests.effort import effort
from tests.player import Player

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# `heap.load` imports its modules afresh each time, and many tests start another Python. Where the
# environment turns off Python's cache of bytecode, each of those would compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Tests open thousands of memories with this process's copy of the firmware, which need not unload
# its modules each time. Every virtual Pico has a copy of its own, and still does.
memory.load = session.load = lambda name, *_: importlib.import_module(f"mastermind.{name}")

# Each power-on makes thousands of lasting objects, which the collector would keep going through.
gc.set_threshold(50_000)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=effort(100, 1000),
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def unplug_players():
    """Python never frees a Pico that is still running. Wider fixtures' Picos are left on."""
    earlier = len(Player.plugged_in)
    yield
    while len(Player.plugged_in) > earlier:
        Player.plugged_in.pop().power_off()


@pytest.fixture
def player():
    return Player()
