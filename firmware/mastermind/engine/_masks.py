"""Scores a guess against many codes at once, with a few dozen long-integer operations.

A mask is a set of codes that have something in common, such as a red second peg. Large games are
cut into blocks. A block is all the codes that share their leading pegs, which are called its head.
The masks describe only the other pegs, the tail, so one set of masks serves every block.
"""

from mastermind.engine._bits import by_count, count, exactly, more_than
from mastermind.engine.rules import Rules, digits
from mastermind.heap import load
from mastermind.typenames import Callable, Groups, Iterable, Iterator, Work, const

_WIDEST_BLOCK = const(1296)  # In bits.
_CODES_PER_SLICE = const(8)


class Masks:
    """Masks for answers that count black and white. `_positional.py` has a subclass for marks."""

    def __init__(self, colours: int, head_pegs: int, width: int, everything: int) -> None:
        self.colours, self.head_pegs = colours, head_pegs
        self.width, self.everything = width, everything
        # at[colour][place]: the codes with that colour in that place of the tail
        self.at: list[list[int]] = [[]] * colours
        self.holds = self.at[:]  # holds[colour][k]: those with more than k of it there

    def add_colour(self, colour: int, at: list[int], copies: int) -> None:
        self.at[colour], self.holds[colour] = at, more_than(at, copies)

    def holding(self, colour: int, copies: int) -> list[int]:
        """`holds[colour]`, for a guess with this many pegs of that colour."""
        levels = self.holds[colour]
        return levels if copies <= len(levels) else more_than(self.at[colour], copies)

    def head(self, index: int) -> list[int]:
        """The leading pegs of the block with this index."""
        return digits(index, self.colours, self.head_pegs)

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
        placed: list[int] = []
        for colour in guess[place:]:
            placed.append(self.at[colour][len(placed)])
        # The guess's first red scores if the code holds a red, its second if it holds two, etc.
        held = []
        previous = copy = -1
        unmatched.sort()
        for colour in unmatched:
            copy = copy + 1 if colour == previous else 0
            previous = colour
            if copy < len(placed):
                levels = self.holds[colour] if copy < 2 else self.holding(colour, copy + 1)
                held.append(levels[copy])
        return black, placed, len(guess) - len(unmatched), held


class Blocks:
    """How the codes of one size are cut into blocks, and the maker of their masks."""

    def __init__(self, rules: Rules) -> None:
        self.colours, places = rules.colours, rules.pegs
        while self.colours**places > _WIDEST_BLOCK:
            places -= 1
        self.head_pegs, self.width = rules.pegs - places, self.colours**places
        self.everything = (1 << self.width) - 1
        self.masks_class = load("engine._positional").PositionalMasks if rules.positional else Masks
        self.first_colour: list[int] = []  # Colour 0's masks. Shifting them gives the others.
        self.kept: Masks | None = None

    def masks(self, guess: list[int]) -> Masks:
        """Masks that can score this guess. In a game of one block, they can score any.

        A game of one block keeps 7 KB of masks, to prune quickly: enough for two pegs of a
        colour. A larger game needs that heap for its candidates, and makes a few for each guess.
        """
        if self.kept:
            return self.kept
        masks = self.masks_class(self.colours, self.head_pegs, self.width, self.everything)
        if self.head_pegs:
            tail = guess[self.head_pegs :]
            for colour in set(guess):
                at = self._at(colour)
                masks.holds[colour] = more_than(at, guess.count(colour))
                masks.at[colour] = [mask if peg == colour else 0 for mask, peg in zip(at, tail)]
        else:
            for colour in range(self.colours):
                masks.add_colour(colour, self._at(colour), 2)
            self.kept = masks
        return masks

    def _at(self, colour: int) -> list[int]:
        """In each place, a colour's run of codes follows that of the colour before."""
        at, run = [], self.width
        for mask in self.first_colour:
            run //= self.colours
            at.append(mask << colour * run)
        return at


_last_made: dict[tuple[int, int, bool], Blocks] = {}  # Never more than one entry.


def blocks_for(rules: Rules) -> Work[Blocks]:
    """Games of the same size share them."""
    key = rules.colours, rules.pegs, rules.positional
    if key not in _last_made:
        forget_masks()
        blocks = Blocks(rules)
        run = blocks.width
        while run > 1:
            yield None  # Not a percentage, because this work may not be cancelled.
            # Counting through the codes, a place shows each colour for a run and then starts
            # again. This division sets one bit wherever it starts again.
            starts = blocks.everything // ((1 << run) - 1)
            run //= rules.colours
            blocks.first_colour.append((starts << run) - starts)
        _last_made[key] = blocks
    return _last_made[key]


def forget_masks() -> None:
    """Free the shared masks. They are made again when needed, so a search may be under way."""
    for blocks in _last_made.values():
        blocks.kept = None
    _last_made.clear()


def discard_masks() -> None:
    """Empty the shared masks too, as `Candidates.discard` explains. Never during a search."""
    for blocks in _last_made.values():
        if blocks.kept:
            blocks.kept.at = blocks.kept.holds = []
    forget_masks()


def list_masks(
    blocks: Blocks, rules: Rules, codes: Iterable[int], total: int, copies: int
) -> Work[Masks]:
    """Masks in which bit n stands for the nth of `total` codes. They have no head.

    An operation on a long integer takes time in proportion to its width, so these are much quicker
    than a block's masks when there are few codes. They are ready for guesses with up to `copies`
    pegs of a colour.
    """
    at = [[0] * rules.pegs for _ in range(rules.colours)]
    for n, code in enumerate(codes):
        if n % _CODES_PER_SLICE == 0:
            yield 0
        bit = 1 << n
        for place, colour in enumerate(rules.unpack(code)):
            at[colour][place] |= bit
    masks = blocks.masks_class(rules.colours, 0, total, (1 << total) - 1)
    for colour in range(rules.colours):
        masks.add_colour(colour, at[colour], copies)
        yield 0
    return masks
