"""Where JavaScript comes in. static/board.js describes `browser`, and what it may call."""

from host_sim.play.web.in_browser.stubs import Wiring

# MicroPython has no `__future__` until stubs exist. The chip then installs its own.
Wiring(bytearray(), int)


def start(browser: object) -> object:
    from host_sim.play.web.in_browser.chip import Chip

    chip = Chip(browser.clock, browser.randomByte)  # type: ignore[attr-defined]
    # The firmware cannot be imported until its hardware modules exist.
    from host_sim.play.web.in_browser.page import Page

    return Page(chip, browser)
