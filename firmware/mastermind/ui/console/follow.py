"""The line that the console's `follow` sends: all that a screen needs to draw the game.

docs/programs.md lists its keys.
"""

from mastermind.engine.notation import format_answer, format_code
from mastermind.engine.rules import Rules
from mastermind.game import moves
from mastermind.game.mode import LOST
from mastermind.game.session import Session
from mastermind.game.statistics import STREAK, WINS, games_in
from mastermind.typenames import Facts, Row, const
from mastermind.ui.controller import Controller

_MOST_ANSWERS = const(20)
_LONGEST_PIECE = const(200)  # A used heap may have no gap for a long line in one piece.
_OUTCOMES = const(("", "won", "lost", "asked"))


def describe(controller: Controller, is_for_a_screen: bool) -> list[str]:
    """The line, in pieces. Only a screen is told of a secret that a person has entered."""
    session, screen = controller.session, controller.screen
    facts = game_facts(session)
    facts.update(_board_facts(controller))
    if session.game.outcome or screen.name == "wins":
        facts.update(_result_facts(session))
    facts.update(screen.facts())
    if is_for_a_screen:
        facts["game"] = session.games_begun
        facts["given_up"] = not session.game.played() and session.given_up_secret
    else:
        facts["top"] = ""
    return line_of(screen.name if controller.presses.percent else "asleep", facts)


def line_of(name: str, facts: Facts) -> list[str]:
    """A key whose value would be empty or 0 is left out."""
    pieces = ["screen " + name]
    for key in sorted(facts):  # A Pico's dicts have no order of their own.
        value, lead = facts[key] or (), f" {key}="
        # To CircuitPython, a bool is not an int.
        for item in (value,) if isinstance(value, (bool, int, str)) else value:
            if len(pieces[-1]) > _LONGEST_PIECE:
                pieces.append("")
            pieces[-1] += lead + str(1 if item is True else item)
            lead = ","
    return pieces


def game_facts(session: Session) -> Facts:
    game = session.game
    mode, rules, rows = game.mode, game.rules, game.rows
    secret, left = session.shown_secret(), session.thinker.left(rows)
    facts: Facts = {
        "mode": mode.name,
        "pegs": rules.pegs,
        "colors": rules.symbols,
        "limit": mode.row_limit(game),
        "unique": rules.unique,
        "positional": rules.positional,
        "hard": rules.hard,
        "rows": len(rows),
        "clues": game.clues,
        "played": (_row(rules, game.row_on_show(n)) for n in range(len(rows))),
        "last": rows and _row(rules, rows[-1]),
        "repeated": game.repeated_row(),
        "guess": game.pending is not None and format_code(rules, game.pending),
        "left": left and session.choices.coach and left.count,
        "secret": secret is not None and format_code(rules, secret),
        "wrong": [row + 1 for row in game.clashes(mode.revealed_secret(game))],
        "helped": game.helped(),
        "board_guesses": not mode.person_guesses(),
        "you_score": moves.ANSWER not in mode.board_makes,
        "can_resign": mode.can_give_up(game),
        "progress": mode.has_progress(game),
        "forfeits": not game.outcome and bool(session.result(is_leaving=True)),
        "undone": game.latest.get(moves.TAKEN_BACK),
        "no_secret": mode.person_guesses() and moves.IN_HEAD in game.latest,
        "hidden": not game.outcome and moves.HIDE in game.latest,
        "replay": game.latest.get(moves.UNCOUNTED),
        "own": [key for key in sorted(game.facts) if game.facts[key]],
    }
    if game.outcome:
        played = rows[game.clues :][-_MOST_ANSWERS:]
        facts["outcome"], facts["guesses"] = _OUTCOMES[game.outcome], mode.guesses(game)
        facts["reason"] = game.outcome == LOST and mode.why_lost(game)
        facts["answers"] = [format_answer(rules, row[1]) for row in played]
    facts.update(game.facts)
    return facts


def _board_facts(controller: Controller) -> Facts:
    session, painter = controller.session, controller.painter
    game, choices, top = session.game, session.choices, painter.top_code()
    has_open_row = game.wants in (moves.GUESS, moves.ANSWER)
    has_secret = game.secret is not None or game.wants == moves.HIDE
    return {
        "top": top is not None and format_code(game.rules, top),
        "scrolled": len(game.rows) - len(painter.rows_shown(has_open_row)),
        "in_view": game.mode.secret_in_view and has_secret,
        "peeking": painter.peeking,
        "thinking": controller.progress is not None,
        "percent": (controller.progress or 0) // 10 * 10,
        "unsaved": bool(controller.memory.why_unread),
        "refused": controller.refused,
        "hold": choices.hold > 1 and choices.hold,
        "palette": choices.palette,
    }


def _result_facts(session: Session) -> Facts:
    tally = session.statistics.tally(session.kind(), session.result())
    return {
        "games": games_in(tally),
        "streak": tally[STREAK],
        "wins": tally[WINS:],
        "rival": [format_code(session.game.rules, row[0]) for row in session.rival_rows],
        "rival_guesses": session.has_rival_finished() and len(session.rival_rows),
    }


def _row(rules: Rules, row: Row) -> str:
    return format_code(rules, row[0]) + ":" + format_answer(rules, row[1])
