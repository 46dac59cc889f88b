"""The bundle under MicroPython, CircuitPython's nearest relative, with a Pico's heap."""

import os
import random
import re
import shutil
import subprocess
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import mean

import pytest

from host_sim.bundle import contents
from host_sim.drive.compile import MICROPYTHON_MARK, find_compiler
from host_sim.drive.slim import slim
from host_sim.lights import Lights
from mastermind.config.settings import Settings
from mastermind.engine.rules import parse_rules
from tests import ROOT, reference
from tests.builds import BUILDS
from tests.effort import effort
from tests.player import LETTERS, Player
from tests.programs import lacking

pytestmark = pytest.mark.micropython
HARNESS = Path(__file__).with_name("harness.py")
STUBS = {"MICROPYPATH": str(ROOT / "host_sim/play/web/in_browser")}
MEMORIES = {"blank": b""} | {
    path.stem: path.read_bytes() for path in sorted(ROOT.glob("tests/store/samples/*.nvm"))
}
EVERY_PAIR = list(product(BUILDS, MEMORIES))
# The keypad build leaves least heap, so it gets every memory. The others get the newest.
TIGHTEST_PAIRS = [pair for pair in EVERY_PAIR if "keypad" in pair or [*MEMORIES][-1] in pair]
# On the 32-bit build that CI uses, this leaves as much free as an emulated Pico has at the same
# moments of a game, once its table of names has doubled.
# The w is for a 64-bit build, which gets twice the heap for objects of twice the size.
HEAP = "heapsize=174wk"
HEAP_FLOOR = 11_000  # Bytes that must stay free at every moment.
FIRST_DOUBLING, SECOND_DOUBLING = 1260, 2540  # The table of names is full at each of these.


class MicroPython:
    def __init__(self, process, settings):
        self._process, self._settings = process, Settings(settings)
        self.screens = set()  # Those that `follow` has named.
        self._read()

    def _read(self):
        lines = []
        for line in self._process.stdout:
            if line == "NAP\n":
                self.screens |= {line.split()[1] for line in lines if line.startswith("screen ")}
                return lines
            lines.append(line.rstrip("\n"))
        pytest.fail("micropython stopped:\n" + "\n".join(lines))

    def _tell(self, command):
        print(command, file=self._process.stdin, flush=True)
        replies = [line for line in self._read() if not line.startswith((" ", ">", "screen "))]
        return [line.split(" # ")[0] for line in replies]

    def ask(self, *lines):
        return [reply for line in lines for reply in self._tell(f"type {line}")]

    def press(self, buttons, ms=50):
        settings = self._settings
        names = [str(n + 1) for n in range(settings.colour_buttons)] + [
            "enter",
            "back",
            "hint",
            "menu",
        ]
        pins = settings.colour_pins + settings.control_pins
        keys = settings.keypad_joins or pins  # In the order that the scanner numbers them.
        replies = []
        for button in buttons.split():
            replies += self._tell(f"down {1 << keys.index(pins[names.index(button)])} {ms}")
            replies += self.wait(50)
        return replies

    def wait(self, ms):
        return self._tell(f"down 0 {ms}")

    def nap_for(self, ms):
        """Longer naps make waiting quick."""
        self._tell(f"nap {ms}")

    def picture(self):
        return Lights(self._settings).text(bytes.fromhex(self._tell("wire")[0]))

    def free(self):
        return int(self._tell("free")[0])

    def least_free(self):
        """The least that has been free since this was first asked, sampled during work too."""
        return int(self._tell("least")[0])

    def names(self):
        return int(re.search(r"n_qstr=(\d+)", self._tell("names")[0])[1])


@pytest.fixture(scope="module")
def compiled():
    return contents(compiled=True)


@pytest.fixture
def power_on(compiled, tmp_path):
    program = shutil.which("micropython")
    if not program:
        lacking("the micropython program is not on PATH; conda-forge has it")

    def start(settings=b"", nvm=b"", more=None, as_source=False):
        drive = contents() if as_source else compiled
        drive = drive | {"settings.toml": settings, "nvm": nvm.ljust(4096, b"\xff")}
        for name, data in (drive | (more or {})).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            is_module = name.endswith(".mpy")
            (tmp_path / name).write_bytes(MICROPYTHON_MARK + data[1:] if is_module else data)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [program, "-X", HEAP, HARNESS]
        process = subprocess.Popen(
            command, cwd=tmp_path, env=os.environ | STUBS, text=True, **pipes
        )
        running.enter_context(process)
        running.callback(process.kill)
        return MicroPython(process, settings)

    with ExitStack() as running:
        yield start


@pytest.fixture
def board(power_on):
    return power_on()


def test_break_by_buttons(board):
    board.ask("break RGGB")
    assert board.press("1 1 2 2 enter") == ["answer BBw"]
    assert board.picture()[1].upper() == "RRGG..RRW.."
    assert board.press("1 2 2 3 enter") == ["answer BBBB", "won 2"]


def test_keep_by_buttons(board):
    replies = board.press("menu 2 enter")
    while replies[-1].startswith("guess"):
        answer = reference.answer("MYYW", replies[-1].split()[1])
        replies = board.press(" ".join(str("Bw-".index(mark) + 1) for mark in answer) + " enter")
    assert replies[-1].startswith("solved MYYW")


def test_it_chooses_the_same_puzzles_and_guesses_as_the_laptop(board):
    lines = ["puzzle 1", "puzzle 40", "break RGGB", "WWMM", "hint", "strategy knuth", "hint"]
    lines += [
        "strategy best",
        "rules 5x9",
        "keep",
        "Bw",
        "ww",
        "rules 4x6 positional",
        "keep",
        "w..B",
    ]
    assert board.ask(*lines) == Player().ask(*lines)


