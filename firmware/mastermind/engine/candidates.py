"""The codes that fit the rows so far. This is all that a solver is ever given."""

from __future__ import annotations

from array import array

from mastermind.engine._bits import ONES, as_bytes, count, each, exactly
from mastermind.engine._masks import Blocks, blocks_for
from mastermind.engine.rules import Rules, digits
from mastermind.typenames import Groups, Iterator, Work, const

# Each way to mark three pegs, as a positional answer.
_THREE_MARKS = [black << 8 | near for black in range(8) for near in range(8) if not black & near]
_STEPS_PER_SLICE = const(8)  # For loops whose steps take under a millisecond each on a Pico.


def _scatter(n: int, limit: int) -> int:
    """A number below `limit` that looks random, but depends only on n. The constants are primes."""
    return n * 7919 % 10007 % limit


class PartSizes:
    """How many codes give each answer.

    Positional rules have up to 729 answers, and a dict of those would take 8 KB. So they are kept
    in small tables, each of the 27 answers that differ only in their first three marks.
    """

    def __init__(self) -> None:
        self._tables: dict[int, array[int]] = {}

    def add(self, answer: int, codes: int) -> int:
        """Counts more codes for this answer, and returns its new total."""
        # A plain answer is two counts, which may share a bit. That bit stays with the rest.
        marks = answer & (0x707 ^ answer >> 8 & 7)
        table = self._tables.get(answer - marks)
        if table is None:
            # Two bytes each are enough: the largest part of any rules has 59,049 codes.
            table = self._tables[answer - marks] = array("H", bytes(2 * len(_THREE_MARKS)))
        at = _THREE_MARKS.index(marks)
        table[at] = (table[at] or 1) + codes  # It holds one more, so that 0 means never added.
        return table[at] - 1

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Each (answer, size), in no particular order."""
        for rest, table in self._tables.items():
            for at in range(len(table)):
                if table[at]:
                    yield rest + _THREE_MARKS[at], table[at] - 1


class Candidates:
    """A set of codes, one bit each, in blocks of long integers. `all_codes` makes the first set."""

    def __init__(self, rules: Rules, cut: Blocks, rows: list[tuple[int, int]]) -> None:
        self.rules = rules
        self.rows = rows
        self.count = 0
        self._cut = cut
        # Made at full length: a growing list would soon need a larger gap than a used heap has.
        self._blocks = [0] * (rules.size // cut.width)
        self._counts = array("H", self._blocks)  # The number of codes in each block.

    def __contains__(self, code: int) -> bool:
        return self._holds_any(code, 1)

    def __iter__(self) -> Iterator[int]:
        width = self._cut.width
        for index, block in enumerate(self._blocks):
            if block:
                for bit in each(block, width):
                    yield index * width + bit

    def lowest(self) -> int:
        return next(iter(self))

    def __enter__(self) -> Candidates:
        return self

    def __exit__(self, *_: object) -> None:
        self.discard()

    def discard(self) -> None:
        """Empty a set that will not be used again, as the end of a `with` block does.

        Dropping it is not enough on a Pico. A stray pointer on the stack often keeps a search that
        has ended, and so all that it held.
        """
        self._blocks.clear()

    def forget_masks(self) -> None:
        """Free the heap of a small game's masks. The next prune makes them again."""
        self._cut.kept = None

    def pruned(self, guess: int, answer: int) -> Work[Candidates]:
        """A new set, of the codes that would have given this answer to this guess."""
        left = Candidates(self.rules, self._cut, self.rows)
        left._blocks[:], left._counts[:] = self._blocks, self._counts
        yield from left.prune(guess, answer)
        return left

    def prune(self, guess: int, answer: int) -> Work[None]:
        """Like `pruned`, but changes this set, which saves heap. It must be run to its end."""
        for index, block in self.matching_blocks(guess, answer):
            self._put(index, block)
            yield None
        self.rows, self.count = self.rows + [(guess, answer)], sum(self._counts)

    def count_if(self, guess: int, answer: int) -> Work[int]:
        """How many codes a prune would leave."""
        total = 0
        for _, block in self.matching_blocks(guess, answer):
            total += block and count(block, self._cut.width)
            yield None
        return total

    def matching_blocks(self, guess: int, answer: int) -> Iterator[tuple[int, int]]:
        """A bare prune, which counts nothing and leaves this set as it is.

        For each block that is not empty, in no particular order, it gives the block's index and
        the bits of its codes that fit the answer. Up to 1,296 codes are a single block.
        """
        blocks, pegs = self._blocks, self.rules.unpack(guess)
        masks, heads = self._cut.masks(pegs), self._alike_heads(pegs)
        # Blocks with alike heads are done together, so only one mask is on the heap at a time.
        for head in set(heads):
            fits = None
            byte = bytes((head,))
            index = heads.find(byte)
            while index >= 0:
                block = blocks[index]
                if block:
                    if fits is None:
                        fits = masks.matching(masks.head(head), pegs, answer)
                    yield index, fits if block is masks.everything else block & fits
                index = heads.find(byte, index + 1)

    def part_sizes(self, guess: int) -> Work[PartSizes]:
        """How many codes each possible answer to this guess would leave."""
        blocks, pegs = self._blocks, self.rules.unpack(guess)
        heads = self._alike_heads(pegs)
        # Equal blocks with alike heads split in the same way, so each such pair is split once.
        groups: Groups = []
        for index in range(len(blocks)):
            if index % _STEPS_PER_SLICE == 0:
                yield 0
            block = blocks[index]
            if block:
                for group in groups:
                    if group[0] is block:
                        break
                else:
                    group = block, {}
                    groups.append(group)
                group[1][heads[index]] = group[1].get(heads[index], 0) + 1
        sizes = PartSizes()
        yield from self._cut.masks(pegs).count_parts(groups, pegs, sizes.add)
        return sizes

    def sample(self, limit: int) -> Work[list[int]]:
        """Up to `limit` of the codes, spread over the set. Every machine picks the same ones."""
        codes: list[int] = []
        yield from self.sample_into([codes], limit)
        return codes

    def sample_into(self, piles: list[list[int]], limit: int) -> Work[None]:
        """Deals that sample to the piles in turn. A used heap may have no gap for one long list."""
        total, width, ones = self.count, self._cut.width, ONES
        limit = min(limit, total)
        # Number the members from 0. The next to pick is number `wanted`, and `passed` of them
        # have gone by. Blocks and bytes that end before the wanted one are passed whole.
        picked = passed = wanted = 0
        for index in range(len(self._blocks) if limit else 0):
            block_end = passed + self._counts[index]
            if wanted < block_end:
                byte_start = index * width
                for byte in as_bytes(self._blocks[index], width):
                    passed += ones[byte]
                    while wanted < passed:
                        bit = 7
                        while ones[byte >> bit] < passed - wanted:
                            bit -= 1
                        piles[picked % len(piles)].append(byte_start + bit)
                        picked += 1
                        if picked == limit:
                            return
                        # Take one from each equal share of the set. A fixed place in the share
                        # would favour some pattern of pegs, so the place varies.
                        share = picked * total // limit
                        share_size = (picked + 1) * total // limit - share
                        wanted = share + _scatter(picked * picked, share_size)
                        if picked % _STEPS_PER_SLICE == 0:
                            yield 0
                    if wanted >= block_end:
                        break
                    byte_start += 8
                yield 0
            passed = block_end

    def _alike_heads(self, guess: list[int]) -> bytes:
        """For each block, the index of a block whose head scores the same against this guess.

        Colours that the guess lacks all score nothing, so one of them stands for the rest. There
        are at most 100 blocks, so an index fits a byte.
        """
        heads = b"\0"
        if self._cut.head_pegs:
            colours = range(self.rules.colours)
            lacking = [colour for colour in colours if colour not in guess]
            stand_ins = [colour if colour in guess else lacking[0] for colour in colours]
            for _ in range(self._cut.head_pegs):
                heads = bytes(head * len(colours) + peg for head in heads for peg in stand_ins)
        return heads

    def _holds_any(self, first: int, length: int) -> bool:
        """Is any of `length` codes, starting at `first`, a member? They must share a block."""
        block, bit = divmod(first, self._cut.width)
        return bool(self._blocks[block] >> bit & (1 << length) - 1)

    def _put(self, index: int, block: int) -> None:
        blocks, width = self._blocks, self._cut.width
        if not block:
            members = 0
        elif block in blocks:
            # Many blocks come out equal. Sharing one integer saves heap, and saves counting it.
            twin = blocks.index(block)
            block, members = blocks[twin], self._counts[twin]
        else:
            members = width if block is self._cut.everything else count(block, width)
        blocks[index], self._counts[index] = block, members


