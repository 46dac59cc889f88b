"""What a screen or the console can ask the controller for.

A request is a tuple: one of these verbs, then what its comment lists.
"""

# These are done at once, even during a search.
SOUND = 0  # A tune.
OPEN = 1  # A screen's name, and an argument for its `opened`.
CLOSE = 2
PRESS = 3  # A button, for the screen that is on show by then.
PEEK = 4  # Uncover the secret until Hint comes up.
SAY = 5  # A line for the console, or an iterator of lines.
GREET = 6  # Say how the new game opens.
CHOOSE = 7  # The name of a choice, and its new value.
# These take time. They end any search, and the requests after them wait.
PLAY = 8  # A move.
START = 9  # The arguments of Session.opened_game.
BOARD_MOVE = 10
HINT = 11  # How many of the hint's pegs the console may be told, or 0 for all.
CLEAR_STATISTICS = 12
REVIEW = 13  # A list to fill with the skills.
WORK = 14  # Any search that changes no game.
