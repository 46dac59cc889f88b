"""The words and choices beside the lights. The page, the window and the terminal each draw them.

A command is `press BUTTON`, `type LINE`, or a word that play/front_end.py knows. An empty one
cannot be chosen now.
"""

from __future__ import annotations

from host_sim.value import Value


class Action(Value):
    def __init__(self, label: str, command: str, is_main: bool = False) -> None:
        self.label, self.command, self.is_main = label, command, is_main


class Entry(Value):
    """A line of the menu. A switch or a game has a command; a range has `less` and `more`."""

    def __init__(self, name: str, number: int, label: str, line: str = "") -> None:
        self.name, self.number, self.label, self.line = name, number, label, line
        self.value = self.command = self.less = self.more = ""
        self.is_range = False


class Bar(Value):
    def __init__(self, label: str, count: int, is_this_game: bool) -> None:
        self.label, self.count, self.is_this_game = label, count, is_this_game


class Guide(Value):
    def __init__(self, heading: str, *lines: str) -> None:
        self.heading, self.lines = heading, [line for line in lines if line]
        self.title = self.standing = ""  # The game's name, and how far it has got.
        self.buttons = ""  # How to go on with the board's own buttons. `**` is emphasis.
        self.notice = ""  # About the last thing that was done.
        self.chart_title = ""
        self.bars: list[Bar] = []
        self.notes: list[tuple[int, str]] = []  # What a review says of each row, by its number.
        self.entries: list[Entry] = []
        self.actions: list[Action] = []
        self.hides_board = False

    def offer(self, label: str, command: str, is_main: bool = False) -> None:
        self.actions.append(Action(label, command, is_main))
