"""What a person can choose: the printed menu, and the choices that outlast a game."""

from mastermind.engine.rules import STRATEGIES

GAMES, RULES, OPTIONS = 1, 2, 3  # The menu's pages, by how many presses of Menu reach them.
# Each entry's page, number and name, then its lowest and highest value if it is a setting.
# These entries are printed on the face. People learn their numbers, so a new one takes a new one.
MENU = (
    (GAMES, 1, "break", 0, 0),
    (GAMES, 2, "keep", 0, 0),
    (GAMES, 3, "two", 0, 0),
    (GAMES, 4, "devious", 0, 0),
    (GAMES, 5, "puzzle", 0, 0),
    (GAMES, 6, "watch", 0, 0),
    (GAMES, 7, "resign", 0, 0),
    (GAMES, 8, "undo", 0, 0),
    (RULES, 1, "pegs", 2, 6),
    (RULES, 2, "colours", 2, 10),
    (RULES, 3, "unique", 0, 1),
    (RULES, 4, "positional", 0, 1),
    (RULES, 5, "hard", 0, 1),
    (RULES, 6, "preset", 0, 6),  # A place in presets.py, from 1, or 0 for none.
    (OPTIONS, 1, "strategy", 0, len(STRATEGIES) - 1),
    (OPTIONS, 2, "coach", 0, 1),
    (OPTIONS, 3, "brightness", 1, 4),
    (OPTIONS, 4, "sound", 0, 1),
    (OPTIONS, 5, "palette", 0, 1),
    (OPTIONS, 6, "hold", 1, 5),  # How long a hold takes, in steps of HOLD_MS.
    (OPTIONS, 7, "wins", 0, 0),
    (OPTIONS, 8, "spotlight", 0, 0),
)
# The choices are saved in this order, so only ever append.
SAVED = ("strategy", "coach", "brightness", "sound", "palette", "puzzle", "hold")


class Choices:
    def __init__(self) -> None:
        self.strategy, self.coach, self.brightness = 3, 1, 4
        self.sound, self.palette, self.hold = 1, 0, 1
        self.puzzle = 1  # The next one to solve.
        self.unsaved = False

    def set(self, name: str, value: int) -> None:
        if value != getattr(self, name):
            setattr(self, name, value)
            self.unsaved = True

    def load(self, values: list[int]) -> None:
        """A choice that is newer than the saved values keeps its default."""
        for name, value in zip(SAVED, values):
            setattr(self, name, value)
        self.puzzle = min(max(self.puzzle, 1), 10_000_000)
        for _, _, name, lowest, highest in MENU:
            if name in SAVED and highest:
                setattr(self, name, min(max(getattr(self, name), lowest), highest))