def play(board, dice, text, mode):
    rules = parse_rules(text)
    pick = dice.sample if rules.unique else dice.choices
    secret = "".join(pick(LETTERS[: rules.colours], k=rules.pegs))
    last = board.ask(f"rules {text} rows=30", mode)[-1]
    if mode == "two":
        board.ask(secret)
    for _ in range(60):
        if mode == "watch":
            last = (board.wait(1500) or [last])[-1]
        elif mode == "keep":
            last = board.ask(reference.answer(secret, last.split()[1], rules.positional))[-1]
        else:
            last = board.ask(board.ask("hint")[0].split()[1])[-1]
        if last.startswith(("won", "solved", "match")):
            return
    pytest.fail(f"{mode} at {text} never ended: {last}")


def visit_every_screen(board):
    board.ask("follow", "help", "selftest", "cancel", "rules 2x10", "rules 6x6")
    board.ask("rules 4x6", "break RGBY", "RRGG")
    if board.press("hint")[0].startswith("error the coach is off"):
        board.press("menu menu menu 2 back")  # The review needs it.
    board.press("menu 7 back menu menu menu 8 back")
    board.ask("RGBY")
    board.press("2 3 4")
    board.ask("two")
    board.ask("RGBY", "RGBY")
    board.press("2")
    board.ask("strategy first", "keep", *"-----")
    board.press("back")
    board.ask("watch")


@pytest.mark.parametrize(("build", "memory"), effort(TIGHTEST_PAIRS, EVERY_PAIR))
def test_every_build_and_memory_keeps_the_heap_floor_through_every_screen(power_on, build, memory):
    board = power_on(BUILDS[build], MEMORIES[memory])
    board.ask("bench")
    board.least_free()
    visit_every_screen(board)
    for strategy in ("parts", "knuth", "best"):
        board.ask("rules 4x6", f"strategy {strategy}", "break RGBY", "RRGG", "BYMW", "hint")
    dice = random.Random(1)
    for rules in ("4x6", "5x8", "5x10", "5x10 positional", "6x6 positional"):
        for mode in ("keep", "two", "watch", "devious", "puzzle 40", "break #1"):
            play(board, dice, rules, mode)
        board.ask("review", "stats")
        board.press("2 3 4 menu menu menu back")  # Each view of the ending, and the menu.
    files = (ROOT / "firmware/mastermind/ui/screens").glob("[a-z]*.py")
    assert board.screens | {"console_only"} == {file.stem for file in files} | {"asked"}
    assert ("console_only" in board.screens) == (build != "keypad")  # The keypad shows any rules.
    assert board.names() < SECOND_DOUBLING
    assert board.least_free() >= HEAP_FLOOR


def test_source_has_room_for_every_screen_and_for_the_menu_at_the_largest_rules(power_on):
    board = power_on(BUILDS["keypad"], [*MEMORIES.values()][-1], as_source=True)
    board.ask("strategy best")
    visit_every_screen(board)
    dice = random.Random(1)
    for rules in ("5x10", "5x10 unique positional", "6x6 positional"):
        for mode in ("keep", "two", "devious", "puzzle 40"):
            board.ask(f"rules {rules}", "RGBYMW"[: int(rules[0])], "hint")
            board.press("menu menu 1 back")
            play(board, dice, rules, mode)
        board.ask("menu", "review", "stats", "help", "codes", "menu off")
    assert FIRST_DOUBLING < board.names() < SECOND_DOUBLING


def test_the_table_of_names_has_doubled_by_the_end_of_start_up(board):
    assert FIRST_DOUBLING < board.names() < SECOND_DOUBLING


def test_a_mode_with_200_new_names_loads_on_a_worn_heap(power_on):
    source = (ROOT / "firmware/mastermind/game/modes/devious.py").read_bytes()
    names = "\ndef unused(): return " + " or ".join(f"name{n}" for n in range(200))
    module = find_compiler().compile("devious", slim(source) + names.encode())
    board = power_on(more={"mpy/mastermind/game/modes/devious.mpy": module})
    dice = random.Random(1)
    for rules in ("5x8", "5x10", "6x6 positional"):
        play(board, dice, rules, "break")
    before = board.names()
    assert board.ask("devious") == ["ready"]  # The harness would stop at a MemoryError.
    assert before + 200 <= board.names() < SECOND_DOUBLING


def test_hundreds_of_games_leak_nothing(board):
    dice = random.Random(1)
    board.nap_for(50)
    sizes = ["4x6", "3x6", "5x8", "4x6 positional", "4x10 unique", "2x2", "5x10", "6x6", "4x8"]
    sizes += ["5x10 positional", "6x4", "6x6 positional", "5x9 unique"]
    modes = ["break", "keep", "two", "devious", "puzzle", "watch"]
    free = []  # The mean of each round, which plays every size in every mode.
    for _ in range(effort(3, 65)):
        samples = []
        for game in range(len(sizes) * len(modes)):
            play(board, dice, sizes[game % len(sizes)], modes[game % len(modes)])
            if game % len(modes) == len(modes) - 1:
                board.ask("review", "stats", "rules 4x6")
                samples.append(board.free())
        free.append(mean(samples))
    settled = free[1:]  # By then every module has been imported, and the statistics are full.
    # Samples differ by 32 bytes. The least that a leak can take is 16 bytes each time.
    assert settled[-1] > settled[0] - min(500, 50 * (len(settled) - 1))
