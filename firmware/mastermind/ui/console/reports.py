"""The console's longer texts for people. Each line is made only when it can be sent."""

from mastermind.game.modes import NAMES
from mastermind.game.session import Session
from mastermind.game.statistics import HELPED, PLAIN, STREAK, WINS
from mastermind.typenames import Iterator, const

_HELPED = const(" with hints or undo")


def statistics(session: Session) -> Iterator[str]:
    kept, current = session.statistics, session.kind()
    games = 0
    for kind in sorted(set(kept.kinds + [current])):
        tally = kept.tally(kind, session.result() if kind == current else None)
        label = f"{_mode(kind[0])} {kind[1]}"
        for at, suffix in ((PLAIN, ""), (HELPED, _HELPED)):
            if tally[at]:
                games += tally[at]
                yield f" {label}{suffix}: {_totals(tally[at : at + 3])}"
        wins = [f"{count} in {n}" for n, count in enumerate(tally[WINS:], 1) if count]
        if wins:
            yield f"   wins by guesses: {', '.join(wins)}{' or more' * bool(tally[-1])}; " + (
                f"streak {tally[STREAK]}"
            )
    if kept.earlier:
        games += sum(totals[0] for totals in kept.earlier.values())
        yield " Earlier games, of any rules: " + "; ".join(
            [
                f"{_mode(key // 2)}{_HELPED * (key % 2)}: {_totals(kept.earlier[key])}"
                for key in sorted(kept.earlier)
            ]
        )
    yield f" Games finished: {games}. Next puzzle: {session.choices.puzzle}."


def help_lines() -> Iterator[str]:
    try:
        with open(__file__.rpartition("/")[0] + "/help.txt") as file:
            for line in file:
                yield " " + line.rstrip()
    except OSError:
        yield " warning: help.txt is missing; copy the firmware to the board again"


def _mode(number: int) -> str:
    """The memory may have come from a firmware with more modes."""
    return NAMES[number] if number < len(NAMES) else f"mode {number + 1}"


def _totals(totals: list[int]) -> str:
    games, wins, guesses = totals
    tenths = (20 * guesses // wins + 1) // 2 if wins else 0
    average = f", in {tenths // 10}.{tenths % 10} guesses on average" * (wins > 0)
    return f"{wins} of {games} solved{average}"
