"""The modes, a file each. Only the one in play is loaded."""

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