def all_codes(rules: Rules) -> Work[Candidates]:
    """Every code that the rules allow."""
    cut = yield from blocks_for(rules)
    codes = Candidates(rules, cut, [])
    cut.masks([])  # A small game keeps these, so that even its first prune is quick.
    yield None
    tails, holding = cut.everything, []  # holding[colour]: the tails that have that colour
    for colour in range(rules.colours) if rules.unique else ():
        once, twice = cut.masks([colour] * rules.pegs).holds[colour][:2]
        tails ^= tails & twice
        holding.append(once)
        yield None
    for index in range(len(codes._blocks)):
        block = tails
        if rules.unique:  # The tail may not hold a colour of the head either.
            head = digits(index, rules.colours, cut.head_pegs)
            block = exactly([holding[peg] for peg in head], 0, tails) if rules.allows(head) else 0
        codes._put(index, block)
        if rules.unique or (index + 1) % _STEPS_PER_SLICE == 0:
            yield None
    codes.count = sum(codes._counts)
    return codes


def fitting(rules: Rules, rows: list[tuple[int, int]]) -> Work[Candidates]:
    """The codes that fit every (guess, answer) row."""
    codes = yield from all_codes(rules)
    for guess, answer in rows:
        yield from codes.prune(guess, answer)
    return codes
