"""The line that the console's `follow` sends: all that a screen needs to draw the game.

docs/programs.md lists its keys.
"""

from mastermind.engine.notation import format_answer, format_code
from mastermind.engine.rules import Rules
from mastermind.game import moves
from mastermind.game.mode import LOST
from mastermind.game.session import Session
from mastermind.game.statistics import STREAK, WINS, games_in
from mastermind.typenames import Facts, Iterator, Row, const
from mastermind.ui.controller import Controller

_MOST_ANSWERS = const(20)
# A used heap may have only small gaps, so the facts and the line both come in small parts.
_LONGEST_PIECE = const(80)
_FILL_A_ROW = moves.GUESS, moves.ANSWER
_OUTCOMES = const(("", "won", "lost", "asked"))


def describe(controller: Controller, is_for_a_screen: bool) -> list[str]:
    """The line, in pieces. Only a screen is told of a secret that a person has entered."""
    name = controller.screen.name if controller.presses.percent else "asleep"
    return line_of(name, _all_facts(controller, is_for_a_screen))


def line_of(name: str, parts: Iterator[Facts]) -> list[str]:
    """A key whose value would be empty or 0 is left out."""
    pieces = ["screen " + name]
    for facts in parts:
        for key in sorted(facts):  # A Pico's dicts have no order of their own.
            value, lead = facts[key] or (), f" {key}="
            # To CircuitPython, a bool is not an int.
            for item in (value,) if isinstance(value, (bool, int, str)) else value:
                if len(pieces[-1]) > _LONGEST_PIECE:
                    pieces.append("")
                pieces[-1] += lead + str(1 if item is True else item)
                lead = ","
    return pieces


def game_facts(session: Session) -> Iterator[Facts]:
    game = session.game
    mode, rules, rows = game.mode, game.rules, game.rows
    secret, left = session.shown_secret(), session.thinker.left(rows)
    yield {
        "mode": mode.name,
        "pegs": rules.pegs,
        "colors": rules.symbols,
        "limit": mode.row_limit(game),
        "unique": rules.unique,
        "positional": rules.positional,
        "hard": rules.hard,
        "board_guesses": not mode.person_guesses(),
        "you_score": moves.ANSWER not in mode.board_makes,
        "no_secret": mode.person_guesses() and moves.IN_HEAD in game.latest,
        "replay": game.latest.get(moves.UNCOUNTED),
        "own": sorted(game.facts),
    }
    yield game.facts
    yield {
        "rows": len(rows),
        "clues": game.clues,
        "played": (_row(rules, game.row_on_show(n)) for n in range(len(rows))),
        "last": rows and _row(rules, rows[-1]),
        "repeated": game.repeated_row(),
        "guess": game.pending is not None and format_code(rules, game.pending),
        "left": session.choices.coach and left,
        "secret": secret is not None and format_code(rules, secret),
        "wrong": [row + 1 for row in game.clashes(mode.revealed_secret(game))],
        "helped": game.helped(),
        "can_resign": mode.can_give_up(game),
        "progress": mode.has_progress(game),
        "forfeits": not game.outcome and bool(session.result(is_leaving=True)),
        "undone": game.latest.get(moves.TAKEN_BACK),
        "hidden": not game.outcome and moves.HIDE in game.latest,
    }
    if game.outcome:
        yield {
            "outcome": _OUTCOMES[game.outcome],
            "guesses": mode.guesses(game),
            "reason": game.outcome == LOST and mode.why_lost(game),
            "answers": [
                format_answer(rules, row[1]) for row in rows[game.clues :][-_MOST_ANSWERS:]
            ],
        }


def _all_facts(controller: Controller, is_for_a_screen: bool) -> Iterator[Facts]:
    session, painter, screen = controller.session, controller.painter, controller.screen
    game, choices, own = session.game, session.choices, screen.facts()
    yield from game_facts(session)
    yield {
        "scrolled": len(game.rows) - len(painter.rows_shown(game.wants in _FILL_A_ROW)),
        "in_view": game.mode.secret_in_view and (game.secret is not None or screen.name == "hide"),
        "peeking": painter.peeking,
        "thinking": controller.progress is not None,
        "percent": (controller.progress or 0) // 10 * 10,
        "unsaved": bool(controller.memory.why_unread),
        "refused": controller.refused,
        "hold": choices.hold > 1 and choices.hold,
        "palette": choices.palette,
    }
    if game.outcome or screen.name == "wins":
        yield _result_facts(session)
    code, top = painter.top_code(), own.pop("top", "")
    yield own
    if is_for_a_screen:
        yield {
            "top": top or (code is not None and format_code(game.rules, code)),
            "game": session.games_begun,
            "given_up": not game.played() and session.given_up_secret,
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
