"""What to tell a player about the screen that `follow` has reported.

A mode or a screen that has no words here gets its name, its rows and its numbers.
"""

from __future__ import annotations

from host_sim.face import labels
from host_sim.game_view import editing, words
from host_sim.game_view.ending_guide import ending_guide, mis_scored, review_guide, wins_guide
from host_sim.game_view.guide import BOARD, WORDS, Guide
from host_sim.game_view.menu_guide import menu_guide
from host_sim.game_view.report import Report
from host_sim.game_view.rows import colours_of, rows_of
from mastermind.config.settings import Settings
from mastermind.game.choices import GAMES

_FILL = "Fill the row with the numbered buttons, then press Enter."
_ROWS_WITH_LEGEND = 4
# The screens that have only a heading, a line, and how to go on with the buttons.
_PLAIN = {
    "spotlight": ("Find a colour", "", "Press a numbered button, and its pegs pulse."),
    "selftest": ("Self-test", "The console says what you should see.", "Hold Back to leave."),
    "console_only": ("These rules do not fit this board", "Use the console, or the menu.", ""),
    "asleep": ("Asleep", "", "Any button wakes the board."),
}


def guide_for(report: Report, screen_of: Settings | None = None) -> Guide:
    """`screen_of` is the board that a screen plays on. Without it, this is for captions."""
    name = report.name
    if not name:
        guide = Guide("The board is not running")
        guide.layout = WORDS
        return guide
    if name == "menu":
        guide = menu_guide(report, screen_of)
    elif report.number("thinking") and name not in ("selftest", "review", "sure"):
        guide = _thinking(report)
    else:
        guide = _GUIDES.get(name, _plain)(report)
    return with_game(guide, report)


def with_game(guide: Guide, report: Report) -> Guide:
    """Adds what every guide has: the game's name, how it stands, and its rows."""
    guide.title = words.game_title(report) + " (replay)" * report.number("replay")
    guide.standing, guide.colours = _standing(report), colours_of(report)
    guide.rules = guide.rules or words.capital(", ".join(words.switches(report.rules())))
    guide.notice = words.REFUSALS.get(report.text("refused")) or guide.notice
    if guide.layout == BOARD:
        guide.rows = guide.rows or rows_of(report)
        filling = report.text("filling")
        guide.palette = ("marks" if filling == "score" else "colours") * bool(filling)
        if filling in ("guess", "score") and report.number("rows") < _ROWS_WITH_LEGEND:
            guide.legend = words.legend(report)
    return guide


def leaving_lines(report: Report, is_resigning: bool = False) -> list[str]:
    """What giving this game up would cost."""
    if report.number("players"):
        return ["The hider gains every point." if is_resigning else "The match would end here."]
    is_loss = report.number("forfeits") or (is_resigning and not report.number("replay"))
    lines = ["It will count as a loss." if is_loss else "It will not be counted."]
    has_secret = not any(map(report.number, ("board_guesses", "no_secret", "clues")))
    if is_resigning or (has_secret and report.number("progress")):
        lines.append("You will be shown the secret.")
    return lines


def _standing(report: Report) -> str:
    if report.number("players"):
        first, second = report.number("points1"), report.number("points2")
        if first == second:
            return f"Points: {first} each"
        verb = "wins" if report.number("stopped") else "leads"
        return f"Player {1 + (second > first)} {verb} {max(first, second)} to {min(first, second)}"
    own = [key for key in report.items("own") if key != "number"]
    parts = [labels.label(key) + " " + (report.text(key) or "0") for key in own]
    if report.text("filling") == "guess":
        row = report.number("rows") - report.number("clues") + 1
        parts.append(f"Guess {row}" + f" of {report.text('limit')}" * bool(report.text("limit")))
    return ", ".join(parts)


def _plain(report: Report) -> Guide:
    heading, line, buttons = _PLAIN.get(report.name, (labels.label(report.name), "", ""))
    guide = Guide(heading, line)
    guide.buttons = buttons
    if report.text("filling") and report.name not in _PLAIN:
        _offer_row(guide, report)
    elif report.name != "console_only":
        guide.offer("Back to the game", "type menu off", True)
    return guide


def _thinking(report: Report) -> Guide:
    percent = report.number("percent")
    guide = Guide("The board is thinking", f"{percent}% done." * (percent > 0))
    owes_a_guess = report.number("board_guesses") and not report.text("outcome")
    guide.buttons = "Back makes it guess now." if owes_a_guess else "Back stops it."
    guide.offer("Guess now" if owes_a_guess else "Stop", "stop", key="stop")
    return guide


def _sure(report: Report) -> Guide:
    is_resigning = labels.names_on(GAMES).get(report.number("chosen")) == "resign"
    guide = Guide("Give up this game?", *leaving_lines(report, is_resigning))
    guide.layout, guide.buttons = WORDS, "Enter says yes. Back returns to it."
    guide.offer("Keep playing", "type menu off", True)
    guide.offer("Give up", "type do yes", key="yes")
    return guide


def _codes_left(report: Report) -> str:
    left = report.number("left")
    return words.count(left, "code") + " left." if left else ""


def _offer_row(guide: Guide, report: Report, can_enter: bool = False) -> None:
    guide.offer("Delete", "delete" if report.text("draft") else "")
    guide.offer("Enter", "enter" if can_enter or report.is_full() else "", True)


