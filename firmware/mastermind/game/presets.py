"""The ready-made games, which only the menu loads."""

# Rules, mode, the board's strategy, and whether the secret must be entered.
PRESETS = (
    ("4x6", "break", "best", False),
    ("3x6 colors=RPVOYB", "keep", "first", True),
    ("4x6 colors=RGBCOY positional", "break", "best", False),
    ("5x8", "break", "best", False),
    ("4x10 colors=1234567890 unique", "break", "best", False),
    ("3x4 positional", "break", "best", False),
)
