"""The modes, a file each. Only the one in play is loaded."""

from mastermind.game.choices import GAMES, MENU

# The console command, the file, and what may be typed after the command.
# A fourth word keeps a mode off the board's buttons, for screens and the console alone.
# A mode's place here is its saved number, so only ever append.
MODES: tuple[tuple[str, ...], ...] = (
    ("break", "breaking", "SECRET"),
    ("keep", "keeping", "SECRET"),
    ("two", "two_players", "SECRET"),
    ("devious", "devious", ""),
    ("puzzle", "puzzle", "N"),
    ("watch", "watching", "SECRET"),
    ("assist", "assisting", "", "no button"),
)
NAMES = tuple([mode[0] for mode in MODES])

# A mode that is not printed on the face is in the menu too, after the games that are.
WHOLE_MENU: tuple[tuple[int, int, str, int, int], ...] = MENU
for _mode in MODES:
    _games = [entry[2] for entry in WHOLE_MENU if entry[0] == GAMES and entry[1]]
    if _mode[0] not in _games:
        WHOLE_MENU += ((GAMES, 0 if _mode[3:] else len(_games) + 1, _mode[0], 0, 0),)
