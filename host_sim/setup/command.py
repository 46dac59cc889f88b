"""`mastermind setup`: asks about the lights, the buttons and the sound, then writes the answers."""

from __future__ import annotations

from pathlib import Path

from host_sim.drive.circuitpython import check_board, console_warnings
from host_sim.drive.contents import SETTINGS, firmware_files
from host_sim.drive.finding import find_drive
from host_sim.drive.settings_file import read_settings, unreadable_limits, with_lines
from host_sim.drive.update import refuse_read_only, replace_settings
from host_sim.errors import UserError
from host_sim.locks import only_writer
from host_sim.output import complain
from host_sim.port.conversation import Conversation, open_conversation
from host_sim.setup.buttons import find_buttons, stand_in_buttons
from host_sim.setup.lights import find_layout, find_leds
from host_sim.setup.person import AskAgain, Person, Terminal
from host_sim.setup.pins import ask_output_pin
from host_sim.setup.probe import Probe
from mastermind.config.reader import PREFIX
from mastermind.config.settings import Settings

Values = dict[str, str | int | None]  # By their keys, less the prefix. None is the default.
_BUTTON_KEYS = (
    "BUTTONS_TO", "COLOUR_BUTTONS", "COLOUR_PINS", "ENTER_PIN", "BACK_PIN", "HINT_PIN", "MENU_PIN",
    "KEYPAD_ROWS", "KEYPAD_COLUMNS", "KEYPAD_KEYS",
)  # fmt: skip
_UNCHANGED = "The settings are as they were."


def setup(drive: Path | None, port: str | None, terminal: Terminal | None = None) -> None:
    drive = (drive or find_drive("setup")).resolve()
    check_board(drive)
    refuse_read_only(drive)
    complain(*console_warnings(drive))
    with only_writer(drive), open_conversation(port) as game:
        terminal = terminal or Terminal()
        probe = Probe(game)
        try:
            new = _agree_on_settings(Person(terminal, probe.wait), probe, drive)
            if new is not None:
                replace_settings(drive, new)
        finally:
            probe.end()
        terminal.tell(*[_UNCHANGED] * (new is None), *_start_up_lines(game, new is not None))


def _agree_on_settings(person: Person, probe: Probe, drive: Path) -> bytes | None:
    """The new file, or None if the person does not want it."""
    try:
        person.tell(
            "This finds how your board is wired. Nothing is saved until the end; Ctrl-C stops it."
        )
        values = _ask_everything(person, probe, _old_settings(person, drive))
        # It is read again, in case it was edited meanwhile.
        new = _with_values(_old_settings(None, drive), values)
        settings = _settings(new, probe)
        person.tell("", "The settings for this board:")
        person.tell(*(f"  {line}" for line in _lines(values).values() if line))
        person.tell(*(f"Warning: {warning}" for warning in settings.warnings))
        if settings.fault:
            raise UserError("the game could not run like that.")
        return new if person.agrees(f"Write them to {drive / SETTINGS}?") else None
    except UserError as error:
        person.tell("")
        raise UserError(f"{error} {_UNCHANGED}") from None
    except (KeyboardInterrupt, SystemExit):  # The command turns Ctrl-C into SystemExit.
        complain("", f"Stopped. {_UNCHANGED}")
        raise


def _ask_everything(person: Person, probe: Probe, old: bytes) -> Values:
    person.tell("", "1. The lights")
    leds = find_leds(person, probe, Settings(old))
    values: Values = {
        "PIXEL_PIN": leds.pin,
        "POWER_PIN": leds.power_pin or None,
        "PIXEL_ORDER": leds.order,
        "LAYOUT": find_layout(person, probe, leds),
    }
    values |= _ask_about_current(person, old, values)
    person.tell("", "2. The buttons")
    buttons = find_buttons(person, probe)
    person.tell("", "3. The sound")
    taken = [word for value in (values | buttons).values() for word in str(value).split()]
    question = "Which pin is the piezo buzzer on? The guides use GP28. Type none if you have none:"
    piezo = ask_output_pin(person, probe, question, taken=taken, is_optional=True)
    values["PIEZO_PIN"] = piezo or "none"
    if not buttons:
        person.tell("With no buttons, play with `mastermind connect`. Run this again to add them.")
        if not _settings(_with_values(old, values), probe).fault:
            return values
        buttons = stand_in_buttons([pin for pin in probe.pins if pin not in (*taken, piezo)])
    return values | buttons | {key: None for key in _BUTTON_KEYS if key not in buttons}


def _settings(data: bytes, probe: Probe) -> Settings:
    return Settings(data, {pin: pin for pin in probe.pins})


def _ask_about_current(person: Person, old: bytes, values: Values) -> Values:
    """Only if the limit is too low for so many LEDs."""

    def complaints(more: Values) -> list[str]:
        warnings = Settings(_with_values(old, values | more)).warnings
        return [each for each in warnings if each.startswith(f"{PREFIX}MAX_MILLIAMPS is")]

    def read(answer: str) -> Values:
        if answer in ("no", "n", "none", "usb"):
            return {"MAX_MILLIAMPS": Settings().max_milliamps}
        digits = answer.removesuffix("ma").strip()
        if not (digits.isdecimal() and len(digits) <= 5):
            raise AskAgain("Type a number of milliamps, such as 1500, or no.")
        more: Values = {"MAX_MILLIAMPS": int(digits)}
        for complaint in complaints(more):
            raise AskAgain(f"{complaint}.")
        return more

    if not (found := complaints({})):
        return {}
    person.tell(f"{found[0]}.", "USB can give 450. Read hardware/power.md before you go higher.")
    question = "If the LEDs have a supply of their own, how many milliamps may they draw?"
    more = person.ask(question, read, "no")
    layout = Settings(_with_values(old, values)).layout
    if int(more["MAX_MILLIAMPS"] or 0) <= layout.dark_milliamps:
        raise UserError(f"{layout.count} LEDs need more than USB can give, even when dark.")
    return more


def _old_settings(person: Person | None, drive: Path) -> bytes:
    """A file that the game cannot read is given up. The copy made before writing still has it."""
    data, path = b"", drive / SETTINGS
    try:
        data = read_settings(path) if path.exists() else b""
    except UserError as error:
        if person:
            person.tell(f"Warning: {error}. It will be replaced whole, and a copy kept.")
    return data if data.strip() else firmware_files()[SETTINGS]


def _lines(values: Values) -> dict[str, str | None]:
    quoted = {key: f'"{v}"' if isinstance(v, str) else v for key, v in values.items()}
    return {PREFIX + k: None if v is None else f"{PREFIX}{k} = {v}" for k, v in quoted.items()}


def _with_values(old: bytes, values: Values) -> bytes:
    return with_lines(old, dict.fromkeys(unreadable_limits(old)) | _lines(values))[0]


def _start_up_lines(game: Conversation, has_written: bool) -> list[str]:
    try:
        warnings = [line for line in game.greeting() if line.startswith(" warning: ")]
    except UserError:
        return ["Saved. " * has_written + "Plug the board in again to start the game."]
    return [
        *warnings,
        "Saved. " * has_written + "The game is running. Eject the drive before you unplug it.",
        "To play, press four colours and then Enter. docs/playing.md has the rest.",
    ]
