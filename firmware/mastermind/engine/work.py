"""Long work is a generator, so that the buttons stay live between its slices.

Each slice yields one of three things: a percentage, in a search that may be cancelled; None, in
work that must run to its end; or a line to print on the console.
"""

from mastermind.typenames import T, Work


def finish(work: Work[T]) -> T:
    """Run all the slices at once and return the result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]


def reporting(work: Work[T], percent: int) -> Work[T]:
    """Runs `work` as one step of a longer search, and reports that search's `percent` instead."""
    try:
        while True:
            item = next(work)
            yield item if isinstance(item, str) else percent
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]
    finally:
        work.close()
