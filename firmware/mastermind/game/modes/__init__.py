"""The modes, a file each. Only the one in play is loaded."""

from mastermind.game.choices import GAMES, MENU

# The console command, the file, and what may be typed after the command.
# A mode's place here is its saved number, so only ever append.
MODES = (
    ("break", "breaking", "SECRET"),
    ("keep", "keeping", "SECRET"),
    ("two", "two_players", "SECRET"),
    ("devious", "devious", ""),
    ("puzzle", "puzzle", "N"),
    ("watch", "watching", "SECRET"),
)
NAMES = tuple([mode[0] for mode in MODES])

# A mode that is not printed on the face is in the menu too, after the games that are.
WHOLE_MENU: tuple[tuple[int, int, str, int, int], ...] = MENU
for _name in NAMES:
    _games = [entry[2] for entry in WHOLE_MENU if entry[0] == GAMES]
    if _name not in _games:
        WHOLE_MENU += ((GAMES, len(_games) + 1, _name, 0, 0),)
