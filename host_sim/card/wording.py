"""The card's words, and the presses that make its pictures. `**` marks emphasis.

The card says only what the face cannot. Its front is all that a first game needs. It must be true
of every build, so it never says where a button is: a keypad's are not under the lights.
"""

from host_sim.face import labels

TITLE = "Mastermind"
STEPS = (
    "Find the colours hidden in the **top row**, in ten guesses.",
    "Fill the blinking row with the **numbered buttons**, then press **Enter**. "
    "The bottom row of lights shows each number's colour.",
    "**Back** removes a peg. **Hint** offers a guess. "
    "On a full row, a number picks a peg to change.",
)
GAMES = {"break": "As above."}

# A secret and a guess that repeats its colours. Neither has a peg in the colour of a score light.
EXAMPLE = "BYGM", "YYBB"
EXAMPLE_TITLE = "Each secret peg counts only once"
EXAMPLE_LINES = (
    "**One red:** a yellow is in the right place.",
    "**One white:** a blue is in the wrong place.",
    "The spare yellow and blue earn nothing.",
)

# A scene is console lines, then buttons, then how long to wait in milliseconds.
Scene = tuple[tuple[str, ...], str, int]
_GAME = ("break MRYB", "RRGG", "RBYY", "BRYW")
_WON = ("break MRYB", "RRRR", "GGBB", "GGGW", "BRYW", "MRYB")
_EVENING = tuple(
    line
    for guesses in (4, 5, 5, 3, 5, 6, 4, 5)
    for line in ("break MRYB", *["RRRR"] * (guesses - 1), "MRYB")
)
_MATCH = ("two RGBY", "RRGG", "RGBY", "next", "RRRB", "RGGG", "RRGG", "RRRG", "RRRB")
FRONT_SCENE: Scene = (_GAME, "5 1", 900)
# The screen that each shows, its scene, and its caption.
BACK_SCENES: tuple[tuple[str, Scene, str], ...] = (
    ("versus", (_WON, "2", 1000), f"**{labels.VIEWS[1]}** is on the right, beside yours."),
    (
        "wins",
        ((*_EVENING, *_WON), "3", 0),
        f"**{labels.VIEWS[2]}.** A light in row 5 is a win in 5 guesses.",
    ),
    ("review", (_WON, "4", 0), f"**{labels.VIEWS[3]}.** More lights, a better guess."),
    (
        "match",
        (_MATCH, "2", 0),
        f"**{labels.label('two')}.** A light a point. Player 1 is on the left.",
    ),
)

# Each heading of the back, and its paragraphs.
ADVICE = {
    labels.label("keep"): (
        "Fill the top row with your secret, or leave it empty. Press **Enter**.",
        "Score with **1**, **2** or **3**, then **Enter**. If you gave your secret, "
        "**Hint** shows the score.",
        "Is the pulsing top row your secret? **Enter** says yes. **Back** says no, and finds "
        "your slip.",
    ),
    labels.label("two"): (
        "Hold **Hint** to peek while you hide. After both have guessed, **Back** at the score "
        "ends the match.",
    ),
    "Also": (
        "**Enter** on an empty row copies the last.",
        "**Codes left:** how many secrets still fit.",
        "Blue at the top right: the board is thinking. **Back** stops it.",
    ),
}
SETTINGS_TITLE = "Settings: count the lights. One means on"
SETTINGS = {
    "positional": "each small light scores the peg in the same place",
    "hard": "no guess may clash with an earlier row",
    "coach": "warnings, hints and your skill",
    "spotlight": "press a colour, and its pegs pulse",
}
READY_MADE_STEPS = (
    "Press **Menu** twice, then **{number}** until row {number} has this many lights, "
    "then **Enter**."
)
