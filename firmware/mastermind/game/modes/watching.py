"""Watch: the board plays itself, slowly enough to follow."""

from mastermind.game import moves
from mastermind.game.mode import PLAYING, WON, Mode, Position


class Watch(Mode):
    title = "Watch: I play myself"
    board_makes = (moves.GUESS, moves.ANSWER)
    pace_ms = 1500

    def wants(self, game: Position) -> int | None:
        return game.due if game.due == moves.HIDE else None

    def outcome(self, game: Position) -> int:
        return WON if game.solved() else PLAYING  # The limit on rows is for people.

    def has_progress(self, game: Position) -> bool:
        return False


MODE = Watch