def _guess(report: Report) -> Guide:
    mode, player = report.text("mode"), report.number("players") and report.number("player")
    guide = Guide(f"Player {player}, guess the secret" if player else "Guess the secret")
    guide.is_routine = not player
    if report.number("rows") > report.number("clues"):
        score = words.score_in_words(report.played()[-1][1])
        guide.lines.append(f"Row {report.number('rows')}: {score}. {_codes_left(report)}".strip())
    elif mode in words.GAMES and mode not in ("break", "two"):
        guide.lines.append(words.GAMES[mode])
    else:
        repeats = "No colour repeats." if report.number("unique") else "Colours may repeat."
        guide.lines.append("Choose " + report.text("pegs") + " colours. " + repeats)
    guide.buttons = "Enter plays it. A peg's number changes it." if report.is_full() else _FILL
    guide.notice = _about_the_draft(report)
    if report.number("can_hint"):
        guide.offer("Hint", "type do hint")
    if report.number("rows"):
        guide.offer("Copy last", "type " + editing.copy_last_row(report))
    _offer_row(guide, report)
    return guide


def _about_the_draft(report: Report) -> str:
    clash, picked, given = (
        report.items("clash"),
        report.text("picked"),
        report.number("hinted_pegs"),
    )
    if picked:
        return "Choose a colour for hole " + picked + "."
    if report.number("repeats"):
        return words.REFUSALS["repeats"]
    if clash and not report.is_full():
        return "That guess did not fit " + words.rows_named(clash) + "."
    if clash:
        anyway = "" if report.number("hard") else " You may still play it."
        return "Going by " + words.rows_named(clash) + ", this is not the secret." + anyway
    if report.number("hinted"):
        is_whole = report.number("can_hint") == report.number("pegs")
        return "This is what the board would try." if is_whole else "The hints gave every peg."
    if 0 < given < report.number("pegs") and report.text("draft"):
        return "The hint gave the first " + (f"{given} pegs." if given > 1 else "peg.")
    if report.number("repeated") and not report.text("draft"):
        return "That guess was already in row " + report.text("repeated") + "."
    return ""


def _score(report: Report) -> Guide:
    wrong, truth = report.items("wrong"), report.text("truth")
    if wrong:
        guide = mis_scored(wrong)
        guide.offer(f"Correct row {wrong[0]} and play on", "type do correct", True)
        guide.buttons = "Enter corrects it, and plays on from there."
        return guide
    how = "Add a mark for each peg in the right place, and for each right colour in a wrong place."
    if report.number("positional"):
        how = "Mark each peg in turn, from the left."
    whose = "the board's guess" if report.number("board_guesses") else "this row"
    guide = Guide("Score " + whose, how)
    guide.buttons = "1 is a right place, 2 a wrong place, and 3 none. Then press Enter."
    if truth:
        guide.notice = "The true score: " + words.answer_in_words(report, truth) + "."
    elif report.text("secret"):
        guide.notice = "Every score so far is right."
    if report.number("in_view"):
        guide.offer("Hint", "type do hint")
    elif report.number("rows") and report.number("can_resign"):
        guide.offer("Check my scores", "type menu resign")
    elif not report.number("board_guesses"):
        guide.offer("Undo the row", "type undo")
    _offer_row(guide, report, bool(report.text("draft")))
    return guide


def _hide(report: Report) -> Guide:
    player = report.number("players") and report.number("player")
    is_optional, is_covered = report.number("optional"), not report.number("in_view")
    if player:
        why = f"Player {3 - player}, look away. The hider gains a point for each guess needed."
        guide = Guide(f"Player {player}, hide a secret", why)
    elif is_optional:
        guide = Guide(
            "Think of a secret", "Keep it in your head, or enter it to have your scores checked."
        )
    else:
        guide = Guide("Choose your secret", "The board's guessing never sees it.")
    guide.buttons = _FILL + " Hold Hint to peek." * is_covered
    if is_covered:
        peek = guide.offer("Hold to peek", "type do peek" if report.text("draft") else "")
        peek.release = "type do peek off"
    if is_optional and not report.text("draft"):
        guide.buttons = "Enter keeps it in your head."
        guide.offer("It is in my head", "enter", True, "Enter")
    else:
        _offer_row(guide, report)
    return guide


def _reveal(report: Report) -> Guide:
    guide = Guide("What was your secret?", "Enter it, and the board finds any mis-scored row.")
    guide.buttons = _FILL
    guide.offer("Cancel", "type menu off")
    _offer_row(guide, report)
    return guide


def _asked(report: Report) -> Guide:
    guide = Guide("Is the top row your secret?", "It is the only code that fits your scores.")
    guide.buttons = "Enter says yes. Back says no, and finds the slip."
    guide.offer("No", "type do no")
    guide.offer("Yes", "type reveal " + report.text("secret"), True)
    return guide


def _watch(report: Report) -> Guide:
    guide = Guide("The board is playing itself", _codes_left(report))
    guide.buttons = "Enter hurries it. Menu has other games."
    guide.offer("Hurry", "type do hurry", True)
    guide.offer("Play again", "")  # It holds its place, so that no click on Hurry lands on it.
    return guide


_GUIDES = {
    "guess": _guess,
    "score": _score,
    "hide": _hide,
    "reveal": _reveal,
    "asked": _asked,
    "watch": _watch,
    "sure": _sure,
    "ending": ending_guide,
    "versus": ending_guide,
    "match": ending_guide,
    "review": review_guide,
    "wins": wins_guide,
}
