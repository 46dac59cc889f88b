"""Times the engine on whatever board this is. docs/figures.md explains each line."""

import gc
from time import monotonic_ns

from mastermind.engine.candidates import Candidates, all_codes, fitting
from mastermind.engine.notation import parse_code
from mastermind.engine.rules import Rules, parse_rules
from mastermind.engine.scoring import score
from mastermind.engine.solver import choose
from mastermind.engine.work import reporting
from mastermind.typenames import Callable, T, Work, const

_ANSWER = const(1 << 8 | 1)  # One black and one white.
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
    yield from watch.time(codes.prune(guess, _ANSWER))
    say(watch.line("4x6", f"prune and count the {codes.count} left"))
    for label, method in (("by score()", _filter_plainly), ("tuned", _filter_tuned)):
        kept = yield from watch.time(_in_slices(method, rules, guess))
        line = watch.line("4x6", f"list filter, {label}, to {kept}")
        say(f"{line}, {watch.micros // pruning} prunes")


def _large_prune(watch: _Stopwatch, say: Callable[[str], None]) -> Work[None]:
    rules = Rules(5, 8)
    codes = yield from all_codes(rules)
    yield from watch.time(codes.prune(parse_code(rules, "12345"), _ANSWER))
    say(watch.line("5x8", f"prune and count the {codes.count} left"))


def _search(watch: _Stopwatch, rules: Rules, strategy: str, opening: str) -> Work[None]:
    rows = [(parse_code(rules, code), _ANSWER) for code in opening.split()]
    yield from watch.time(choose(strategy, (yield from fitting(rules, rows))))


def _prune_alone(codes: Candidates, guess: int) -> Work[int]:
    yield None
    return next(codes.matching_blocks(guess, _ANSWER))[1]


def _in_slices(method: Callable[..., list[int]], rules: Rules, guess: int) -> Work[int]:
    """How many codes a filter keeps. A used heap has no gap for one list of them all."""
    kept = 0
    for at in range(0, rules.size, 36):
        kept += len(method(rules, range(at, at + 36), guess))
        yield None
    return kept


def _filter_plainly(rules: Rules, codes: range, guess: int) -> list[int]:
    return [code for code in codes if score(rules, code, guess) == _ANSWER]


def _filter_tuned(rules: Rules, codes: range, guess: int) -> list[int]:
    """As fast as a loop over codes gets: no calls, and no allocation for a code that fails."""
    colours, pegs = rules.colours, list(reversed(rules.unpack(guess)))
    wanted = bytes([pegs.count(colour) for colour in range(colours)])
    spare, kept = bytearray(wanted), []
    for code in codes:
        rest = code
        black = total = 0
        spare[:] = wanted
        for peg in pegs:
            colour = rest % colours
            rest //= colours
            if colour == peg:
                black += 1
            if spare[colour]:
                spare[colour] -= 1
                total += 1
        if black << 8 | total - black == _ANSWER:
            kept.append(code)
    return kept
