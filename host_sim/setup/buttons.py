"""Asks for each button in turn, and sees what changes on the pins while it is down."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from host_sim.setup.keypad import keypad_settings
from host_sim.setup.person import AskAgain, Person
from host_sim.setup.pins import pin_named
from host_sim.setup.probe import Facts, Held, Joined, Probe

# Each button by its symbol on a keypad, with the most needed first.
_CONTROLS = {"#": "Enter", "*": "Back", "A": "Menu", "B": "Hint"}
_COLOURS = "1234567890"
_ORDER = "#123456*AB7890"
_NEEDED = "#12"
_NAMES = {key: f"colour {number}" for number, key in enumerate(_COLOURS, 1)} | _CONTROLS
_KEYPAD = "joins two pins"
_LOOKS_BEFORE_A_REMINDER = 15  # About three seconds.
_MOST_RETRIES = 2  # Some other pin may never be still.
_KEYPAD_WIRES = range(4, 11)


@dataclass(frozen=True)
class _Contact:
    pins: frozenset[str]
    kind: str  # GND, 3V3 or _KEYPAD.
    ways: set[Joined] = field(default_factory=set, compare=False)

    def __str__(self) -> str:
        return " to ".join([*sorted(self.pins), self.kind][:2])


def find_buttons(person: Person, probe: Probe) -> dict[str, str]:
    """The settings for them, which are none if the person has no buttons yet."""
    person.tell(
        "You choose which button does what: Enter, six colours, Back, Menu, Hint, and then up to",
        "four more colours. Enter and six colours are enough for the classic game.",
        "Hold each one down until its pin is shown. To skip one, press Return on this keyboard.",
    )
    held_high = [fact for fact in probe.sense() if isinstance(fact, Held) and fact.is_high]
    latches = len(held_high) > len(probe.pins) // 2
    while True:
        if latches:
            _prepare_early_pico_2(person, probe)
        found = _press_each(person, probe)
        if not all(key in found for key in _NEEDED):
            person.tell(
                "  The buttons must include Enter and two colours. A button joins its pin to GND",
                "  or to 3V3, or is on a keypad. If one did nothing, check both of its wires.",
            )
            if not person.agrees("Try the buttons again?"):
                return {}
        elif settings := _settings_for(found):
            if person.agrees(f"Did you press the {len(found)} buttons that you meant to?"):
                return settings
        else:
            person.tell(
                "  Those keys fit no keypad of 2 to 5 rows and 2 to 5 columns. If they all share",
                "  one wire, move that wire to GND. Then press them again.",
            )


def stand_in_buttons(free_pins: list[str]) -> dict[str, str]:
    """The game needs pins for its buttons even if there are none. It only ever pulls them up."""
    pins = zip(_ORDER[:7], free_pins, strict=False)
    return _single_button_settings(dict(pins), "GND")


def _prepare_early_pico_2(person: Person, probe: Probe) -> None:
    """Pulls cannot find its keypad, so the board may drive the pins that the person names."""
    person.tell(
        "This looks like an early Pico 2, whose pull-downs do not work. Buttons to GND are fine.",
        "A button to 3V3 needs a 4.7k resistor from its pin to GND, or it will not be seen.",
    )

    def read(answer: str) -> set[str]:
        pins = {pin_named(word, probe.pins) for word in re.split(r"[\s,]+", answer)}
        if len(pins) not in _KEYPAD_WIRES:
            raise AskAgain("Type 4 to 10 pins, with spaces between them.")
        return pins

    if person.agrees("Are your buttons a keypad?"):
        probe.vouch_too(person.ask("Which pins do its wires go to, in any order?", read))


def _press_each(person: Person, probe: Probe) -> dict[str, _Contact]:
    found: dict[str, _Contact] = {}
    for key in _ORDER:
        if key in _COLOURS[1:] and _COLOURS[_COLOURS.index(key) - 1] not in found:
            continue  # The colours end at the first that is skipped.
        if contact := _ask_for(person, probe, key, found):
            found[key] = contact
        elif key in _NEEDED:
            break
    return found


def _ask_for(person: Person, probe: Probe, key: str, found: dict[str, _Contact]) -> _Contact | None:
    kind = found["#"].kind if found else None
    on_keypad = f" (usually {key} on a keypad)" if kind in (None, _KEYPAD) else ""
    while True:
        at_rest = _steady(probe)
        person.terminal.prompt(f"Press the button for {_NAMES[key]}{on_keypad}:")
        while not (new := (now := _steady(probe)) - at_rest):
            at_rest = now  # A button that was down at first has come up.
            if person.terminal.line(0) is not None:
                return None
        contact = _contact_in(new)
        twins = [_NAMES[other] for other in found if found[other] == contact]
        if not contact:
            person.tell("more than one pin moved. Press one button at a time.")
        elif twins:
            person.tell(f"{contact}, which is {twins[0]} already.")
        elif kind not in (None, contact.kind):
            person.tell(f"{contact}, but Enter is {found['#']}. All must be wired the same way.")
        else:
            person.tell(str(contact))
        has_come_up = _wait_for_release(person, probe, new)
        if has_come_up and contact and not twins and kind in (None, contact.kind):
            return contact


def _steady(probe: Probe) -> Facts:
    """A contact that moves in the middle of a look gives half the truth, so two must agree."""
    before, now = probe.sense(), probe.sense()
    for _ in range(_MOST_RETRIES):
        if before != now:
            before, now = now, probe.sense()
    return before & now


def _wait_for_release(person: Person, probe: Probe, pressed: Facts) -> bool:
    looks = 0
    while pressed & _steady(probe):
        looks += 1
        if looks == _LOOKS_BEFORE_A_REMINDER:
            person.tell("  Let go of it. If it stays down by itself, press Return to go on.")
        if looks >= _LOOKS_BEFORE_A_REMINDER and person.terminal.line(0) is not None:
            return False
    return True


def _contact_in(facts: Facts) -> _Contact | None:
    ways = {fact for fact in facts if isinstance(fact, Joined)}
    contacts = {_Contact(frozenset((way.source, way.sink)), _KEYPAD, ways) for way in ways}
    for fact in facts:
        if isinstance(fact, Held):
            contacts.add(_Contact(frozenset([fact.pin]), "3V3" if fact.is_high else "GND"))
    return contacts.pop() if len(contacts) == 1 else None


def _settings_for(found: dict[str, _Contact]) -> dict[str, str] | None:
    if found["#"].kind == _KEYPAD:
        return keypad_settings({key: contact.ways for key, contact in found.items()})
    pins = {key: min(contact.pins) for key, contact in found.items()}
    return _single_button_settings(pins, found["#"].kind)


def _single_button_settings(pins: dict[str, str], rail: str) -> dict[str, str]:
    return {
        "BUTTONS_TO": rail,
        "COLOUR_PINS": " ".join(pins[key] for key in _COLOURS if key in pins),
    } | {f"{name.upper()}_PIN": pins.get(key, "none") for key, name in _CONTROLS.items()}
