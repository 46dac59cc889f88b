"""One turn of the loop: read the buttons, then run the first short job that has work to do."""

import gc

from adafruit_ticks import ticks_diff, ticks_ms

from mastermind.devices.hardware import Hardware
from mastermind.game.session import Session
from mastermind.store.memory import Memory
from mastermind.typenames import Any, Iterator, const
from mastermind.ui.controller import Controller
from mastermind.ui.keys import HOLD_MS
from mastermind.ui.palette import PHASE_MS, PHASES, full_level
from mastermind.ui.terminal import Terminal

# Slices of thought run for about this long before the buttons are read again.
_THINK_AHEAD_MS = const(5)  # A person is pressing them.
_THINK_MS = const(15)  # A person is waiting for the result.
_MOST_SETTLING_MS = const(16)  # A chattering contact must not starve everything else.
# A power cut during an erase loses everything. This soon after a press, no hand is on the plug.
_MAY_ERASE_MS = const(2000)


class App:
    def __init__(
        self,
        hardware: Hardware,
        terminal: Terminal,
        warnings: list[str],
        use_memory: bool,
        use_saved_game: bool,
    ) -> None:
        self.hardware, self.terminal, settings = hardware, terminal, hardware.settings
        self.warnings = settings.warnings + warnings
        # The console and `follow` are loaded when first used. On most boards they never are.
        self._console: Any = None
        self._follow: Any = None
        self.session = session = Session(hardware.random)
        self.memory = memory = Memory(hardware.nvm, session)
        self.controller = controller = Controller(
            session, memory, settings, terminal, hardware.buttons.is_down
        )
        memory.why_unread = "" if use_memory else "the game kept crashing with its memory in use"
        saved = memory.load(self.warnings)
        if saved and saved.outcome and not use_saved_game:
            session.switch_to(saved)  # So that the new game counts it.
        controller.run(controller.resume(saved if use_saved_game else None))
        while not controller.game_screen:
            controller.advance()
        self._may_erase_ms = 0
        self._has_started = False

        # The most urgent comes first. Each returns True if it did something.
        # The methods are bound once, here, because binding allocates.
        self._jobs = (
            self._take_press,
            self._draw,
            self._send,
            self._save,
            self._receive,
            self._report_screen,
            self._take_input,
            self._work,
            self._collect_garbage,
        )
        self._turn_began = ticks_ms()
        self._ms_since_tick = self._settling_ms = self._pulse_ms = self._level = 0
        self._shown_phase = -1
        self._is_reported = False
        self._has_garbage = False
        if terminal.is_connected:  # This is a restart.
            terminal.say(self._greeting())

    def must_restart(self) -> bool:
        """A backup has been restored or `probe` typed, and the console has finished replying."""
        is_due = self.memory.is_replaced or self.terminal.wants_probe
        return is_due and not (self.controller.work or self.terminal.unsent)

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
        self._may_erase_ms = max(0, self._may_erase_ms - elapsed)
        self._pulse_ms = (self._pulse_ms + elapsed) % (PHASE_MS * len(PHASES))
        if piezo:
            audible = self.session.choices.sound or controller.screen.is_test
            piezo.sound(controller.tunes.hertz if audible else 0)

    def _take_press(self) -> bool:
        presses = self.controller.presses
        if presses.is_fresh:
            presses.is_fresh, self._may_erase_ms = False, _MAY_ERASE_MS
        return self.controller.take_press()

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
            if not terminal.is_connected:
                terminal.forget_output()
            elif port.room() > 1:
                port.write(terminal.take(port.room()))
                return True
        return False

    def _save(self) -> bool:
        if self.controller.is_in_mid_move():
            return False
        # The first save is start-up's own, so it never erases, even if a press has just come.
        may_erase, self._has_started = self._has_started and self._may_erase_ms > 0, True
        has_saved = self.memory.save(may_erase)
        self._has_garbage |= has_saved
        return has_saved

    def _receive(self) -> bool:
        data = self.hardware.port.read() if self.terminal.can_read() else None
        if not data:
            return False
        self._notice_terminal()  # These bytes may be the first from a new one.
        self.terminal.feed(data)
        self.controller.presses.wake()
        self._may_erase_ms = _MAY_ERASE_MS
        return True

    def _report_screen(self) -> bool:
        terminal = self.terminal
        if not terminal.following or (self._is_reported and terminal.last_screen):
            return False
        if terminal.unsent or self.controller.is_in_mid_move():
            return False
        self._is_reported = True
        self._follow = self._follow or self.session.load("ui.console.follow")
        terminal.say_screen(self._follow.describe(self.controller, terminal.following == "all"))
        return True

    def _take_input(self) -> bool:
        if self.memory.is_replaced or not (self.terminal.lines or self.terminal.needs_echo):
            return False
        if not self._console:
            console_class = self.session.load("ui.console.console").Console
            self._console = console_class(self.controller, self.terminal)
        return bool(self._console.take_input())

    def _work(self) -> bool:
        controller, unsent = self.controller, self.terminal.unsent
        if not controller.work:
            return False
        controller.advance()
        while controller.work and not (controller.is_stale or unsent) and self._has_time(_THINK_MS):
            controller.advance()
        return True

    def _collect_garbage(self) -> bool:
        """It takes about 25 ms, so it is done right after a move, when no press is due."""
        has_garbage, self._has_garbage = self._has_garbage, False
        if has_garbage:
            gc.collect()
        return has_garbage

    def _has_time(self, most_ms: int) -> bool:
        return bool(ticks_diff(ticks_ms(), self._turn_began) < most_ms)

    def _notice_terminal(self) -> None:
        connected = self.hardware.port.connected()
        if connected == self.terminal.is_connected:
            return
        self.terminal.is_connected = connected
        if connected:
            self.terminal.drop_half_line()  # Whoever began it has gone.
            self.terminal.unsent.insert(0, self._greeting())
        else:
            self.terminal.follow("")

    def _greeting(self) -> Iterator[str]:
        for warning in self.warnings:
            yield " warning: " + warning
        if self.memory.why_unread:
            yield f" warning: {self.memory.why_unread}, so it is left alone and nothing is saved"
            yield " To erase it and save again, type stats clear."
        game = self.session.game
        status = game.mode.reminder(game) or ("type show" if game.rows else f"rules {game.rules}")
        yield f"ready # {game.mode.title}; {status}; type help"
