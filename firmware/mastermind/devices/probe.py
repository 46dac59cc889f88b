"""The board's half of `mastermind setup`: it takes the game's place, and obeys `probe` lines.

    probe begin            probing PIN ...   the pins that it can use
    probe sense            sensed FACT ...   which pins are held, and which are joined
    probe vouch PIN ...    done              a person has checked these, so they may be driven
    probe power [PIN]      done              hold this pin high, or none
    probe add LEVEL N ...  done              set these bytes of the next frame
    probe light PIN        done              send that frame
    probe wait             done

Any other line starts the game again. So does a terminal that leaves, or that falls silent.
"""

from adafruit_ticks import ticks_diff, ticks_ms
from digitalio import DigitalInOut
from supervisor import reload, runtime

from mastermind.devices._unknown_wiring import UnknownWiring
from mastermind.devices.hardware import Hardware, Port
from mastermind.engine.rules import Refusal
from mastermind.typenames import Generator, Iterator, const
from mastermind.ui.terminal import Terminal

_PATIENCE_MS = const(60_000)


def take_over(hardware: Hardware, power: DigitalInOut | None, terminal: Terminal) -> Iterator[bool]:
    """It ends by running code.py afresh, so the game gets new settings and an untouched heap."""
    # A computer writes to the drive whenever it likes, and that must not end the questions.
    would_reload, runtime.autoreload = runtime.autoreload, False
    wiring = None
    try:
        _release(hardware, power)
        wiring = UnknownWiring()
        yield from _serve(wiring, hardware.port, terminal)
    except Exception as error:
        if hardware.port.room() > len(repr(error)) + len("error \r\n"):
            hardware.port.write(f"error {error!r}\n")
    finally:
        runtime.autoreload = would_reload
        if wiring:
            wiring.close()
    reload()
    while True:  # That takes effect in a moment.
        yield False


def _release(hardware: Hardware, power: DigitalInOut | None) -> None:
    hardware.turn_off()
    if hardware.buttons.scanner:
        hardware.buttons.scanner.deinit()
    if hardware.pixels:
        hardware.pixels.strip.pin.deinit()  # The strip's own deinit would send to unpowered LEDs.
    if hardware.piezo:
        hardware.piezo.pwm.deinit()
    if power:
        power.deinit()
    hardware.pixels = hardware.piezo = None


def _serve(wiring: UnknownWiring, port: Port, terminal: Terminal) -> Iterator[bool]:
    terminal.say((yield from _obey(wiring, "begin", [])))
    heard_at = ticks_ms()
    while port.connected() and ticks_diff(ticks_ms(), heard_at) < _PATIENCE_MS:
        if terminal.unsent:
            port.write(terminal.take(port.room()))
        elif terminal.lines:
            words = terminal.take_line(False).split()
            if len(words) < 2 or words[0] != "probe" or words[1] == "end":
                return
            try:
                reply = yield from _obey(wiring, words[1], words[2:])
                terminal.say(reply)
            except Refusal as refusal:
                terminal.say("error " + refusal.reason)
            except (ValueError, IndexError):
                terminal.say("error that is not a probe line")
            heard_at = ticks_ms()
        else:
            terminal.feed(port.read())
        yield bool(terminal.lines) and port.room() > 1


def _obey(wiring: UnknownWiring, word: str, rest: list[str]) -> Generator[bool, None, str]:
    if word == "begin":
        return "probing " + " ".join(wiring.names)
    if word == "sense":
        facts = yield from wiring.sense()
        return "sensed " + " ".join(facts)
    if word == "vouch":
        wiring.vouch(rest)
    elif word == "power":
        yield from wiring.switch_on("".join(rest))
    elif word == "add":
        wiring.add(int(rest[0]), [int(place) for place in rest[1:]])
    elif word == "light":
        yield from wiring.light(rest[0])
    elif word != "wait":
        raise ValueError
    return "done"
