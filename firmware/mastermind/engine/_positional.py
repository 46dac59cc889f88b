"""Masks for `positional` rules, where an answer marks each peg of the guess.

These marks are given in a fixed order: first every black, then the whites from left to right. A peg
gets a white if the code holds more of its colour than have been marked so far.
"""

from mastermind.engine._bits import ONES, count
from mastermind.engine._masks import Masks
from mastermind.engine.scoring import BLACK, WHITE
from mastermind.typenames import Callable, Groups, Iterator, Work, const

_NO_COLOUR = const(-1)


class PositionalMasks(Masks):
    def matching(self, head: list[int], guess: list[int], answer: int) -> int:
        part, marks = self.everything, 0
        for mark, same_colour, earners in self._questions(head, guess):
            hits = 0
            if not marks & mark << 8:  # A peg that is black cannot also be white.
                hits = part & earners[ONES[(marks | marks >> 8) & same_colour]]
            if answer & mark:
                part, marks = hits, marks | mark
            elif hits:
                part ^= hits
        return part

    def split(self, head: list[int], guess: list[int], within: int) -> Iterator[tuple[int, int]]:
        questions, ones = self._questions(head, guess), ONES
        # Each question cuts a part in two. The codes that earn the mark wait here for their turn.
        waiting = [(0, 0, within)] if within else []
        end = len(questions)
        while waiting:
            asked, marks, part = waiting.pop()
            while asked < end:
                mark, same_colour, earners = questions[asked]
                asked += 1
                if not marks & mark << 8:
                    hits = part & earners[ones[(marks | marks >> 8) & same_colour]]
                    if hits == part:
                        marks |= mark
                    elif hits:
                        waiting.append((asked, marks | mark, hits))
                        part ^= hits
            yield marks, part

    def count_parts(
        self, groups: Groups, guess: list[int], add: Callable[[int, int], int]
    ) -> Work[None]:
        """Splitting and counting are the slow steps, so they are not repeated for each head.

        The tails are split once, as if the head matched nothing. What a real head adds to one of
        those answers depends only on that answer, and takes a few operations on small integers.
        """
        places_of = self._places_of(guess)
        colours, head_pegs = self.colours, self.head_pegs
        tails = 0
        for block, _ in groups:
            tails |= block
            yield 0
        total, done = count(tails, self.width), 0
        for tail_answer, cell in self.split([_NO_COLOUR] * head_pegs, guess, tails):
            percent = 100 * done // total
            cell_size = count(cell, self.width)
            done += cell_size
            for block, heads in groups:
                part = cell & block
                if part:
                    size = cell_size if part == cell else count(part, self.width)
                    for head in heads:
                        answer, rest, place = tail_answer, head, head_pegs
                        while place:
                            place -= 1
                            # A head peg earns one more mark, if its colour has an unmarked peg.
                            same_colour = places_of[rest % colours]
                            rest //= colours
                            unmarked = same_colour & ~(answer | answer >> 8)
                            leftmost = unmarked & -unmarked
                            if not same_colour >> place & 1:
                                answer |= leftmost
                            elif answer & WHITE << place:
                                # Its place turns black, so the white that was there moves on.
                                answer ^= (BLACK | WHITE) << place | leftmost
                            else:
                                answer |= BLACK << place
                        add(answer, size * heads[head])
                yield percent

    def _places_of(self, guess: list[int]) -> list[int]:
        """For each colour, the places where the guess has it, as one bit a place."""
        places = [0] * self.colours
        for place in range(len(guess)):
            places[guess[place]] |= 1 << place
        return places

    def _questions(self, head: list[int], guess: list[int]) -> list[tuple[int, int, list[int]]]:
        """Which codes earn each mark, in the order that marks are given.

        An item is (mark, places, earners). If n of those places have a mark already, then the
        codes in earners[n] earn this one. A black depends on no other mark, so it has no places.
        """
        questions = [(0, 0, guess)] * (2 * len(guess))  # Placeholders, so the list never grows.
        places_of, everything = self._places_of(guess), self.everything
        for place in range(len(guess)):
            colour = guess[place]
            if place >= len(head):
                black = self.at[colour][place - len(head)]
            else:
                black = everything if head[place] == colour else 0
            questions[place] = BLACK << place, 0, [black]
            earners = self.holding(colour, ONES[places_of[colour]])
            if head:
                # The head's pegs of this colour earn the first marks, whatever the tail is.
                earners = [everything] * head.count(colour) + earners + [0] * len(head)
            questions[len(guess) + place] = WHITE << place, places_of[colour], earners
        return questions
