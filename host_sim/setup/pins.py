"""Asks for pins that will be driven, and has the person check any that pulls cannot clear."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from host_sim.setup.person import AskAgain, Person
from host_sim.setup.probe import Held, Joined, Probe

_NONE = ("none", "no", "n")
_WHY_HELD = {
    False: "{} is held low. The guides' 4.7k resistor to ground does that, and is harmless.",
    True: "{} is held high. A pull-up resistor does that, and so does an early Pico 2 by itself.",
}


def pin_named(text: str, pins: Sequence[str]) -> str:
    """As in settings.toml, a bare 6 is GP6."""
    name = text.upper().replace(" ", "")
    if number := re.fullmatch(r"(?:GP(?:IO)?)?([0-9]{1,2})", name):
        name = f"GP{int(number[1])}"
    if name not in pins:
        raise AskAgain(f"Type the name that is printed on the board: one of {' '.join(pins)}.")
    return name


def ask_output_pin(
    person: Person,
    probe: Probe,
    question: str,
    default: str = "",
    taken: Collection[str | None] = (),
    is_optional: bool = False,
) -> str:
    """Returns "" if it is optional and there is none."""

    def read(answer: str) -> str:
        if is_optional and answer in _NONE:
            return ""
        pin = pin_named(answer, probe.pins)
        if pin in taken:
            raise AskAgain(f"{pin} has another job already.")
        probe.sense()  # An early Pico 2's pins latch at the first look. Later looks then agree.
        for fact in probe.sense():
            if isinstance(fact, Joined) and pin in (fact.source, fact.sink):
                raise AskAgain(f"{fact.source} is joined to {fact.sink}. Part them, and try again.")
            if isinstance(fact, Held) and fact.pin == pin:
                _have_checked(person, probe, fact)
        return pin

    return person.ask(question, read, default if default in probe.pins else "")


def _have_checked(person: Person, probe: Probe, held: Held) -> None:
    """Only the person can see whether a resistor holds the pin, or a wire."""
    rail = "3V3" if held.is_high else "ground"
    person.tell(
        "  " + _WHY_HELD[held.is_high].format(held.pin),
        f"  But a wire straight to {rail} looks the same, and driving that could harm the pin.",
    )
    if not person.agrees(f"  Check {held.pin}. Is it free of any wire straight to {rail}?"):
        raise AskAgain(f"{held.pin} is left alone. Follow its wire, or name another pin.")
    probe.vouch_too([held.pin])
