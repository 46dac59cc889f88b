"""Measures the page against its targets: python -m host_sim.play.web.benchmark"""

from __future__ import annotations

import gzip
import statistics
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from host_sim.errors import UserError, run_command
from host_sim.output import say
from host_sim.play.web.server import served
from host_sim.play.web.site import WORKER, build_site

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_VISITS, _PRESSES, _GAMES, _GAMES_A_SAMPLE = 5, 20, 200, 50
_WATCH_MS, _SETTLE_MS, _BETWEEN_PRESSES_MS = 5000, 2000, 120
_PHONE = 360, 640
_THINKING = "The board is thinking"
# Rules that have no book, and a guess that leaves many codes, make a long search.
_LONG_SEARCH = ("rules 5x8 positional", "strategy knuth", "break RGBYM", "WWWWW", "do hint")

# The page keeps its MicroPython to itself, so the benchmark's copy of the runtime gives it away.
_TELLTALE_RUNTIME = b"""
import { loadMicroPython as load } from "./runtime.js";
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiate(...given);
  globalThis.memory = made.instance.exports.memory;
  return made;
};
export const loadMicroPython = async (options) => (globalThis.python = await load(options));
"""
# From the key's own time stamp to the animation frame that draws its peg.
_TIME_PRESSES = """() => {
  globalThis.delays = [];
  const pegs = () => document.querySelectorAll("#rows .peg[style]").length;
  addEventListener("keydown", (event) => {
    const before = pegs(), heading = document.getElementById("heading").textContent;
    const look = () => pegs() > before
      ? delays.push([heading, performance.now() - event.timeStamp]) : requestAnimationFrame(look);
    if (event.code.startsWith("Digit")) requestAnimationFrame(look);
  }, true);
}"""
# A headless browser never hides a tab, so the page is told that it has.
HIDE_TAB = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_PYTHON_BYTES = """() => {
  const gc = python.pyimport("gc");
  gc.collect();
  return [gc.mem_alloc(), memory.buffer.byteLength];
}"""


def benchmark() -> None:
    from host_sim.play.web.chromium import headless_chromium

    site = build_site()
    sizes = {name: len(gzip.compress(data)) / 1000 for name, data in site.items()}
    kept = [name for name in site if name == WORKER or name in site[WORKER].decode()]
    for_a_player = sum(sizes[name] for name in kept)
    say(f"All that a player fetches, gzipped: {for_a_player:.0f} KB (target: under 600)")
    say(f"Of that, books that come once the game is playable: {sizes['books.json']:.0f} KB")
    say(f"Downloads for a real Pico, on request: {sum(sizes.values()) - for_a_player:.0f} KB")
    with headless_chromium() as browser:
        say(f"Chromium {browser.version}")
        with served(site) as address:
            _start_up(browser, address)
            _presses(browser, address)
            _idling(browser, address)
        telltale = {"runtime.js": site["micropython.js"], "micropython.js": _TELLTALE_RUNTIME}
        with served(site | telltale) as address:
            _memory(browser, address)


@contextmanager
def _first_visit(browser: Browser, address: str) -> Iterator[Page]:
    with browser.new_context(viewport={"width": _PHONE[0], "height": _PHONE[1]}) as context:
        page = context.new_page()
        page.wait_for_timeout(_SETTLE_MS)  # The browser's own start is not the page's.
        page.goto(address)
        page.wait_for_selector("#game[data-ready]")
        yield page


def _type(page: Page, *lines: str) -> None:
    page.evaluate(
        """(lines) => lines.forEach((line) => {
          document.getElementById("line").value = line;
          document.getElementById("typing").requestSubmit();
        })""",
        lines,
    )


def _wait_for_heading(page: Page, words: str) -> None:
    page.wait_for_function(
        "(words) => document.getElementById('heading').textContent.includes(words)", arg=words
    )


def _spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} of {len(times)}"


def _start_up(browser: Browser, address: str) -> None:
    times = []
    for _ in range(_VISITS):
        with _first_visit(browser, address) as page:
            times.append(page.evaluate("performance.getEntriesByName('playable')[0].startTime"))
    say(f"Playable, on a first visit: {_spread(times)} (target: about 500)")


def _presses(browser: Browser, address: str) -> None:
    for when, lines, heading in (
        ("", ("break RGBY",), "Guess the secret"),
        (" during a search", _LONG_SEARCH, _THINKING),
    ):
        with _first_visit(browser, address) as page:
            page.wait_for_timeout(_SETTLE_MS)
            page.evaluate(_TIME_PRESSES)
            for _ in range(_PRESSES):
                _type(page, *lines)
                page.wait_for_timeout(_BETWEEN_PRESSES_MS)
                _wait_for_heading(page, heading)
                page.keyboard.press("1")
                page.wait_for_timeout(_BETWEEN_PRESSES_MS)
                _wait_for_heading(page, "Guess the secret")
            times = [ms for shown, ms in page.evaluate("delays") if shown == heading]
        if not times:
            raise UserError(f"no press came while the page said: {heading}")
        say(f"A press shown{when}: {_spread(times)} (target: two frames, 33)")


def _idling(browser: Browser, address: str) -> None:
    with _first_visit(browser, address) as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy_ms() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

        for state in ("idle", "hidden"):
            page.evaluate(HIDE_TAB, state == "hidden")
            page.wait_for_timeout(_SETTLE_MS)
            before = busy_ms()
            page.wait_for_timeout(_WATCH_MS)
            say(f"Main thread busy while {state}: {(busy_ms() - before) / _WATCH_MS:.1%}")


def _memory(browser: Browser, address: str) -> None:
    with _first_visit(browser, address) as page:
        tools = page.context.new_cdp_session(page)
        for game in range(1, _GAMES + 1):
            _type(page, "break RGBY", "RRGG", "BYMW")
            _wait_for_heading(page, "Guess the secret")
            _type(page, "RGBY")
            _wait_for_heading(page, "You won")
            if game % _GAMES_A_SAMPLE == 0:
                tools.send("HeapProfiler.collectGarbage")
                script = tools.send("Runtime.getHeapUsage")["usedSize"]
                live, whole = page.evaluate(_PYTHON_BYTES)
                say(
                    f"After {game} games: Python objects {live // 1000} KB, WebAssembly"
                    f" {whole // 1000:,} KB, JavaScript {script // 1000:,.0f} KB"
                )


if __name__ == "__main__":
    sys.exit(run_command("benchmark", benchmark))
