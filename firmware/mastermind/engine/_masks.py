"""Scores a guess against many codes at once, with a few dozen long-integer operations.

A mask is a set of codes that have something in common, such as a red second peg. Large games are
cut into blocks. A block is all the codes that share their leading pegs, which are called its head.
The masks describe only the other pegs, the tail, so one set of masks serves every block.
"""

from mastermind.engine._bits import by_count, count, exactly, more_than
from mastermind.engine.rules import Rules, digits
from mastermind.heap import load
from mastermind.typenames import Callable, Groups, Iterable, Iterator, Work, const

_WIDEST_BLOCK = const(1296)  # In bits. All the masks then take at most 12 KB.
_CODES_PER_SLICE = const(8)


class Masks:
    """Masks for answers that count black and white. `_positional.py` has a subclass for marks."""

    def __init__(self, rules: Rules, at: list[list[int]], width: int) -> None:
        self.colours = rules.colours
        self.head_pegs = rules.pegs - len(at)
        self.width = width
        self.everything = (1 << width) - 1
        self.at = at  # at[place][colour]: the codes with that colour in that place of the tail
        self.holds: list[list[int]] = []  # holds[colour][k]: those with more than k of it there

    def fill_holds(self) -> Work[None]:
        """Works out `holds`, once `at` is complete."""
        for colour in range(self.colours):
            self.holds.append(more_than([place[colour] for place in self.at], len(self.at)))
            yield 0

    def head(self, index: int) -> list[int]:
        """The leading pegs of the block with this index."""
        return digits(index, self.colours, self.head_pegs)

    def legal(self, rules: Rules, head: list[int]) -> int:
        """The codes with this head that the rules allow."""
        if not rules.unique:
            return self.everything
        if not rules.allows(head):
            return 0
        # The tail may not hold a colour of the head at all, nor any other colour twice.
        repeats = [levels[0 if c in head else 1] for c, levels in enumerate(self.holds)]
        return exactly(repeats, 0, self.everything)

    def matching(self, head: list[int], guess: list[int], answer: int) -> int:
        """The codes with this head that give this answer."""
        head_black, placed, head_total, held = self._terms(head, guess)
        part = exactly(placed, (answer >> 8) - head_black, self.everything)
        return exactly(held, (answer >> 8) + (answer & 255) - head_total, part)

    def split(self, head: list[int], guess: list[int], within: int) -> Iterator[tuple[int, int]]:
        """Each answer that a code in `within` gives, with those codes."""
        black, placed, head_total, held = self._terms(head, guess)
        totals = by_count(held, self.everything)
        for codes in by_count(placed, self.everything):
            if within is not self.everything:
                codes &= within
            if codes:
                for tail_total in range(max(0, black - head_total), len(totals)):
                    part = totals[tail_total] and codes & totals[tail_total]
                    if part:
                        yield black << 8 | head_total + tail_total - black, part
            black += 1

    def count_parts(
        self, groups: Groups, guess: list[int], add: Callable[[int, int], int]
    ) -> Work[None]:
        """Calls `add(answer, size)` until every code of the groups has been counted."""
        for done, (block, heads) in enumerate(groups):
            for head, copies in heads.items():
                for answer, part in self.split(self.head(head), guess, block):
                    add(answer, copies * count(part, self.width))
                    yield 100 * done // len(groups)

    def _terms(self, head: list[int], guess: list[int]) -> tuple[int, list[int], int, list[int]]:
        """The two sums behind an answer: its blacks, and its total of black and white.

        Each sum is a number that the head earns, then masks. A code earns one more for each of
        those masks that it is in.
        """
        black = 0
        unmatched = guess[:]
        place = 0  # Counted by hand, because enumerate() would allocate a tuple for every peg.
        for colour in head:
            black += colour == guess[place]
            place += 1
            if colour in unmatched:
                unmatched.remove(colour)
        placed = []
        for masks in self.at:
            placed.append(masks[guess[place]])
            place += 1
        # The guess's first red scores if the code holds a red, its second if it holds two, etc.
        held = []
        previous = copy = -1
        unmatched.sort()
        for colour in unmatched:
            copy = copy + 1 if colour == previous else 0
            previous = colour
            if copy < len(placed):
                held.append(self.holds[colour][copy])
        return black, placed, len(guess) - len(unmatched), held


_last_made: dict[tuple[int, int, bool], Masks] = {}  # Never more than one entry.


def block_masks(rules: Rules) -> Work[Masks]:
    """Masks for as long a tail as fits a block. Games of the same size share them."""
    colours = rules.colours
    key = colours, rules.pegs, rules.positional
    if key not in _last_made:
        _last_made.clear()
        masks_class = load("engine._positional").PositionalMasks if rules.positional else Masks
        yield None
        places = rules.pegs
        while colours**places > _WIDEST_BLOCK:
            places -= 1
        run = colours**places
        masks = masks_class(rules, [[]] * places, run)
        for place in range(places):
            # Counting through the codes, a place shows each colour for a run and then starts
            # again. This division sets one bit wherever it starts again.
            starts = masks.everything // ((1 << run) - 1)
            yield None
            run //= colours
            first_colour = (starts << run) - starts
            masks.at[place] = [first_colour << colour * run for colour in range(colours)]
            yield None
        for _ in masks.fill_holds():
            yield None  # Not a percentage, because this work may not be cancelled.
        _last_made[key] = masks
    return _last_made[key]


def list_masks(
    masks_class: type[Masks], rules: Rules, codes: Iterable[int], total: int
) -> Work[Masks]:
    """Masks in which bit n stands for the nth of `total` codes. They have no head.

    An operation on a long integer takes time in proportion to its width, so these are much quicker
    than a block's masks when there are few codes.
    """
    masks = masks_class(rules, [[0] * rules.colours for _ in range(rules.pegs)], total)
    for n, code in enumerate(codes):
        if n % _CODES_PER_SLICE == 0:
            yield 0
        bit = 1 << n
        for place, colour in enumerate(rules.unpack(code)):
            masks.at[place][colour] |= bit
    yield from masks.fill_holds()
    return masks
