"""Totals of finished games, for each mode and set of rules."""

from mastermind.typenames import Kind, Result

MOST_KINDS = 12
# A tally is a list of numbers, and these are its places. It is saved as it is, so only append.
# PLAIN and HELPED each begin three: games, wins, and the guesses in those wins.
# WINS begins the histogram: games won in 1, 2 ... HISTOGRAM_BARS or more guesses.
STREAK, PLAIN, HELPED, WINS = 0, 1, 4, 7
HISTOGRAM_BARS = 10
TALLY_LENGTH = WINS + HISTOGRAM_BARS


class Statistics:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.kinds: list[Kind] = []  # The one played longest ago comes first.
        self.tallies: list[list[int]] = []
        # Games whose rules are no longer known. The key is twice the mode, plus 1 if helped.
        self.earlier: dict[int, list[int]] = {}

    def add(self, kind: Kind, result: Result) -> None:
        self.put(kind, self.tally(kind, result))

    def tally(self, kind: Kind, result: Result | None = None) -> list[int]:
        """A copy of this kind's tally, with one more result counted if one is given."""
        known = kind in self.kinds
        tally = self.tallies[self.kinds.index(kind)][:] if known else [0] * TALLY_LENGTH
        if result:
            helped, guesses = result
            at = HELPED if helped else PLAIN
            tally[at] += 1
            tally[STREAK] = tally[STREAK] + 1 if guesses else 0
            if guesses:
                tally[at + 1] += 1
                tally[at + 2] += guesses
                tally[WINS + min(guesses, HISTOGRAM_BARS) - 1] += 1
        return tally

    def put(self, kind: Kind, tally: list[int]) -> None:
        """If there is no room for a new kind, the oldest joins the earlier games."""
        if kind in self.kinds:
            self.tallies.pop(self.kinds.index(kind))
            self.kinds.remove(kind)
        elif len(self.kinds) == MOST_KINDS:
            mode, oldest = self.kinds.pop(0)[0], self.tallies.pop(0)
            self.add_earlier(2 * mode, oldest[PLAIN:HELPED])
            self.add_earlier(2 * mode + 1, oldest[HELPED:WINS])
        self.kinds.append(kind)
        self.tallies.append(tally)

    def add_earlier(self, key: int, totals: list[int]) -> None:
        if totals[0]:
            before = self.earlier.get(key, [0, 0, 0])
            self.earlier[key] = [before[n] + totals[n] for n in range(3)]


def kind_of(mode: int, rules: str) -> Kind:
    """The colours' letters make no difference to how hard a game is, so they are left out."""
    return mode, " ".join([word for word in rules.split() if not word.startswith("colors=")])
