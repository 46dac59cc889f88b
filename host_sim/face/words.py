"""What to tell a player about each screen: a heading, and a line of advice. `**` is emphasis."""

from __future__ import annotations

from collections.abc import Callable

from host_sim.face import labels
from host_sim.face.report import Report
from mastermind.game import choices

Advice = tuple[str, str]

GAMES = {
    "break": "Find the board's secret before the rows run out.",
    "keep": "You keep a secret. The board guesses, and you score it.",
    "two": "Take turns to hide a secret. The hider earns a point a guess.",
    "devious": "The board has no secret. It dodges, but never lies.",
    "puzzle": "Exactly one code fits the clue rows. Find it.",
    "watch": "The board plays itself.",
}
# For the settings whose lights are not a plain number: what 0, 1, 2 ... lights stand for.
VALUES = {
    "preset": (
        "none",
        "classic, 4 pegs and 6 colours",
        "the board guesses 3 pegs",
        "4 pegs, score in order",
        "5 pegs and 8 colours",
        "Bulls and Cows",
        "for children, 3 pegs and 4 colours",
    ),
    "strategy": ("", "weak", "good (Knuth's)", "strong (most parts)", "its best"),
    "hold": ("", "0.6 s", "1.2 s", "1.8 s", "2.4 s", "3 s"),
} | dict.fromkeys(("unique", "positional", "hard", "coach", "sound", "palette"), ("off", "on"))

_FILL = "Fill the row with the **numbered buttons**, then press **Enter**."
_CHANGE = "A peg's **number** changes it."
_AGAIN = "**Enter** plays again."
_FIXED: dict[str, Advice] = {
    "reveal": (
        "What was your secret?",
        f"{_FILL} The board then marks any row that was mis-scored.",
    ),
    "spotlight": (
        "Find a colour",
        "Press a **numbered button**, and its pegs pulse. **Back** returns.",
    ),
    "watch": ("The board is playing itself", "**Enter** hurries it. **Menu** has other games."),
    "asked": (
        "Is the top row your secret?",
        "**Enter** says yes. **Back** says no, and finds the slip.",
    ),
    "sure": ("Give up this game?", "**Enter** says yes. **Back** returns to it."),
    "selftest": ("Self-test", "The console says what you should see. **Hold Back** to leave."),
    "console_only": (
        "These rules do not fit this board",
        "Play on the console, or press **Menu**.",
    ),
    "asleep": ("Asleep", "**Any button** wakes the board."),
    "": ("No captions", "Type **follow** in the console to turn them on."),
}


def advice(report: Report) -> Advice:
    if report.number("thinking") and report.name not in ("menu", "sure", "selftest"):
        return "The board is thinking", "**Back** stops it."
    if report.name in _MADE:
        return _MADE[report.name](report)
    return _FIXED.get(report.name, _FIXED[""])


def game_title(report: Report) -> str:
    mode, number = report.text("mode"), report.number("number")
    if number:
        return f"Puzzle {number}" if report.number("clues") else f"Game #{number}"
    return labels.label(mode) if mode else ""


def _guess(report: Report) -> Advice:
    heading = "Guess the secret"
    if report.number("player"):
        heading = f"Player {report.number('player')}, guess the secret"
    elif report.number("number") or report.text("mode") != "break":
        heading = f"{game_title(report)}: guess the secret"
    clash = report.items("clash")
    if report.number("picked"):
        return (
            heading,
            f"Press a **numbered button** for the new colour of peg {report.text('picked')}.",
        )
    if report.number("repeats"):
        return heading, "No colour may repeat in this game. **Back** removes a peg."
    if clash:
        rows = "row" + "s" * (len(clash) > 1) + " " + ", ".join(clash)
        if not report.is_full():
            return heading, f"That guess did not fit {rows}. Try another."
        anyway = "" if report.number("hard") else "**Enter** plays it anyway. "
        return heading, f"This cannot be it, going by {rows}. {anyway}{_CHANGE}"
    if report.number("hinted"):
        return heading, f"This is what the board would try. **Enter** plays it. {_CHANGE}"
    if report.is_full():
        return heading, f"**Enter** plays it. {_CHANGE}"
    if report.text("mode") in ("devious", "puzzle") and not report.number("progress"):
        return heading, f"{GAMES[report.text('mode')]} Fill the row, then press **Enter**."
    if report.number("rows"):
        order = "in the order of your pegs" if report.number("positional") else "in no order"
        keys = "**Red** lights: right colour, right place. **White**: right colour, wrong place"
        return heading, f"{keys}; {order}."
    return heading, _FILL


