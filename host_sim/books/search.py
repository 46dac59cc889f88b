"""Branch and bound for the strategy with the lowest total of guesses."""

from collections.abc import Callable

from host_sim.books.costs import IMPOSSIBLE, estimate_table, floor_table
from host_sim.books.parts import split
from host_sim.books.ranking import promising_guesses
from host_sim.books.space import Codes, Space


class Search:
    """Tries the `width` likeliest guesses for each set, or with no `width` all, which is exact.

    A method that takes a `bound` gives the true total if that is under the bound, and otherwise
    some number no lower than the bound. `left` counts the guesses allowed, the next included.
    """

    def __init__(self, space: Space, most_guesses: int, width: int | None) -> None:
        self.space = space
        self._width = width or len(space.digits)
        self._floors = list(floor_table(space, most_guesses))
        self._estimates = estimate_table(space)
        # What earlier searches found, by guesses left and then by set: the total and its guess,
        # or if the search failed, the bound that it could not beat and None.
        self._known: list[dict[bytes, tuple[int, int | None]]] = [{} for _ in self._floors]

    def guesses(
        self, codes: Codes, left: int, bound: int = IMPOSSIBLE
    ) -> tuple[list[tuple[int, int]], int]:
        """The guesses to try, each with a floor under its total, and the most parts of any."""
        guesses, floors, branches = promising_guesses(
            self.space, codes, self._floors[left - 1], self._estimates, bound, self._width
        )
        return list(zip(guesses.tolist(), floors.tolist(), strict=True)), branches

    def first_guesses(self, codes: Codes, left: int) -> list[int]:
        """The guesses to try when there is no total to beat yet."""
        return [guess for guess, _ in self.guesses(codes, left)[0]]

    def best(self, codes: Codes, left: int, bound: int = IMPOSSIBLE) -> tuple[int, int | None]:
        """The lowest total and the guess that gives it, or None if none is under `bound`."""
        key = codes.tobytes()
        total, choice = self._known[left].get(key, (0, None))
        if choice is not None or total >= bound:
            return total, choice
        guesses, branches = self.guesses(codes, left, bound)
        for guess, floor in guesses:
            if floor < bound:
                total = self.total_with(guess, codes, left, bound, branches)
                if total < bound:
                    bound, choice = total, guess
        self._known[left][key] = bound, choice
        return bound, choice

    def total_with(
        self,
        guess: int,
        codes: Codes,
        left: int,
        bound: int,
        branches: int,
        on_part: Callable[[int], None] | None = None,
    ) -> int:
        """The lowest total that starts with `guess`. `on_part` gets each searched part's size."""
        total, grouped, unsettled = split(
            self.space, codes, guess, self._floors[left - 1][branches], left - 1
        )
        if total >= bound:
            return total
        parts = []
        known = self._known[left - 1]
        for start, end, floor in unsettled.tolist():
            part = grouped[start:end]
            known_floor = max(floor, known.get(part.tobytes(), (0, None))[0])
            total += known_floor - floor
            parts.append((part, known_floor))
        parts.sort(key=lambda entry: len(entry[0]))
        # `total` stays a floor throughout: each part's own floor is swapped for its total in turn.
        for part, floor in parts:
            if total >= bound:
                break
            total += self.best(part, left - 1, bound - total + floor)[0] - floor
            if on_part:
                on_part(len(part))
        return total
