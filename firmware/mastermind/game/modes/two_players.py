"""Two players: one hides a secret, the other breaks it, and they swap. A game is one round."""

from mastermind.engine.notation import parse_code
from mastermind.engine.rules import Rules
from mastermind.game import moves
from mastermind.game.mode import LOST, Mode, Position
from mastermind.game.thinker import Thinker
from mastermind.typenames import Iterator, Move, Opening

# A round opens with the state of the match: the rounds played, and each player's points.
_ROUNDS, _POINTS_1, _POINTS_2 = range(moves.FIRST_OWN, moves.FIRST_OWN + 3)


class TwoPlayers(Mode):
    title = "Two players: take turns to hide a secret"
    hint_pegs = 0
    before_next = "match"

    def opening(self, rules: Rules, argument: str | None, previous: Position | None) -> Opening:
        yield None
        if not previous or moves.STOP in previous.latest:
            return [(moves.HIDE, parse_code(rules, argument))] if argument else []
        match = previous.facts
        return [
            (_ROUNDS, match["round"]),
            (_POINTS_1, match["points1"]),
            (_POINTS_2, match["points2"]),
        ]

    def next_rules(self, previous: Position) -> Rules:
        return previous.rules  # Both players hide under the same ones.

    def greeting(self, game: Position) -> Iterator[str]:
        yield f"ready # {self.reminder(game)}"

    def reminder(self, game: Position) -> str:
        task = "hide a secret" if game.secret is None else "break it"
        return "" if game.outcome else f"Player {game.facts['player']}, {task}"

    def replies(self, game: Position, move: Move, thinker: Thinker) -> Iterator[str]:
        if move[0] == moves.HIDE:
            yield from self.greeting(game)
        elif move[0] == moves.STOP:
            yield f" The match is over. {_standing(game, 'wins')}."
        else:
            yield from super().replies(game, move, thinker)

    def views(self) -> tuple[str, ...]:
        return "match", "wins", "review"

    def ending(self, game: Position, thinker: Thinker) -> Iterator[str]:
        yield from super().ending(game, thinker)
        facts, advice = game.facts, "Type next, or press Enter, to swap"
        if facts["may_stop"]:
            advice = f"{_standing(game, 'leads')}. Type next to play on, or another mode to stop"
        yield f"match {facts['points1']} {facts['points2']} # {advice}"

    def has_progress(self, game: Position) -> bool:
        return not game.facts["stopped"] and (game.facts["round"] > 1 or game.secret is not None)

    def facts(self, game: Position) -> dict[str, int]:
        rounds, stopped = game.latest.get(_ROUNDS, 0), moves.STOP in game.latest
        points = [game.latest.get(_POINTS_1, 0), game.latest.get(_POINTS_2, 0)]
        if game.outcome:
            # The hider earns a point a guess, undone or not, and one more if the secret holds.
            # Giving up costs as much as losing, or it would be the cheap way out.
            earned = game.rules.rows + 1 if game.outcome == LOST else game.played()
            points[rounds % 2] += earned + game.latest.get(moves.TAKEN_BACK, 0)
        is_fair = bool(game.outcome and rounds % 2)  # Both have hidden the same number of times.
        return {
            "players": 2,
            "round": rounds + 1,
            "player": 1 + (rounds + (game.secret is not None)) % 2,
            "points1": points[0],
            "points2": points[1],
            "leader": is_fair * ((points[0] > points[1]) + 2 * (points[0] < points[1])),
            "may_stop": is_fair and not stopped,
            "stopped": stopped,
        }


def _standing(game: Position, verb: str) -> str:
    leader = game.facts["leader"]
    return f"Player {leader} {verb}" if leader else "The players are level"


MODE = TwoPlayers
