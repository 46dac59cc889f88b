"""Everything that can change a game. A move is a pair of numbers: its kind and its value.

The kinds are saved in the board's memory, so they are never renumbered. 4 and 5 are Keep's own.
"""

# The value of these is a code.
DEAL = 0  # The board draws a secret at random.
HIDE = 1  # A secret is chosen.
GUESS = 2  # A guess, by a person or by the board. It waits for its answer.
CLUE = 3  # A row that comes ready scored, and that nobody played.
WITHDRAW = 6  # The waiting guess is handed back, because its answer was cancelled.
LAST_WITH_CODE = WITHDRAW

ANSWER = 7  # The value is the key pegs for the waiting guess.
NUMBER = 8  # The value is the number of this puzzle or numbered game.
TAKEN_BACK = 9  # The value is how many rows have been undone. It takes their place in the list.
UNCOUNTED = 16  # It stays out of the statistics: 1 for a replay, 0 if they have been cleared.
STRENGTH = 17  # The value is this game's own strategy, from 1, or 0 for the one in the menu.

# The value of these is 0.
IN_HEAD = 10  # Play begins with no secret on the board.
MUST_HIDE = 11  # The secret has to be entered, and cannot be kept in the head.
HINTED = 12
UNDO = 13
RESIGN = 14
STOP = 15  # A series of games ends here.

# A mode can number kinds of its own from FIRST_OWN to 99. The game only notes their values.
FIRST_OWN = 64
