"""The search behind `knuth` and `parts`. It tries every distinct guess, in little memory."""

from mastermind.engine._bits import by_count, count
from mastermind.engine._masks import Masks, list_masks
from mastermind.engine.candidates import Candidates, PartSizes
from mastermind.typenames import Iterator, Work, const

_MOST_LISTED = const(400)  # Up to this many candidates, narrow masks save more time than they take.
_REFUTERS_KEPT = const(3)


def exact(candidates: Candidates, minimax: bool) -> Work[int]:
    """With `minimax`, the guess whose largest part is smallest; without, the one with most parts.

    A tie goes to a guess that is a candidate, and then to the lowest.
    """
    rules, total = candidates.rules, candidates.count
    listed = None
    if total <= _MOST_LISTED:
        candidates.forget_masks()  # Both kinds of mask would crowd the heap.
        listed = yield from list_masks(candidates._cut, rules, candidates, total, rules.pegs)
    blocks = [listed.everything] if listed else candidates._blocks
    # A guess's measure is the size of its largest part, or with `parts` a number that falls to 1
    # as the parts grow in number. Its cost is twice that, plus one if it is not a candidate. So
    # comparing costs also settles ties.
    best, lowest_cost = 0, 2 * total + 2
    # A refuter is an answer that left so many codes that it ruled out a recent guess.
    refuters: list[int] = []
    for stem, endings, percent in _distinct_guesses(candidates):
        first = rules.pack(stem) * rules.colours
        yield percent
        if endings and listed and refuters and not rules.positional:
            # Equalling the best measure is enough only for a candidate against a non-candidate.
            could_tie = lowest_cost % 2 and candidates._holds_any(first, rules.colours)
            too_large = lowest_cost // 2 + could_tie
            endings = yield from _unrefuted(listed, stem, endings, refuters, too_large, percent)
        for colour in endings:
            outsider = first + colour not in candidates
            sizes = PartSizes()
            cost = 0
            guess = stem + [colour]
            masks = listed or candidates._cut.masks(guess)
            for answer, part in _parts(masks, blocks, guess):
                size = count(part, masks.width) if minimax else 0
                # Blocks give a part in pieces, which must be added up. `parts` counts the answers.
                if not (listed and minimax):
                    size = sizes.add(answer, size)
                cost = max(cost, 2 * size + outsider)
                yield percent
                if cost >= lowest_cost:
                    older = refuters[: _REFUTERS_KEPT - 1]
                    refuters = [answer] + [other for other in older if other != answer]
                    break
            if not minimax:
                cost = 2 * (1 + total - sum(1 for _ in sizes)) + outsider
            if cost < lowest_cost:
                best, lowest_cost = first + colour, cost
                if cost == 2:  # A candidate that tells all the others apart cannot be beaten.
                    return best
    return best


def _unrefuted(
    masks: Masks,
    stem: list[int],
    endings: list[int],
    refuters: list[int],
    too_large: int,
    percent: int,
) -> Work[list[int]]:
    """The last pegs for which none of these answers leaves `too_large` codes or more.

    Most guesses fail on the same answer as their neighbours, and one part is cheap to find once
    the stem that they share has been scored.
    """
    placed = [masks.at[colour][place] for place, colour in enumerate(stem)]
    held = [masks.holds[colour][stem[:place].count(colour)] for place, colour in enumerate(stem)]
    # The stem cannot score -1, nor more than its length. The added empty set serves for both.
    blacks = by_count(placed, masks.everything) + [0]
    totals = by_count(held, masks.everything) + [0]
    for answer in refuters:
        yield percent
        black = answer >> 8
        total = black + (answer & 255)
        # Where the last peg scores, the stem must score one less. XOR with `other_black` swaps
        # the codes where it scores `black` for those where it scores one less; likewise the total.
        same_black, same_total = blacks[black], totals[total]
        other_black, other_total = same_black ^ blacks[black - 1], same_total ^ totals[total - 1]
        kept = []
        for colour in endings:
            part = same_black ^ other_black & masks.at[colour][-1]
            part &= same_total ^ other_total & masks.holds[colour][stem.count(colour)]
            if count(part, masks.width) < too_large:
                kept.append(colour)
        endings = kept
        if not kept:
            break
    return endings


def _parts(masks: Masks, blocks: list[int], pegs: list[int]) -> Iterator[tuple[int, int]]:
    """Each (answer, codes) for this guess. Each block gives its own."""
    for index, block in enumerate(blocks):
        if block:
            yield from masks.split(masks.head(index), pegs, block)


def _distinct_guesses(candidates: Candidates) -> Iterator[tuple[list[int], list[int], int]]:
    """Legal guesses in rising order, as a stem (all pegs but the last) and its possible endings.

    Colours that no row has used are interchangeable, and so are places that every row filled
    alike. Guesses that differ only by such swaps are equally good, so only the lowest is given.
    With each stem comes a rough percentage of the stems that have been given.
    """
    rules = candidates.rules
    rows = [rules.unpack(guess) for guess, _ in candidates.rows]
    unused = [c for c in range(rules.colours) if not any(c in row for row in rows)]
    twins = [-1] * rules.pegs  # For each place, the nearest earlier one that it can swap with.
    if not (rules.positional and rows):
        for place in range(rules.pegs):
            for earlier in range(place):
                if all(row[place] == row[earlier] for row in rows):
                    twins[place] = earlier
    # Each stem has a span of the progress, in millionths, which its longer stems share out.
    stems: list[tuple[list[int], int]] = [([], 1_000_000)]
    done = 0
    while stems:
        stem, span = stems.pop()
        twin = twins[len(stem)]
        # Of the colours not seen yet, only the lowest may come next.
        barred = [c for c in unused if c not in stem][1:] + stem * rules.unique
        colours = [
            c for c in range(stem[twin] if twin >= 0 else 0, rules.colours) if c not in barred
        ]
        if len(stem) == rules.pegs - 1:
            yield stem, colours, done // 10_000
            done += span
        else:
            stems += [(stem + [colour], span // len(colours)) for colour in reversed(colours)]
