"""A person at the page. Every check waits for its answer, so a slow machine only takes longer."""

import re

from playwright.sync_api import expect

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)
PHONE, DESKTOP = (360, 640), (1280, 800)
COLOURS = {"R": "red", "G": "green", "B": "blue", "Y": "yellow", "M": "magenta", "W": "white"}


class Tab:
    def __init__(self, context, address):
        self.page = context.new_page()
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
            self.button(name).tap()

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
        """The letters on the code pegs of a row."""
        expect(self.page.locator(f"[data-row='{row}'] .code")).to_have_text(letters)

    def has_rows(self, count):
        expect(self.page.locator("#rows .said")).to_have_count(count)

    def replies(self):
        return self.page.locator("#transcript div").all_text_contents()

    def menu(self, *path):
        """Open the menu, and tap a page's name, if one is given, and then an entry."""
        self.tap("Menu", *path[:-1])
        self.entry(path[-1]).tap()

    def lacks(self, name):
        expect(self.button(name)).to_have_count(0)

    def choose_memory(self, data):
        self.tap("Menu", "More")
        with self.page.expect_file_chooser() as chooser:
            self.tap("Load memory")
        chooser.value.set_files({"name": "a.nvm", "mimeType": "text/plain", "buffer": data})
