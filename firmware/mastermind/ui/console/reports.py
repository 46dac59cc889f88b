"""The console's longer texts for people. Each line is made only when it can be sent."""

from array import array

from mastermind.engine.candidates import Candidates
from mastermind.engine.notation import format_code
from mastermind.game.modes import NAMES
from mastermind.game.statistics import HELPED, MOST_KINDS, PLAIN, STREAK, WINS, mode_of, rules_of
from mastermind.store.memory import Memory
from mastermind.typenames import Iterable, Iterator, const

_HELPED = const(" with hints or undo")
_COMMANDS_A_LINE = const(10)
_MOST_CODES = const(100)


def statistics(memory: Memory) -> Iterator[str]:
    session = memory.session
    kept, current, result = session.statistics, session.kind(), session.result()
    if memory.why_unread:
        yield f" The saved statistics were not read, because {memory.why_unread}."
    for kind in sorted(set(kept.tallies) | {current}, key=_order):
        tally = kept.tally(kind, result if kind == current else None)
        label = f"{_mode(mode_of(kind))} {rules_of(kind).briefly()}"
        for at, suffix in ((PLAIN, ""), (HELPED, _HELPED)):
            if tally[at]:
                totals = _totals(tally[at : at + 3])
                yield f" {label}{suffix}: {totals}"
        wins = [f"{count} in {n}" for n, count in enumerate(tally[WINS:], 1) if count]
        if wins:
            yield f"   wins by guesses: {', '.join(wins)}{' or more' * bool(tally[-1])}; " + (
                f"streak {tally[STREAK]}"
            )
    if kept.earlier:
        yield " Earlier games, of any rules:"
        for key in sorted(kept.earlier):
            yield f"   {_mode(key // 2)}{_HELPED * (key % 2)}: {_totals(kept.earlier[key])}"
        if len(kept.tallies) == MOST_KINDS:
            yield f" {MOST_KINDS} kinds of game fit, so the least played were folded into those."
    games = kept.games() + bool(result)
    if not memory.why_unread:
        yield f" Games finished: {games}. Next puzzle: {session.choices.puzzle}."
    elif games:
        yield " These are only the games since power-on, and they will not be saved."


def code_lines(left: Candidates) -> Iterator[str]:
    # The set may change while these lines go out, so the codes are all found now.
    rules, count = left.rules, left.count
    codes = array("L", range(min(count, _MOST_CODES)))  # A growing list would need a larger gap.
    for at, code in zip(range(len(codes)), left):
        codes[at] = code

    def lines() -> Iterator[str]:
        for code in codes:
            yield "code " + format_code(rules, code)
        yield f"left {count}"

    return lines()


def help_lines(commands: Iterable[str]) -> Iterator[str]:
    """help.txt explains a player's commands. The rest of the table is listed by name."""
    others = sorted(commands)
    try:
        with open(__file__.rpartition("/")[0] + "/help.txt") as file:
            for line in file:
                yield " " + line.rstrip()
                others = [name for name in others if not line.startswith("  " + name + " ")]
    except OSError:
        yield " warning: help.txt is missing; copy the firmware to the board again"
    yield " More, which the manual explains"
    for at in range(0, len(others), _COMMANDS_A_LINE):
        yield "   " + "  ".join(others[at : at + _COMMANDS_A_LINE])


def _order(kind: int) -> tuple[int, int, int, int]:
    rules = rules_of(kind)
    return mode_of(kind), rules.pegs, rules.colours, kind


def _mode(number: int) -> str:
    """The memory may have come from a firmware with more modes."""
    return NAMES[number] if number < len(NAMES) else f"mode {number + 1}"


def _totals(totals: list[int]) -> str:
    games, wins, guesses = totals
    tenths = (20 * guesses // wins + 1) // 2 if wins else 0
    average = f", in {tenths // 10}.{tenths % 10} guesses on average" * (wins > 0)
    return f"{wins} of {games} solved{average}"
