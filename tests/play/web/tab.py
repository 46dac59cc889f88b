"""A person at the page. Every check waits for its answer, so a slow machine only takes longer."""

import re

from playwright.sync_api import expect

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)
PHONE, SHORT_PHONE, LANDSCAPE, DESKTOP = (360, 640), (375, 553), (740, 360), (1280, 800)
SAVED = "localStorage.getItem('pico-mastermind memory')"
COLOURS = {"R": "red", "G": "green", "B": "blue", "Y": "yellow", "M": "magenta", "W": "white"}


class Tab:
    def __init__(self, context, address):
        self.page, self._taps = context.new_page(), 0
        self.page.set_default_timeout(PATIENCE_MS)
        self.open(address)

    def open(self, address=None):
        self.page.goto(address) if address else self.page.reload()
        self.page.wait_for_selector("#game[data-ready]")

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self._touch(self.button(name))

    def _touch(self, control):
        """High and low by turns, or two quick taps in one place would be a double click."""
        self._taps += 1
        control.tap(position={"x": 20, "y": 36 if self._taps % 2 else 8})

    def centre(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def slow_down(self):
        tools = self.page.context.new_cdp_session(self.page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})

    def place(self, code):
        self.tap(*(COLOURS[letter] for letter in code))

    def guess(self, code):
        self.place(code)
        self.tap("Enter")

    def entry(self, label):
        words = self.page.locator("b", has_text=re.compile(f"^{label}$"))
        return self.page.locator(".entry", has=words)

    def type(self, *lines):
        """Into the console's box, without opening it."""
        self.page.evaluate(
            """(lines) => lines.forEach((line) => {
              document.getElementById("line").value = line;
              document.getElementById("typing").requestSubmit();
            })""",
            lines,
        )

    def says(self, words, where="#words"):
        expect(self.page.locator(where)).to_contain_text(words)

    def shows(self, row, letters):
        """The letters on the code pegs of a row. `_` is an empty hole."""
        pegs = self.page.locator(f"[data-row='{row}'] .code .peg")
        expect(pegs).to_have_text([letter.strip("_") for letter in letters])

    def has_focus(self, name):
        """And the ring shows."""
        expect(self.button(name)).to_be_focused()
        expect(self.button(name)).to_have_css("outline-width", "3px")
        expect(self.button(name)).to_have_css("outline-style", "solid")

    def has_rows(self, count):
        expect(self.page.locator("#rows .said")).to_have_count(count)

    def replies(self, line, words):
        """All that the console shows, once this line has been answered with these words."""
        self.page.evaluate("document.getElementById('console').showModal()")
        self.type(line)
        self.says(words, "#transcript")
        replies = self.page.locator("#transcript div").all_text_contents()
        self.keys("Escape")
        return replies

    def menu(self, *path):
        """Open the menu, and tap a page's name, if one is given, and then an entry."""
        self.tap("Menu", *path[:-1])
        self._touch(self.entry(path[-1]))

    def lacks(self, name):
        expect(self.button(name)).to_have_count(0)

    def choose_memory(self, data):
        self.tap("Menu", "More")
        with self.page.expect_file_chooser() as chooser:
            self.tap("Load games from a file")
        chooser.value.set_files({"name": "a.nvm", "mimeType": "text/plain", "buffer": data})
