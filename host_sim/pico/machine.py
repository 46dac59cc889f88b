"""The virtual Pico. Time passes only inside `run`, so the same inputs give the same frames."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Mapping

from greenlet import getcurrent, greenlet

from host_sim.pico._interpreter import Interpreter
from host_sim.pico._keypad import Scanner
from host_sim.pico._modules import Chip, built_in_modules
from host_sim.pico._parts import FIRST_WRAP_MS, TICKS_PERIOD, Nvm, PowerCut, Serial
from host_sim.pico._pins import PICO_PINS, Pins, ShortCircuit

_SUPPLY_RISE_MICROS = 4000  # The circuit board's soft-start switch takes this long.


class FirmwareCrash(Exception):
    """code.py ended with an exception."""


class _ControlC(KeyboardInterrupt):
    """Typed on the Pico's console, as opposed to at the program that runs it."""


class _Reload(BaseException):
    """`supervisor.reload`."""


class VirtualPico:
    """Runs `drive["code.py"]`. It is off until `power_on`.

    `on_frame`, `on_text` and `on_tone` are lists of listeners for the pixel wire, the serial port
    and the piezo. `pins`, `nvm` and `serial` can be read, and given faults.

    `pin_names` makes it another board. Each string is one pin, with spaces between its names.
    """

    def __init__(
        self,
        drive: Mapping[str, bytes],
        nvm: bytes = b"",
        seed: int | None = None,
        pin_names: Iterable[str] = PICO_PINS,
    ) -> None:
        self.drive = drive
        self.pins = Pins(pin_names)
        self.pins.on_drive.append(self._notice_supply)
        self.supply_pin: str | None = None  # If set, the pixels have power only while it is high.
        self.nvm = Nvm(nvm, self._spend, self._fail)
        self.serial = Serial()
        self.now_ms = 0
        self.wire = b""  # The last frame sent to the pixels.
        self.wire_pin = ""
        self.hertz = 0
        self.on_frame: list[Callable[[bytes], None]] = []
        self.on_text: list[Callable[[str], None]] = []
        self.on_tone: list[Callable[[int], None]] = []
        self.napping = False  # The firmware is in time.sleep: it has nothing to do.
        self.tick_micros = 250  # What a look at the clock costs: all the firmware's own time.
        self.least_nap_ms = 0  # Longer naps make idle hours pass quickly.
        self._random = random.Random(seed)
        self._micros = 0
        self._tick_offset = 0
        self._cpu: greenlet | None = None
        self._powered = False
        self._scanners: list[Scanner] = []
        self._scanned: object = None  # The switches as the scanners last saw them.
        self._supplied_at: int | None = None

    @property
    def pixels_have_power(self) -> bool:
        return self.supply_pin is None or self._supplied_at is not None

    @property
    def running(self) -> bool:
        return bool(self._cpu is not None and not self._cpu.dead)

    @property
    def ticks_ms(self) -> int:
        """What `supervisor.ticks_ms` would give now."""
        return (self._micros // 1000 + self._tick_offset) % TICKS_PERIOD

    def power_on(self) -> None:
        self.power_off()
        self._powered = True
        self._micros = self.now_ms * 1000
        self.wrap_clock_in(FIRST_WRAP_MS)
        self._cpu = greenlet(self._main)

    def power_off(self) -> None:
        self._powered = False
        self._throw(PowerCut)
        self._cpu = None
        self._scanners.clear()
        self.pins.release_all()
        self._supplied_at = None
        self.serial.incoming.clear()
        self._hear_serial()
        self.wire, self.hertz, self.napping = bytes(len(self.wire)), 0, False

    def interrupt(self) -> None:
        """Ctrl-C on the console."""
        self._throw(_ControlC)

    def wrap_clock_in(self, ms: int) -> None:
        """Set `supervisor.ticks_ms` to wrap this soon. Meant for just after `power_on`."""
        self._tick_offset = -ms - self.now_ms

    def set_pin(self, name: str, grounded: bool) -> None:
        (self.pins.grounded.add if grounded else self.pins.grounded.discard)(self.pins.named(name))

    def join_pins(self, first: str, second: str, joined: bool) -> None:
        """Close or open a switch between two pins, such as a key of a matrix."""
        pair = frozenset(map(self.pins.named, (first, second)))
        (self.pins.joined.add if joined else self.pins.joined.discard)(pair)

    def send(self, data: bytes) -> None:
        before, control_c, _ = data.partition(b"\x03")
        self.serial.incoming += before
        self.napping = False
        if control_c:
            self.interrupt()

    def run(self, ms: int) -> None:
        self._scan_keys()
        self.now_ms += ms
        if self._cpu is not None and self.running and self._micros < self.now_ms * 1000:
            self._cpu.parent = getcurrent()
            self._cpu.switch()
            if not self._powered:
                self.power_off()

    def _scan_keys(self) -> None:
        """Switches move only between runs, so one scan at the start of each misses nothing."""
        if self._scanned != self.pins.switches:
            self._scanned = [set(each) for each in self.pins.switches]
            for scanner in self._scanners:
                scanner.scan((self.now_ms + self._tick_offset) % TICKS_PERIOD)

    def _throw(self, error: type[BaseException]) -> None:
        if self._cpu:  # True once started, and until it ends.
            self._cpu.parent = getcurrent()
            self._cpu.throw(error)

    def _main(self) -> None:
        chip = Chip(
            pins=self.pins,
            nvm=self.nvm,
            serial=self.serial,
            scanners=self._scanners,
            spend=self._spend,
            sleep=self._sleep,
            ticks_ms=self._ticks_ms,
            random_bytes=self._random.randbytes,
            send_pixels=self._send_pixels,
            sound=self._sound,
            reload=self._reload,
        )
        try:
            while self._run_code(chip):
                self._scanners.clear()
                self.pins.release_all()
        except (PowerCut, _ControlC):
            pass
        except (Exception, ShortCircuit) as error:
            raise FirmwareCrash(repr(error)) from error

    def _run_code(self, chip: Chip) -> bool:
        """Returns True if it asked to be run again."""
        try:
            Interpreter(self.drive, built_in_modules(chip), self._print).run("__main__", "code.py")
        except _Reload:
            return True
        return False

    # What follows is called by the firmware, through the stub modules.

    def _spend(self, micros: int) -> None:
        if not self._powered:
            raise PowerCut
        self._micros += micros
        if self._micros >= self.now_ms * 1000:
            assert self._cpu is not None
            assert self._cpu.parent is not None
            self._cpu.parent.switch()

    def _fail(self) -> None:
        self._powered = False
        raise PowerCut

    def _reload(self) -> None:
        raise _Reload

    def _ticks_ms(self) -> int:
        self._spend(self.tick_micros)
        return self.ticks_ms

    def _sleep(self, seconds: float) -> None:
        # This runs in nearly every simulated millisecond, so it makes few calls when all is quiet.
        serial = self.serial
        if serial.out_waiting:
            self._hear_serial()
        has_input = serial.incoming and serial.in_waiting and not serial.stalled
        # A firmware that waits for the pixels' supply has not finished its work.
        self.napping = not (has_input or self._is_supply_rising())
        self._spend(max(int(seconds * 1e6), self.least_nap_ms * 1000))
        self.napping = False

    def _print(self, text: str) -> None:
        if self._powered:
            self.serial.put(text)
            self._hear_serial()

    def _hear_serial(self) -> None:
        text = self.serial.drain()
        if text:
            for listener in self.on_text:
                listener(text)

    def _notice_supply(self, pin: str) -> None:
        if pin != self.supply_pin:
            return
        if not self.pins.outputs.get(pin):
            self._supplied_at, self.wire = None, bytes(len(self.wire))
        elif self._supplied_at is None:
            self._supplied_at = self._micros

    def _is_supply_rising(self) -> bool:
        since = self._supplied_at
        return since is not None and self._micros - since < _SUPPLY_RISE_MICROS

    def _send_pixels(self, pin: str, data: bytes) -> None:
        if not self.pixels_have_power or self._is_supply_rising():
            return  # The pixels cannot hear it.
        if self._powered:
            self.wire, self.wire_pin = data, pin
            for listener in self.on_frame:
                listener(data)

    def _sound(self, hertz: int) -> None:
        if self._powered:
            self.hertz = hertz
            for listener in self.on_tone:
                listener(hertz)
