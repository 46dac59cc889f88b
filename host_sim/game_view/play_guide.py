"""What to tell a player about the screen that `follow` has reported."""

from __future__ import annotations

from host_sim.game_view import editing, words
from host_sim.game_view.ending_guide import ending_guide, mis_scored, review_guide, wins_guide
from host_sim.game_view.guide import Guide
from host_sim.game_view.menu_guide import menu_guide
from host_sim.game_view.report import Report
from mastermind.config.settings import Settings

GUESS_HEADING = "Guess the secret"
_FILL = "Fill the row with the **numbered buttons**, then press **Enter**."
# The screens that have only a heading, and a way out.
_PLAIN = {
    "spotlight": ("Find a colour", "Press a **numbered button**, and its pegs pulse."),
    "selftest": ("Self-test", "The console says what you should see. **Hold Back** to leave."),
    "console_only": ("These rules do not fit this board", "Use the console, or press **Menu**."),
    "asleep": ("Asleep", "**Any button** wakes the board."),
    "": ("No captions", "Type **follow** in the console to turn them on."),
}


def guide_for(report: Report, settings: Settings | None = None) -> Guide:
    name = report.name
    if name == "menu":
        guide = menu_guide(report, settings)
    elif name == "sure":
        guide = Guide("Give up this game?", "It is not finished.")
        guide.hides_board, guide.buttons = True, "**Enter** says yes. **Back** returns to it."
        guide.offer("Keep playing", "type menu off")
        guide.offer("Give up", "press enter", True)
    elif report.number("thinking") and name not in ("selftest", "review"):
        guide = Guide("The board is thinking")
        guide.buttons = "**Back** stops it."
        guide.offer("Stop", "press back")
    elif name == "wins" and not report.text("view"):
        guide = wins_guide(report)
    elif name == "review":
        guide = review_guide(report, [])
    elif name in ("ending", "versus", "wins", "match"):
        guide = ending_guide(report)
    elif name in _IN_PLAY:
        guide = _IN_PLAY[name](report)
    else:
        heading, buttons = _PLAIN.get(name, _PLAIN[""])
        guide = Guide(heading)
        guide.buttons = buttons
        if name in ("spotlight", "selftest"):
            guide.offer("Back to the game", "type menu off", True)
    return titled(guide, report)


def titled(guide: Guide, report: Report) -> Guide:
    guide.title = words.game_title(report) + " (replay)" * report.number("replay")
    if report.text("round"):
        guide.title = "Round " + report.text("round")
        first, second = report.number("points1"), report.number("points2")
        guide.standing = f"Level at {first}"
        if first != second:
            leader, most, least = 1 + (second > first), max(first, second), min(first, second)
            guide.standing = f"Player {leader} leads {most} to {least}"
    elif report.name == "guess":
        row = report.number("rows") - report.number("clues") + 1
        guide.standing = f"Guess {row} of " + report.text("limit")
    return guide


def _codes_left(report: Report) -> str:
    left = report.number("left")
    return " " + words.count(left, "code") + " left." if left else ""


def _offer_row(guide: Guide, report: Report, can_enter: bool, enter: str = "Enter") -> None:
    guide.offer("Delete", "delete" if report.text("draft") else "")
    guide.offer(enter, "press enter" if can_enter else "", True)


