"""Where a screen keeps its own small texts, beside the board's memory."""

from __future__ import annotations


class Storage:
    """This one forgets them at the end. The laptop's uses files, and the page's the browser.

    The names are "games" for the first tries, "notes", and "view" for the window's last view.
    """

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def read(self, name: str) -> str:
        return self._texts.get(name, "")

    def write(self, name: str, text: str) -> None:
        self._texts[name] = text
