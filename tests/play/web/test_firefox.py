"""One game in the computer's own Firefox. Playwright cannot drive that, so Marionette does."""

import json
import shutil
import socket
import subprocess
from contextlib import ExitStack

import pytest

from tests.programs import lacking

pytestmark = pytest.mark.browser
ENTER = "\ue007"


class Firefox:
    """Marionette is WebDriver over a socket: each message is its length, a colon, and JSON."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.do("NewSession")
        self.do("SetTimeouts", implicit=30_000)

    def do(self, command, **given):
        message = json.dumps([0, 1, "WebDriver:" + command, given])
        self._stream.write(f"{len(message)}:{message}".encode())
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error
        return result

    def find(self, selector, using="css selector"):
        """It waits for the element, and fails if none comes."""
        return self.do("FindElement", using=using, value=selector)["value"]

    def says(self, words):
        self.find(f"//main[contains(., '{words}')]", "xpath")

    def type(self, keys):
        actions = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.do("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def press(self, *names, button=0):
        """The mouse goes down on the first of these controls, and comes up on the last."""
        places = [self.find(f"[aria-label='{name}']") for name in names]
        first, *rest = ({"type": "pointerMove", "x": 0, "y": 0, "origin": at} for at in places)
        down, up = ({"type": way, "button": button} for way in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        self.do("PerformActions", actions=[mouse])

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        lacking("the page was not tested in Firefox, which is not on the PATH")
    (tmp_path / "user.js").write_text('user_pref("marionette.port", 0);')  # Any that is free.
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with ExitStack() as stack:
        running = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(running.terminate)
        port = next(int(line.split()[-1]) for line in running.stdout if "Listening on port" in line)
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), 60))
        yield Firefox(stack.enter_context(connection.makefile("rwb")))


def test_a_game_is_played_saved_and_reloaded(firefox, address):
    firefox.do("Navigate", url=address + "?game=5")
    firefox.says("Game #5")
    firefox.type("wwmm" + ENTER)
    firefox.says("after row 1")
    firefox.press("blue", "Hole 3: empty")
    firefox.press("white", button=2)
    firefox.find("[aria-label='white, crossed out']")
    firefox.do("Refresh")
    firefox.find("[aria-label='Hole 3: blue']")
    for name in ("red", "green", "yellow"):
        firefox.press(name)
    firefox.type(ENTER)
    firefox.says("Row 2 is red, green, blue, yellow")
