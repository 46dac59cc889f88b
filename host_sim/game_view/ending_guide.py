"""A finished game in words: the result, the board's own try, the wins and the review."""

from __future__ import annotations

from host_sim.face import labels
from host_sim.game_view import words
from host_sim.game_view.guide import WORDS, Bar, Guide
from host_sim.game_view.report import Report
from host_sim.game_view.rows import rows_of
from host_sim.game_view.words import count

_LUCK = {"lucky": "Lucky", "even": "Average luck", "unlucky": "Unlucky"}
_LOSSES = {"rows": "Out of guesses", "resigned": "You gave up"}


def ending_guide(report: Report) -> Guide:
    if report.text("wrong"):
        return _slip(report)
    if report.number("players"):
        return _round(report)
    guide = result_guide(report)
    if "versus" in report.items("views"):
        rival = count(report.number("rival_guesses"), "guess", "guesses")
        guide.lines.append(
            f"The board needs {rival} for this secret."
            if report.number("rival_guesses")
            else "The board is trying the same secret..."
        )
    if report.number("replay"):
        guide.lines.append("This was a replay, so it is not counted.")
    if "wins" in report.items("views"):
        _add_chart(guide, report)
    if report.text("mode") == "watch":
        guide.offer("Hurry", "")  # So that Play again does not take its place.
    for view in report.items("views"):  # A screen has the rest in the ending itself.
        if view not in ("ending", "versus", "wins", "review"):
            guide.offer(labels.label(view), "type do " + view)
    _offer_review(guide, report)
    if report.number("guesses") and not (
        report.number("board_guesses") or report.number("you_score")
    ):
        guide.offer("Share", "share")
    is_next = report.text("mode") == "puzzle" and report.text("outcome") == "won"
    guide.offer("Next puzzle" if is_next else "Play again", "type next", True)
    guide.buttons = "Enter plays again."
    if report.name == "versus":
        guide.buttons = "The lights show your guesses on the left, and the board's on the right."
    return guide


def result_guide(report: Report) -> Guide:
    """Only who won, and how."""
    guesses = count(report.number("guesses"), "guess", "guesses")
    is_won = report.text("outcome") == "won"
    if report.number("board_guesses"):
        is_named = report.number("guesses") > report.number("rows")
        last = "Its last guess is the top row, the only code left." * is_named
        return Guide("The board found it in " + guesses if is_won else "The board lost", last)
    if not is_won:
        return Guide(_LOSSES.get(report.text("reason"), "You lost"))
    return Guide("You won in " + guesses + ", with help" * report.number("helped"))


def wins_guide(report: Report) -> Guide:
    about = words.label(report.text("mode")) + ": " + words.rules_in_words(report.rules()) + "."
    guide = Guide(labels.label("wins"), about)
    _add_chart(guide, report)
    guide.layout, guide.buttons = WORDS, "Back returns."
    guide.offer("Back to the game", "type menu off", True)
    return guide


def review_guide(report: Report) -> Guide:
    guide = Guide("Review", "You made no guess, so there is nothing to review.")
    if report.number("guesses"):
        luck = " It is lucky if it leaves fewer than it usually would."
        skill = "Skill is how well a guess narrows the codes down."
        guide.lines = [skill + luck * (not report.number("no_secret"))]
    guide.rows = rows_of(report)
    for row, rating in zip(guide.rows[1 + report.number("clues") :], report.items("ratings")):
        row.note = _rating_in_words(report, *rating.split(":"))
    guide.offer("Back to the result", "close", True)
    guide.buttons = "Back returns."
    return guide


def mis_scored(rows: list[str]) -> Guide:
    heading = words.capital(words.rows_named(rows)) + (" were" if rows[1:] else " was")
    how = f"These are the true scores. The board will guess afresh after row {rows[0]}."
    return Guide(heading + " mis-scored", how)


def _rating_in_words(
    report: Report, skill: str, luck: str, left: str, before: str, ideal: str
) -> str:
    codes = count(int(before), "code")
    if left == "0":
        note = "The only code left." if before == "1" else f"It was one of {codes} left."
        return f"Skill {skill} of 100. {note}"
    if left == before:
        note = "It told you nothing new."
    elif report.number("no_secret"):  # The board chose the worst answer, so luck had no part.
        note = f"It left {int(left):,} of {codes}."
    else:
        note = f"{_LUCK[luck]}: it left {int(left):,} of {codes}."
    better = " Better: " + words.code_in_words(report, ideal) + "."
    return f"Skill {skill} of 100. {note}" + better * (skill != "100")


def _offer_review(guide: Guide, report: Report) -> None:
    if report.number("guesses") and "review" in report.items("views"):
        guide.offer("Review", "type do review")


def _add_chart(guide: Guide, report: Report) -> None:
    wins, games = [int(number) for number in report.items("wins")], report.number("games")
    whose = "The board's wins" if report.number("board_guesses") else "Your wins"
    whose = "Secrets found in matches" if report.number("players") else whose
    streak = report.number("streak")
    total = f"{sum(wins)} of {count(games, 'game')}" + f", streak {streak}" * (streak > 1)
    guide.chart_title = f"{whose}: {total if games else 'none yet'}"
    outcome = "" if report.number("replay") else report.text("outcome")
    this_game = min(report.number("guesses"), len(wins)) * (outcome == "won")
    used = [n for n, number in enumerate(wins, 1) if number]
    for n in range(used[0], used[-1] + 1) if used else ():
        label = f"Won in {n}" + "+" * (n == len(wins))
        guide.bars.append(Bar(label, wins[n - 1], n == this_game))
    if games > sum(wins):
        guide.bars.append(Bar("Lost", games - sum(wins), outcome == "lost"))


def _slip(report: Report) -> Guide:
    wrong = report.items("wrong")
    guide = mis_scored(wrong)
    undos = ["undo"] * (report.number("rows") - int(wrong[0]) + 1)
    guide.offer("New game", "type next")
    guide.offer(f"Score row {wrong[0]} again", "type " + "\r".join(undos), True)
    guide.buttons = "Hold Back to undo a row. Enter plays again."
    return guide


def _round(report: Report) -> Guide:
    breaker, guesses, leader = [report.number(key) for key in ("player", "guesses", "leader")]
    undone, hider = report.number("undone"), f"Player {3 - breaker} hid it, and gains "
    if report.text("outcome") == "won":
        heading = f"Player {breaker} found it in " + count(guesses, "guess", "guesses")
        why = count(guesses + undone, "point") + ": one for each guess"
    else:
        heading = f"Player {breaker} did not find it"
        why = count(report.number("limit") + 1 + undone, "point")
        why += ": one a row, one for a safe secret"
    why += f", and one for each undone guess ({undone})." if undone else "."
    guide = Guide(heading, hider + why)
    if report.number("stopped"):
        guide = Guide(f"Player {leader} wins the match" if leader else "The match is a draw")
    else:
        _offer_review(guide, report)
    if report.number("may_stop"):
        guide.offer("End match", "type stop")
    guide.offer("New match" if report.number("stopped") else "Next round", "type next", True)
    guide.buttons = "Enter goes on."
    if report.name == "match" and report.number("may_stop"):
        guide.buttons = "Enter plays on. Back ends the match."
    return guide