def _score(report: Report) -> Advice:
    if wrong := report.items("wrong"):
        return f"Row {wrong[0]} was mis-scored", "**Enter** corrects it, and plays on from there."
    if truth := report.text("truth"):
        presses = " ".join(str("Bw.".index(mark) + 1) for mark in truth.rstrip(".") or ".")
        return "This is the true score", f"Press **{presses}**, then **Enter**."
    if report.number("positional"):
        how = "For each peg in turn: **1** right place, **2** wrong place, **3** neither."
    elif report.text("draft") == ".":
        how = "Nothing in this row is right."
    else:
        how = (
            "**1** for each peg in the right place, **2** for each in a wrong place, **3** if none."
        )
    heading = "Every row so far is right" if report.text("secret") else "Score the board's guess"
    return heading, f"{how} Then **Enter**."


def _hide(report: Report) -> Advice:
    if report.number("player"):
        return f"Player {report.number('player')}, hide a secret", f"{_FILL} **Hold Hint** to peek."
    if report.number("optional"):
        return (
            "Think of a secret",
            "**Enter** keeps it in your head. Or enter it first, to have your scoring checked.",
        )
    return "Choose your secret", _FILL


def _after_game(report: Report) -> str:
    if report.text("round"):
        return "**Enter** shows the score."
    return (
        _AGAIN
        + " "
        + ", ".join(f"**{n}** {labels.VIEWS[int(n) - 1]}" for n in report.items("offered"))
        + "."
    )


def _ending(report: Report) -> Advice:
    guesses = _count(report.number("guesses"), "guess", "guesses")
    if report.text("wrong"):
        return "A row was mis-scored", f"Orange marks show where, with the true score. {_AGAIN}"
    if report.text("outcome") == "lost":
        return "Not this time: the top row was the secret", _after_game(report)
    if not report.number("board_guesses"):
        return f"Solved in {guesses}!", _after_game(report)
    last = "The top row was its last. " * (report.number("guesses") > report.number("rows"))
    return f"The board found it in {guesses}!", last + _after_game(report)


def _versus(report: Report) -> Advice:
    yours = report.number("guesses") if report.text("outcome") == "won" else "unsolved"
    boards = report.number("rival_guesses") or "thinking"
    return f"Guesses: you {yours} (left), the board {boards} (right)", _after_game(report)


def _wins(report: Report) -> Advice:
    wins = sum(map(int, report.items("wins")))
    heading = f"Won {wins} of {report.number('games')}, with a streak of {report.number('streak')}"
    leave = _AGAIN if report.text("offered") else "**Back** returns."
    return heading, f"The bar in row N is the games won in N guesses. {leave}"


def _review(report: Report) -> Advice:
    skills = ", ".join(report.items("skills"))
    return (
        f"Skill out of 100: {skills}",
        f"More lights beside a guess mean more skill. {_AGAIN}",
    )


def _match(report: Report) -> Advice:
    score = f"Player 1 has {report.number('points1')}, player 2 has {report.number('points2')}"
    leader = report.number("leader")
    if report.number("stopped"):
        return (
            f"Player {leader} wins!" if leader else "A draw!",
            f"{score}. **Enter** starts a new match.",
        )
    if report.number("may_stop"):
        return (
            f"Player {leader} leads" if leader else "Level",
            f"{score}. **Enter** plays on, and **Back** stops.",
        )
    return score, "**Enter** swaps roles."


def _menu(report: Report) -> Advice:
    page, chosen = report.number("page"), report.number("chosen")
    heading = menu_entry(report, chosen, ": ") if chosen else labels.PAGES[page]
    if report.number("changed"):
        return heading, "**Enter** starts a game with these rules. **Back** drops them."
    verb = "chooses" if page == choices.GAMES else "changes"
    return (
        heading,
        f"A line's **number** {verb} it. **Menu** turns the page, and **Back** returns.",
    )


def menu_entry(report: Report, number: int, joint: str) -> str:
    """The label of an entry on the open page, and then its value if it is a setting."""
    entries = sorted([entry for entry in choices.MENU if entry[0] == report.number("page")])
    place = [entry[1] for entry in entries].index(number)
    _, _, name, _, highest = entries[place]
    if not highest:
        return labels.label(name)
    lights = int(report.items("values")[place])
    return labels.label(name) + joint + (VALUES[name][lights] if name in VALUES else str(lights))


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


_MADE: dict[str, Callable[[Report], Advice]] = {
    "guess": _guess,
    "score": _score,
    "hide": _hide,
    "ending": _ending,
    "versus": _versus,
    "wins": _wins,
    "review": _review,
    "match": _match,
    "menu": _menu,
}
