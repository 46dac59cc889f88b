"""A finished game in words: the result, the board's own try, the wins and the review."""

from __future__ import annotations

from host_sim.face import labels
from host_sim.game_view import words
from host_sim.game_view.guide import Bar, Guide
from host_sim.game_view.report import Report
from host_sim.game_view.words import count

_LUCK = {"lucky": "Lucky", "even": "Average luck", "unlucky": "Unlucky"}


def ending_guide(report: Report) -> Guide:
    if report.text("wrong"):
        return _slip(report)
    if report.text("round"):
        return _round(report)
    guesses = count(report.number("guesses"), "guess", "guesses")
    if report.number("board_guesses"):
        is_named = report.number("guesses") > report.number("rows")
        last = "Its last guess is the top row, the only code left." if is_named else ""
        guide = Guide("The board found it in " + guesses, last)
    else:
        heading = "You won in " + guesses if report.text("outcome") == "won" else _loss(report)
        rival = count(report.number("rival_guesses"), "guess", "guesses")
        guide = Guide(heading, "The board is trying the same secret...")
        if report.number("rival_guesses"):
            guide.lines = [f"The board needs {rival} for this secret."]
        if report.number("guesses"):
            guide.offer("Review", "review")
            guide.offer("Share", "share")
    if report.number("replay"):
        guide.lines.append("This was a replay, so it is not counted.")
    _add_chart(guide, report)
    is_next = report.text("mode") == "puzzle" and report.text("outcome") == "won"
    guide.offer("Next puzzle" if is_next else "Play again", "type next", True)
    guide.buttons = {
        "versus": "The lights show your guesses on the left, and the board's on the right.",
        "wins": "The lights show the same chart.",
    }.get(report.name, "**Enter** plays again.")
    return guide


def wins_guide(report: Report) -> Guide:
    guide = Guide(labels.label("wins"), words.capital(words.rules_in_words(report.rules())) + ".")
    _add_chart(guide, report)
    guide.hides_board, guide.buttons = True, "**Back** returns."
    guide.offer("Back to the game", "type menu off", True)
    return guide


def review_guide(report: Report, rated: list[str]) -> Guide:
    """`rated` has the console's `rated` lines so far."""
    guide = Guide("Review", "You made no guess, so there is nothing to review.")
    if report.number("guesses"):
        guide.lines = [
            "Skill is how well a guess narrows the codes down. "
            "It is lucky if it leaves fewer than it usually would."
        ]
    for line in rated:
        # Such as: rated 2 71 lucky # RBYY left 9 of 208; I would play RRBM
        _, row, skill, luck, _, _, _, left, _, before, *_, ideal = line.split()
        codes = count(int(before[:-1]), "code")
        note = f"{_LUCK[luck]}: it left {int(left):,} of {codes}."
        if left == "0":
            note = "The only code left." if before == "1;" else f"It was one of {codes} left."
        elif skill != "100":
            note += " Better: " + words.code_in_words(report, ideal) + "."
        guide.notes.append((int(row), f"Skill {skill} of 100. {note}"))
    guide.offer("Back to the result", "close", True)
    guide.buttons = "**Back** returns."
    return guide


def _loss(report: Report) -> str:
    return "Out of guesses" if report.number("guesses") >= report.number("limit") else "You gave up"


def _add_chart(guide: Guide, report: Report) -> None:
    wins = [int(number) for number in report.items("wins")]
    whose = "The board's wins" if report.number("board_guesses") else "Your wins"
    whose = "Secrets found in matches" if report.text("round") else whose
    games, streak = count(report.number("games"), "game"), report.number("streak")
    guide.chart_title = f"{whose}: {sum(wins)} of {games}" + f", streak {streak}" * (streak > 1)
    if not report.number("games"):
        guide.chart_title = whose + ": none yet"
    is_counted = report.text("outcome") == "won" and not report.number("replay")
    this_game = min(report.number("guesses"), len(wins)) * is_counted
    used = [n for n, number in enumerate(wins, 1) if number]
    for n in range(used[0], used[-1] + 1) if used else ():
        label = f"Won in {n}" + "+" * (n == len(wins))
        guide.bars.append(Bar(label, wins[n - 1], n == this_game))


def mis_scored(rows: list[str]) -> Guide:
    heading = words.capital(words.rows_named(rows)) + (" were" if rows[1:] else " was")
    how = f"These are the true scores. The board will guess afresh after row {rows[0]}."
    return Guide(heading + " mis-scored", how)


def _slip(report: Report) -> Guide:
    wrong = report.items("wrong")
    guide = mis_scored(wrong)
    undos = ["undo"] * (report.number("rows") - int(wrong[0]) + 1)
    guide.offer("New game", "type next")
    guide.offer(f"Score row {wrong[0]} again", "type " + "\r".join(undos), True)
    guide.buttons = "**Hold Back** to undo a row. **Enter** plays again."
    return guide


def _round(report: Report) -> Guide:
    breaker, guesses, leader = [report.number(key) for key in ("player", "guesses", "leader")]
    hider = f"Player {3 - breaker} hid it, and gains "
    if report.text("outcome") == "won":
        heading = f"Player {breaker} found it in " + count(guesses, "guess", "guesses")
        guide = Guide(heading, hider + "a point for each guess.")
    else:
        why = count(report.number("limit") + 1, "point")
        why += ": one a row, and one more for a safe secret."
        guide = Guide(f"Player {breaker} did not find it", hider + why)
    if report.number("stopped"):
        guide = Guide(f"Player {leader} wins the match" if leader else "The match is a draw")
    elif guesses:
        guide.offer("Review", "review")
    if report.number("may_stop"):
        guide.offer("End match", "type stop")
    guide.offer("New match" if report.number("stopped") else "Next round", "type next", True)
    guide.buttons = "**Enter** goes on."
    if report.name == "match" and report.number("may_stop"):
        guide.buttons = "**Enter** plays on. **Back** ends the match."
    return guide
