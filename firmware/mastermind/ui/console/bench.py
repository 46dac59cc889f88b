"""Times the engine on whatever board this is. docs/figures.md explains each line."""

import gc
from time import monotonic_ns

from mastermind.engine.candidates import Candidates, all_codes, fitting
from mastermind.engine.notation import parse_code
from mastermind.engine.rules import Rules, parse_rules
from mastermind.engine.solver import choose, prepare
from mastermind.engine.work import reporting
from mastermind.typenames import Callable, T, Work
from mastermind.ui.console._list_filters import ANSWER, filter_plainly, filter_tuned, in_slices

# Label, rules, strategy, and the guesses so far, which all got that answer.
_SEARCHES = (
    ("book guess", "4x6", "best", "1123"),
    ("off-book guess", "4x6", "best", "1122 1345"),
    ("knuth, first move", "4x6", "knuth", ""),
    ("knuth, second move", "4x6", "knuth", "1122"),
    ("book guess", "5x8", "best", "11223"),
    ("off-book guess", "5x8", "best", "11222"),
    ("off-book guess", "5x10", "best", "11223"),
)


class _Stopwatch:
    """Counts the time inside slices only, since the board plays on between them."""

    def __init__(self) -> None:
        self.micros = 0
        self.least_free = 1 << 29

    def time(self, work: Work[T]) -> Work[T]:
        gc.collect()
        self.micros = slices = 0
        while True:
            start = monotonic_ns()
            try:
                item = next(work)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            finally:
                self.micros += (monotonic_ns() - start) // 1000
            slices += 1
            if slices % 256 == 0:
                gc.collect()
                self.least_free = min(self.least_free, gc.mem_free())  # type: ignore[attr-defined]
            yield item

    def line(self, rules: str, label: str) -> str:
        whole_ms, tenths = divmod(self.micros // 100, 10)
        return " %-5s %-32s %6d.%d ms" % (rules, label, whole_ms, tenths)


def bench(say: Callable[[str], None]) -> Work[None]:
    return reporting(_measure(_Stopwatch(), say), 50)


def _measure(watch: _Stopwatch, say: Callable[[str], None]) -> Work[None]:
    """Each part is a generator of its own, so that its masks leave the heap when it ends."""
    yield from _small_prunes(watch, say)
    yield from _large_prune(watch, say)
    for label, text, strategy, opening in _SEARCHES:
        yield from _search(watch, parse_rules(text), strategy, opening)
        say(watch.line(text, label))
    if watch.least_free:  # A laptop has no figure to give.
        say(f" Least free heap seen in a search: {watch.least_free} bytes")


def _small_prunes(watch: _Stopwatch, say: Callable[[str], None]) -> Work[None]:
    rules = Rules()
    codes, guess = (yield from all_codes(rules)), parse_code(rules, "1234")
    yield from watch.time(_prune_alone(codes, guess))
    pruning = max(1, watch.micros)
    say(watch.line("4x6", "prune"))
    yield from watch.time(codes.prune(guess, ANSWER))
    say(watch.line("4x6", f"prune and count the {codes.count} left"))
    for label, method in (("by score()", filter_plainly), ("tuned", filter_tuned)):
        kept = yield from watch.time(in_slices(method, rules, guess))
        line = watch.line("4x6", f"list filter, {label}, to {kept}")
        say(f"{line}, {watch.micros // pruning} prunes")


def _large_prune(watch: _Stopwatch, say: Callable[[str], None]) -> Work[None]:
    rules = Rules(5, 8)
    with (yield from all_codes(rules)) as codes:
        yield from watch.time(codes.prune(parse_code(rules, "12345"), ANSWER))
    say(watch.line("5x8", f"prune and count the {codes.count} left"))


def _search(watch: _Stopwatch, rules: Rules, strategy: str, opening: str) -> Work[None]:
    prepare(strategy, rules)
    rows = [(parse_code(rules, code), ANSWER) for code in opening.split()]
    with (yield from fitting(rules, rows)) as codes:
        yield from watch.time(choose(strategy, codes))


def _prune_alone(codes: Candidates, guess: int) -> Work[int]:
    yield None
    return next(codes.matching_blocks(guess, ANSWER))[1]
