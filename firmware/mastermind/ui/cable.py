"""Works out how a keypad's cable is plugged in, from the keys that answered in the self-test."""

from mastermind.config.settings import Settings
from mastermind.typenames import Callable, Iterator, const

_MOST_SLIPS = const(2)  # The person may have missed a key, or pressed the wrong one.


def diagnose(
    settings: Settings, answers: dict[str, str], say: Callable[[str], None]
) -> Iterator[int]:
    """Say which fault best explains the answers, if any does. It yields between faults.

    A key is the two pins that it joins. `answers` has, for each key asked for, the key that came,
    or "" if none did.
    """
    rows = len(settings.keypad_rows)
    pins = list(settings.keypad_rows + settings.keypad_columns)
    if not any(answers.values()):
        say(f"    No key answered: check that the cable is on {' '.join(pins)}.")
        return
    fewest, best = min(_MOST_SLIPS + 1, _slips(pins, pins, rows, answers)), None
    for fault, wiring in _faults(pins, rows):
        slips = _slips(pins, wiring, rows, answers)
        if slips < fewest:
            fewest, best = slips, (fault, wiring)
        yield 0
    if best:
        fault, wiring = best
        say(f"    {fault}.")
        if "" not in wiring:
            say("    Move the wires, or leave them and set:")
            say(f'    MASTERMIND_KEYPAD_ROWS = "{" ".join(wiring[:rows])}"')
            say(f'    MASTERMIND_KEYPAD_COLUMNS = "{" ".join(wiring[rows:])}"')


def _faults(pins: list[str], rows: int) -> Iterator[tuple[str, list[str]]]:
    """Each fault, with the pin that each of the keypad's wires would then reach."""
    backwards, columns = list(reversed(pins)), len(pins) - rows
    yield "The cable is reversed", backwards
    yield "The cable's rows and columns are swapped", pins[columns:] + pins[:columns]
    yield "The row wires are reversed", backwards[columns:] + pins[rows:]
    yield "The column wires are reversed", pins[:rows] + backwards[:columns]
    yield "The row and column wires are each reversed", backwards[columns:] + backwards[:columns]
    for at, pin in enumerate(pins):
        yield f"The wire on {pin} makes no contact", pins[:at] + [""] + pins[at + 1 :]
        for other in range(at):
            wiring = list(pins)
            wiring[at], wiring[other] = pins[other], pin
            yield f"The wires on {pins[other]} and {pin} are swapped", wiring


def _slips(pins: list[str], wiring: list[str], rows: int, answers: dict[str, str]) -> int:
    """How many of the answers this wiring does not explain."""
    slips = 0
    for asked, came in answers.items():
        ends = [wiring[pins.index(pin)] for pin in asked.split("+")]
        row = [pin for pin in ends if pin in pins[:rows]]
        column = [pin for pin in ends if pin in pins[rows:]]
        slips += came != (f"{row[0]}+{column[0]}" if row and column else "")
    return slips
