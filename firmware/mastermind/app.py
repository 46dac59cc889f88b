"""One turn of the loop: read the buttons, then run the first short job that has work to do."""

import gc

from adafruit_ticks import ticks_diff, ticks_ms

from mastermind.devices.hardware import Hardware
from mastermind.devices.heap import fill_small_gaps, meet_names
from mastermind.game.session import Session
from mastermind.store.memory import Memory
from mastermind.typenames import Any, Iterator, const
from mastermind.ui.console.terminal import Terminal
from mastermind.ui.controller import Controller
from mastermind.ui.keys import HOLD_MS
from mastermind.ui.palette import PHASE_MS, PHASES, full_level

# Slices of thought run for about this long before the buttons are read again.
_THINK_AHEAD_MS = const(5)  # A person is pressing them.
_THINK_MS = const(15)  # A person is waiting for the result.
_MOST_SETTLING_MS = const(16)  # A chattering contact must not starve everything else.


class App:
    def __init__(
        self, hardware: Hardware, warnings: list[str], use_memory: bool, use_saved_game: bool
    ) -> None:
        self.hardware, settings = hardware, hardware.settings
        self.warnings = settings.warnings + warnings
        self.terminal = Terminal()
        # The console's commands and `follow` load when first used. On most boards they never are.
        self._console: Any = None
        self._describe: Any = None
        self.session = session = Session(hardware.random)
        self.memory = Memory(hardware.nvm, session)
        self.controller = controller = Controller(
            session, self.memory, settings, self.terminal.say, hardware.buttons.is_down
        )
        self.memory.is_kept = use_memory
        saved = self.memory.load(self.warnings) if use_memory else None
        if saved and saved.outcome and not use_saved_game:
            session.take_up(saved)  # So that the new game counts it.
        controller.run(controller.resume(saved if use_saved_game else None))
        while not controller.home:
            controller.advance()

        # The most urgent comes first. Each returns True if it did something.
        # The methods are bound once, here, because binding allocates.
        self._jobs = (
            controller.take_press,
            self._draw,
            self._send,
            self._save,
            self._receive,
            self._report_screen,
            self._take_input,
            self._work,
            self.tidy_heap,
        )
        self._turn_began = ticks_ms()
        self._ms_since_tick = self._settling_ms = self._pulse_ms = self._level = 0
        self._shown_phase = -1
        self._connected = self._is_reported = False
        self._chores = [meet_names()]  # Work on the heap, for when nothing else is due.

    def step(self) -> bool:
        """Returns False if nobody is waiting for anything, so that the caller can nap."""
        controller, now = self.controller, ticks_ms()
        elapsed, self._turn_began = ticks_diff(now, self._turn_began), now
        self._ms_since_tick += elapsed
        # While a contact settles nothing else runs, so that the press shows sooner.
        hold_ms = HOLD_MS * self.session.choices.hold
        is_settling = self.hardware.buttons.poll(elapsed, hold_ms, controller.presses)
        if is_settling:
            self._settling_ms += elapsed if self._settling_ms else 1
            if self._settling_ms < _MOST_SETTLING_MS:
                return True
        self._settling_ms = 0
        self._tick()
        for job in self._jobs:
            if job():
                return True
        if controller.presses.percent and not is_settling:
            while controller.think_ahead() and self._has_time(_THINK_AHEAD_MS):
                pass
        return False

    def _tick(self) -> None:
        controller, piezo = self.controller, self.hardware.piezo
        elapsed, self._ms_since_tick = self._ms_since_tick, 0
        controller.tick(elapsed)
        self._pulse_ms = (self._pulse_ms + elapsed) % (PHASE_MS * len(PHASES))
        if piezo:
            audible = self.session.choices.sound or controller.screen.is_test
            piezo.sound(controller.tunes.hertz if audible else 0)

    def _draw(self) -> bool:
        controller, pixels, chosen = self.controller, self.hardware.pixels, self.session.choices
        phase = self._pulse_ms // PHASE_MS
        if controller.is_stale:
            controller.draw()
            percent = controller.presses.percent * (chosen.brightness + 1) // 5
            self._level = full_level(self.hardware.settings, percent, self.session.game.rules)
            self._is_reported = False
        elif phase == self._shown_phase:
            return False
        self._shown_phase = phase
        palette = 0 if controller.screen.is_test else chosen.palette
        if pixels and not pixels.show(controller.painter.frame.cells, phase, self._level, palette):
            self._shown_phase = -1  # The LEDs are powering up, so try again next turn.
            return False
        return True

    def _send(self) -> bool:
        port, terminal = self.hardware.port, self.terminal
        self._notice_terminal()
        if terminal.unsent:
            if not self._connected:
                terminal.forget_output()
            elif port.room() > 1:
                port.write(terminal.take(port.room()))
                return True
        return False

    def _save(self) -> bool:
        if self.controller.is_in_mid_move() or not self.memory.save():
            return False
        self._chores[1:] = [_tidy()]
        return True

    def _receive(self) -> bool:
        data = self.hardware.port.read() if self.terminal.can_read() else None
        if not data:
            return False
        self._notice_terminal()  # These bytes may be the first from a new one.
        self.terminal.feed(data)
        self.controller.presses.wake()
        return True

    def _report_screen(self) -> bool:
        terminal = self.terminal
        if not terminal.is_followed or (self._is_reported and terminal.last_screen):
            return False
        if terminal.unsent or self.controller.is_in_mid_move():
            return False
        self._is_reported = True
        self._describe = self._describe or self.session.load("ui.console.follow").describe
        line = self._describe(self.controller)
        if line != terminal.last_screen:
            terminal.last_screen = line
            terminal.say(line)
        return True

    def _take_input(self) -> bool:
        if not (self.terminal.lines or self.terminal.needs_echo):
            return False
        if not self._console:
            console = self.session.load("ui.console.commands").Console
            self._console = console(self.controller, self.terminal, fill_small_gaps)
        return bool(self._console.take_input())

    def _work(self) -> bool:
        controller, unsent = self.controller, self.terminal.unsent
        if not controller.work:
            return False
        controller.advance()
        while controller.work and not (controller.is_stale or unsent) and self._has_time(_THINK_MS):
            controller.advance()
        return True

    def tidy_heap(self) -> bool:
        for chore in self._chores:
            for _ in chore:
                return True
        return False

    def _has_time(self, most_ms: int) -> bool:
        return bool(ticks_diff(ticks_ms(), self._turn_began) < most_ms)

    def _notice_terminal(self) -> None:
        connected = self.hardware.port.connected()
        if connected == self._connected:
            return
        self._connected = connected
        if connected:
            self.terminal.drop_half_line()  # Whoever began it has gone.
            self.terminal.unsent.insert(0, self._greeting())
        else:
            self.terminal.is_followed = False

    def _greeting(self) -> Iterator[str]:
        for warning in self.warnings:
            yield " warning: " + warning
        game = self.session.game
        status = game.mode.reminder(game) or ("type show" if game.rows else f"rules {game.rules}")
        yield f"ready # {game.mode.title}; {status}; type help"


def _tidy() -> Iterator[bool]:
    """gc.collect() takes about 25 ms. Run it right after a move, when no press is due."""
    gc.collect()
    yield True
    fill_small_gaps()
    yield True
