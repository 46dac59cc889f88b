"""Devious: the board commits to no secret, and gives the answer that leaves the most codes."""

from mastermind.engine.rules import Refusal, Rules
from mastermind.game import moves
from mastermind.game.mode import Mode, Position
from mastermind.game.thinker import Thinker
from mastermind.typenames import Move, Opening, Work


class Devious(Mode):
    title = "Devious: I dodge, but never lie"
    secret_optional = True

    def opening(self, rules: Rules, argument: str | None, previous: Position | None) -> Opening:
        if argument:
            raise Refusal("devious takes no secret")
        yield None
        return [(moves.IN_HEAD, 0)]

    def board_move(self, game: Position, thinker: Thinker, strategy: str) -> Work[Move]:
        assert game.pending is not None
        thinker.drop_unfinished_plan()  # Half a search for a hint would crowd the heap.
        left = yield from thinker.fit(game.rows)
        sizes = yield from left.part_sizes(game.pending)
        # A tie goes to the lowest answer, so never to the winning one.
        return moves.ANSWER, max(sizes, key=lambda part: (part[1], -part[0]))[0]

    def shown_secret(self, game: Position, thinker: Thinker) -> int | None:
        return thinker.lowest(game.rows) if game.outcome else None


MODE = Devious
