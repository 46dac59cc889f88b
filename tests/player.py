"""A person at the simulated board, who has only buttons, lights and the console."""

import textwrap
from typing import ClassVar

from host_sim.board import SimulatedBoard
from mastermind.game.choices import MENU
from tests import reference
from tests.saved import open_memory

LETTERS = "RGBYMWCOPV"
CLASSIC = ["".join(LETTERS[c] for c in code) for code in reference.codes(4, 6)]
ENDING_MS = 2500
MODE_BUTTONS = {"break": 1, "keep": 2, "two": 3, "devious": 4, "puzzle": 5, "watch": 6}


class Player(SimulatedBoard):
    plugged_in: ClassVar = []  # The Picos that conftest.py has yet to switch off.

    def __init__(self, settings=b"", nvm=b"", seed=1):
        super().__init__(settings, nvm, seed)
        self.plugged_in.append(self.pico)
        self.settle()
        self.start_up = self.read()

    def replies(self):
        """New replies, without echoes, lines for people or comments."""
        return [line.split(" # ")[0] for line in self.read() if line and line[0] not in " >"]

    def ask(self, *lines):
        self.read()
        for line in lines:
            self.type(line)
        return self.replies()

    def push(self, keys):
        """Press buttons named by words or numbers; `enter!` is a hold. Returns the replies."""
        self.read()
        for key in keys.split():
            (self.hold if key.endswith("!") else self.press)(key.rstrip("!"))
            self.settle()
        return self.replies()

    def enter(self, code, symbols=LETTERS):
        return self.push(" ".join(str(symbols.index(peg) + 1) for peg in code) + " enter")

    def score(self, answer):
        keys = ["Bw.".index(mark) + 1 for mark in answer.rstrip("-.")]
        return self.push(" ".join(map(str, keys)) + (" enter" if keys else " enter!"))

    def choose(self, mode):
        return self.push(f"menu {MODE_BUTTONS[mode]}")

    def set(self, name, presses=1):
        """Step a setting in the menu, and accept it."""
        ((page, number),) = (entry[:2] for entry in MENU if entry[2] == name)
        return self.push("menu " * page + f"{number} " * presses + "enter")

    def screen(self):
        """The picture with every pulsing light at its brightest."""
        return self._lights.text(max(self._wires(1100), key=sum))

    def frames(self, ms):
        return [(sum(wire), self._lights.text(wire)) for wire in self._wires(ms)]

    def _wires(self, ms):
        for _ in range(ms // 100):
            self.wait(100)
            yield self.pico.wire

    def pulsing(self):
        """The (x, y) of each light that changes over a second."""
        seen = {}
        for _ in range(11):
            self.wait(100)
            for y, row in enumerate(self.lights()):
                for x, light in enumerate(row):
                    seen.setdefault((x, y), set()).add(light.rgb)
        return {place for place, colours in seen.items() if len(colours) > 1}

    def rows(self, pegs=4):
        """The scored rows, read off the reference board's lights, as (guess, answer)."""
        lines = self.screen()[1:-1]
        # The row that the board waits to have scored has violet holes among its key pegs.
        scored = [line for line in lines if line[0] != "." and "V" not in line.upper()]
        keys = (line[6 : 6 + pegs].upper().replace("W", "w").replace("R", "B") for line in scored)
        return [(line[:pegs], k.rstrip(".") or "-") for line, k in zip(scored, keys, strict=True)]

    def solve(self, pegs=4, colours=6):
        """Guess the lowest code that fits the lights until a guess wins, and return the rows."""
        legal = ["".join(LETTERS[c] for c in code) for code in reference.codes(pegs, colours)]
        rows = self.rows(pegs)
        while not rows or rows[-1][1] != "B" * pegs:
            self.enter(reference.fitting(legal, rows)[0])
            self.wait(ENDING_MS)
            before, rows = rows, self.rows(pegs)
            assert rows != before
        return rows

    def blinks(self):
        """The number of blinks between pauses of the Pico's own LED."""
        trace = ""
        for _ in range(200):
            self.wait(50)
            trace += str(self.pico.pins.outputs["LED"])
        group = [part for part in trace.split("0" * 20) if "1" in part][1]
        return len(group.replace("0", " ").split())

    def power_cycle(self):
        self.pico.power_on()
        self.settle()
        self.start_up = self.read()

    def saved(self):
        return bytes(self.pico.nvm.data)

    def game(self):
        """The game as it is saved."""
        return open_memory(self.saved()).game

    def statistics(self):
        self.read()
        self.type("stats")
        return self.read()[1:]

    def patch(self, path, more):
        """Add source to the end of one of the firmware's files, and start it again."""
        self.drive[f"mastermind/{path}"] += textwrap.dedent(more).encode()
        self.power_cycle()
