"""Reads format 1, which saved rows and loose attributes, and works out the moves behind them.

The numbers here describe memories that exist, so they never change. It is loaded only to migrate.
"""

from mastermind.engine.rules import Rules
from mastermind.game import moves
from mastermind.game.game import Game
from mastermind.game.modes import NAMES
from mastermind.game.session import Session
from mastermind.store.journal import Journal
from mastermind.store.reader import numbers
from mastermind.typenames import Move, Row

_CHOICES, _TOTALS, _GAME, _STATE, _ROW, _ROW_COUNT = range(6)
# For each mode, by its number, the attributes that followed the secret and "helped" in its state.
_ATTRIBUTES = (
    "drawn",
    "entering must_enter revealed",
    "drawn rounds points1 points2",
    "drawn",
    "drawn number clues",
    "",
)


def read(journal: Journal, session: Session) -> Game:
    """As reader.read does."""
    statistics = session.statistics
    opening: list[int] = []
    state: list[int] = []
    rows: list[Row] = []
    has_hole = False
    for _, record in numbers(journal):
        kind = record[0] if record else _ROW
        has_hole = not record or (has_hole and kind != _GAME)
        if has_hole and kind in (_ROW, _STATE, _ROW_COUNT):
            continue
        if kind == _ROW:
            if record[1] == len(rows):
                rows.append((record[2], record[3]))
        elif kind == _GAME:
            results, clues, opening, state = _sections(record)
            for key, guesses in _pairs(results):
                statistics.add_earlier(key, [1, int(guesses > 0), guesses])
            rows = _pairs(clues)
        elif kind == _STATE:
            state = record[1:]
        elif kind == _ROW_COUNT:
            rows = rows[: record[1]]
        elif kind == _TOTALS:
            statistics.add_earlier(record[1], record[2:])
        elif kind == _CHOICES:
            session.choices.load(record[1:])
    mode, pegs, colours, unique, positional, most_rows = opening[:6]
    symbols = "".join([chr(symbol & 127) for symbol in opening[6:]]) or None
    rules = Rules(pegs, colours, symbols, unique > 0, positional > 0, most_rows)
    # Each attribute was saved as its value plus 1, and 0 meant that it had none.
    names = ("secret helped " + _ATTRIBUTES[min(mode, len(_ATTRIBUTES) - 1)]).split()
    known = {name: value - 1 for name, value in zip(names, state) if value}
    game = session.new_game(NAMES[mode], rules)
    for move in _moves(known, rows):
        game.apply(move)
    # Format 1 could hold a revealed secret that differed from the entered one. That was a fault.
    if "revealed" in known and game.secret in (None, known["revealed"]):
        game.apply((game.mode.reveal_move(), known["revealed"]))
    return game


def _moves(known: dict[str, int], rows: list[Row]) -> list[Move]:
    found = []
    if "rounds" in known:
        for n, name in enumerate(("rounds", "points1", "points2")):
            found.append((moves.FIRST_OWN + n, known.get(name, 0)))
    if "number" in known:
        found.append((moves.NUMBER, known["number"]))
    if known.get("must_enter"):
        found.append((moves.MUST_HIDE, 0))
    if "secret" in known:
        found.append((moves.DEAL if known.get("drawn") else moves.HIDE, known["secret"]))
    elif not (known.get("entering") or "rounds" in known):
        found.append((moves.IN_HEAD, 0))
    if known.get("helped"):
        found.append((moves.HINTED, 0))
    for n, (guess, answer) in enumerate(rows):
        is_clue = n < known.get("clues", 0)
        found += (
            [(moves.CLUE, guess)] if is_clue else [(moves.GUESS, guess), (moves.ANSWER, answer)]
        )
    return found


def _sections(record: list[int]) -> list[list[int]]:
    sections = []
    at = 1
    while at < len(record):
        sections.append(record[at + 1 : at + 1 + record[at]])
        at += 1 + record[at]
    return sections


def _pairs(numbers: list[int]) -> list[tuple[int, int]]:
    return [(numbers[at], numbers[at + 1]) for at in range(0, len(numbers), 2)]
