"""The line that the console's `follow` sends. docs/console.md lists its keys."""

from mastermind.engine.notation import format_answer, format_code
from mastermind.game import moves
from mastermind.game.statistics import HELPED, PLAIN, STREAK, WINS
from mastermind.typenames import const
from mastermind.ui.controller import Controller

_MOST_ANSWERS = const(20)  # A longer line might find no gap in the heap.
_OUTCOMES = const(("", "won", "lost", "asked"))


def describe(controller: Controller) -> str:
    """A key whose value would be empty or 0 is left out."""
    session, painter, screen = controller.session, controller.painter, controller.screen
    game = session.game
    rules, rows = game.rules, game.rows
    secret, left = session.shown_secret(), session.thinker.left(rows)
    played = rows[game.clues :][-_MOST_ANSWERS:]
    facts = {
        "mode": game.mode.name,
        "pegs": rules.pegs,
        "colors": rules.symbols,
        "limit": rules.rows,
        "unique": rules.unique,
        "positional": rules.positional,
        "hard": rules.hard,
        "rows": len(rows),
        "clues": game.clues,
        "scrolled": len(rows) - len(painter.rows_shown(game.wants in (moves.GUESS, moves.ANSWER))),
        "last": rows and f"{format_code(rules, rows[-1][0])}:{format_answer(rules, rows[-1][1])}",
        "guess": game.pending is not None and format_code(rules, game.pending),
        "left": left and session.choices.coach and left.count,
        "outcome": _OUTCOMES[game.outcome],
        "guesses": game.outcome and game.mode.guesses(game),
        "secret": secret is not None and format_code(rules, secret),
        "wrong": ",".join([str(row + 1) for row in game.clashes(game.mode.told(game))]),
        "answers": game.outcome and ",".join([format_answer(rules, row[1]) for row in played]),
        "helped": game.helped(),
        "board_guesses": not game.mode.person_guesses(),
        "can_resign": game.can_give_up(),
        "progress": game.mode.has_progress(game),
        "hold": session.choices.hold > 1 and session.choices.hold,
        "peeking": painter.peeking,
        "in_view": game.mode.secret_in_view and (game.secret is not None or screen.name == "hide"),
        "thinking": controller.progress is not None,
        "hidden": not game.outcome and moves.HIDE in game.latest,
        "replay": game.latest.get(moves.UNCOUNTED),
    }
    if game.outcome or screen.name == "wins":
        tally = session.statistics.tally(session.kind(), session.result())
        facts["games"], facts["streak"] = tally[PLAIN] + tally[HELPED], tally[STREAK]
        facts["wins"] = ",".join([str(n) for n in tally[WINS:]])
        facts["rival"] = ",".join([format_code(rules, row[0]) for row in session.rival_rows])
        facts["rival_guesses"] = session.has_rival_finished() and len(session.rival_rows)
    line = "screen " + (screen.name if controller.presses.percent else "asleep")
    for part in (facts, game.facts, screen.facts()):
        for key in sorted(part):  # A Pico's dicts have no order of their own.
            value = part[key]
            if value:
                line += f" {key}={1 if value is True else value}"
    return line
