"""Totals of finished games, for each kind of game: a mode with a set of rules."""

from mastermind.engine.rules import Rules
from mastermind.typenames import Result, Sequence, const

MOST_KINDS = 40
_MOST_DAYS = const(3)
# A tally is a list of numbers, and these are its places. It is saved as it is, so only append.
# PLAIN and HELPED each begin three: games, wins, and the guesses in those wins.
# WINS begins the histogram: games won in 1, 2 ... HISTOGRAM_BARS or more guesses.
STREAK, PLAIN, HELPED, WINS = 0, 1, 4, 7
HISTOGRAM_BARS = 10
TALLY_LENGTH = WINS + HISTOGRAM_BARS
# The places in a result. GUESSES is 0 for a loss. Only a daily game's result goes on to DATE,
# which the codes that were guessed then follow.
KIND, WAS_HELPED, GUESSES, DATE = range(4)


class Statistics:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.tallies: dict[int, Sequence[int]] = {}  # By kind.
        # Games whose rules are no longer known. The key is twice the mode, plus 1 if helped.
        self.earlier: dict[int, list[int]] = {}
        self.days: list[Result] = []  # The first try at each of the latest daily games.

    def add(self, result: Result) -> None:
        self.put(result[KIND], self.tally(result[KIND], result))
        self.note_day(result)

    def note_day(self, result: Result) -> None:
        if len(result) > DATE and result[DATE] not in [day[DATE] for day in self.days]:
            self.days = (self.days + [result])[-_MOST_DAYS:]

    def tally(self, kind: int, result: Result | None = None) -> list[int]:
        """A copy of this kind's tally, with one more result counted if one is given."""
        tally = list(self.tallies.get(kind, bytes(TALLY_LENGTH)))
        if result:
            at, guesses = HELPED if result[WAS_HELPED] else PLAIN, result[GUESSES]
            tally[at] += 1
            tally[STREAK] = tally[STREAK] + 1 if guesses else 0
            if guesses:
                tally[at + 1] += 1
                tally[at + 2] += guesses
                tally[WINS + min(guesses, HISTOGRAM_BARS) - 1] += 1
        return tally

    def put(self, kind: int, tally: list[int]) -> None:
        """If there is no room for a new kind, the least played joins the earlier games."""
        tallies = self.tallies
        if kind not in tallies and len(tallies) >= MOST_KINDS:
            _, least = min((games_in(each), other) for other, each in tallies.items())
            folded = list(tallies.pop(least))
            self.add_earlier(2 * mode_of(least), folded[PLAIN:HELPED])
            self.add_earlier(2 * mode_of(least) + 1, folded[HELPED:WINS])
        tallies[kind] = bytes(tally) if max(tally) < 256 else tally  # Bytes take half the heap.

    def add_earlier(self, key: int, totals: list[int]) -> None:
        if totals[0]:
            before = self.earlier.get(key, [0, 0, 0])
            self.earlier[key] = [before[n] + totals[n] for n in range(3)]

    def games(self) -> int:
        kept = sum(games_in(tally) for tally in self.tallies.values())
        return kept + sum(totals[0] for totals in self.earlier.values())


def games_in(tally: Sequence[int]) -> int:
    return tally[PLAIN] + tally[HELPED]


def kind_of(mode: int, rules: Rules) -> int:
    """One number, so that forty kinds fit the memory. It is saved, so a new rule takes a new bit.

    The colours' letters make no difference to how hard a game is, so they are left out.
    """
    switches = rules.unique | rules.positional << 1 | rules.hard << 2
    return rules.pegs | rules.colours << 3 | rules.rows << 7 | mode << 14 | switches << 19


def mode_of(kind: int) -> int:
    return kind >> 14 & 31


def rules_of(kind: int) -> Rules:
    unique, positional, hard = [bool(kind >> bit & 1) for bit in (19, 20, 21)]
    return Rules(kind & 7, kind >> 3 & 15, None, unique, positional, kind >> 7 & 127, hard)