def _guess(report: Report) -> Guide:
    mode, clash, player = report.text("mode"), report.items("clash"), report.text("player")
    guide = Guide(f"Player {player}, guess the secret" if player else GUESS_HEADING)
    if report.number("rows") > report.number("clues"):
        score = words.score_in_words(report.text("last").partition(":")[2])
        guide.lines.append(words.capital(score) + "." + _codes_left(report))
    elif mode in ("devious", "puzzle"):
        guide.lines.append(words.GAMES[mode])
    else:
        repeats = "No colour repeats." if report.number("unique") else "Colours may repeat."
        guide.lines.append("Choose " + report.text("pegs") + " colours. " + repeats)
    guide.buttons = _FILL
    if report.is_full():
        guide.buttons = "**Enter** plays it. A peg's **number** changes it."
    if report.number("picked"):
        guide.notice = "Choose a new colour for peg " + report.text("picked") + "."
    elif report.number("repeats"):
        guide.notice = "No colour may repeat in this game."
    elif clash and not report.is_full():
        guide.notice = "That guess did not fit " + words.rows_named(clash) + "."
    elif clash:
        anyway = "" if report.number("hard") else " You may still play it."
        guide.notice = "Going by " + words.rows_named(clash) + ", this is not the secret." + anyway
    elif report.number("hinted"):
        guide.notice = "This is what the board would try."
    if report.number("left") and not player:
        guide.offer("Hint", "press hint")
    if report.text("last"):
        guide.offer("Copy last", editing.copy_last_row(report))
    _offer_row(guide, report, report.is_full())
    return guide


def _score(report: Report) -> Guide:
    wrong, truth = report.items("wrong"), report.text("truth")
    if wrong:
        guide = mis_scored(wrong)
        guide.offer(f"Correct row {wrong[0]} and play on", "press enter", True)
        guide.buttons = "**Enter** corrects it, and plays on from there."
        return guide
    how = "Add a mark for each peg in the right place, and for each right colour in a wrong place."
    if report.number("positional"):
        how = "Mark each peg in turn, from the left."
    guide = Guide("Score the board's guess", how)
    guide.buttons = "**1** right place, **2** wrong place, **3** none. Then **Enter**."
    if truth:
        guide.notice = "The true score: " + words.score_in_words(truth) + "."
    elif report.text("secret"):
        guide.notice = "Every score so far is right."
    if report.number("in_view"):
        guide.offer("Hint", "press hint")
    elif report.number("rows"):
        guide.offer("Check my scores", "type menu resign")
    _offer_row(guide, report, bool(report.text("draft")))
    return guide


def _hide(report: Report) -> Guide:
    player, is_in_head = report.number("player"), report.number("optional")
    if player:
        why = f"Player {3 - player}, look away. The hider gains a point for each guess needed."
        guide = Guide(f"Player {player}, hide a secret", why)
        guide.offer("Peek", "hold hint" if report.text("draft") else "")
    elif is_in_head:
        guide = Guide(
            "Think of a secret", "Keep it in your head, or enter it to have your scores checked."
        )
    else:
        guide = Guide("Choose your secret", "The board's guessing never sees it.")
    guide.buttons = _FILL + " **Hold Hint** to peek." * bool(player)
    if is_in_head and not report.text("draft"):
        guide.buttons = "**Enter** keeps it in your head."
        guide.offer("It is in my head", "press enter", True)
    else:
        _offer_row(guide, report, report.is_full())
    return guide


def _reveal(report: Report) -> Guide:
    guide = Guide("What was your secret?", "Enter it, and the board finds any mis-scored row.")
    guide.buttons = _FILL
    guide.offer("Cancel", "type menu off")
    _offer_row(guide, report, report.is_full())
    return guide


def _asked(report: Report) -> Guide:
    guide = Guide("Is the top row your secret?", "It is the only code that fits your scores.")
    guide.buttons = "**Enter** says yes. **Back** says no, and finds the slip."
    guide.offer("No", "press back")
    guide.offer("Yes", "type reveal " + report.text("secret"), True)
    return guide


def _watch(report: Report) -> Guide:
    guide = Guide("The board is playing itself", _codes_left(report).strip())
    guide.buttons = "**Enter** hurries it. **Menu** has other games."
    guide.offer("Hurry", "press enter", True)
    return guide


_IN_PLAY = {
    "guess": _guess,
    "score": _score,
    "hide": _hide,
    "reveal": _reveal,
    "asked": _asked,
    "watch": _watch,
}
