"""The questions that a mode answers, with the answers that Break gives.

A mode keeps no state. Whatever it needs to remember is a move, so it is saved and resumed.
"""

from mastermind.engine.notation import format_answer, format_code, parse_answer, parse_code
from mastermind.engine.rules import Refusal, Rules
from mastermind.engine.scoring import score
from mastermind.game import moves
from mastermind.game.choices import Choices
from mastermind.game.thinker import Thinker
from mastermind.typenames import Callable, Iterator, Move, Opening, Row, Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Position(Protocol):
        """What a mode can read of a game. game.py explains each part."""

        rules: Rules
        own_rules: Rules
        latest: dict[int, int]
        secret: int | None
        rows: list[Row]
        pending: int | None
        outcome: int
        due: int | None
        wants: int | None
        facts: dict[str, int]

        def played(self) -> int: ...
        def has_guessed(self) -> bool: ...
        def solved(self) -> bool: ...
        def repeated_row(self) -> int: ...
        def clashes(self, code: int | None) -> list[int]: ...
else:
    Position = object  # Only the type checker needs more.


# How a game stands. ASKED: the board has named the last code, and waits to hear if it is right.
PLAYING, WON, LOST, ASKED = range(4)


class Mode:
    title = ""
    board_makes: tuple[int, ...] = (moves.ANSWER,)  # The person makes the other half of each row.
    secret_optional = False  # Can play begin with no secret on the board?
    secret_in_view = False  # Nobody has to be kept from seeing an entered secret.
    until_answer: tuple[int, ...] = ()  # Kinds of move that the next answer takes back.
    before_next = ""  # A screen that Enter shows at the end, before the next game.
    pace_ms = 0  # If set, the board waits this long before each of its moves.
    # How the coach helps at the buttons. The console's `hint` and `check` are not affected.
    hint_pegs = 6  # The most pegs that one press of Hint gives.
    warns_before_enter = True

    def __init__(self, name: str, choices: Choices, random: Callable[[int], int]) -> None:
        self.name = name  # The console command that starts it.
        self.choices, self.random = choices, random

    # How a game opens.

    def opening(self, rules: Rules, argument: str | None, previous: Position | None) -> Opening:
        """The first moves of a new game.

        `argument` is what was typed after the command, or None if buttons or `next` started it.
        `previous` is the game that it follows, after `next`.
        """
        yield None
        if argument:
            return [(moves.HIDE, parse_code(rules, argument))]
        return [(moves.DEAL, random_code(rules, self.random))]

    def next_rules(self, previous: Position) -> Rules:
        """The rules of the game that follows this one, after `next`."""
        return previous.own_rules

    def may_skip_secret(self, game: Position) -> bool:
        return self.secret_optional and moves.MUST_HIDE not in game.latest

    def greeting(self, game: Position) -> Iterator[str]:
        yield f"ready # {self.title}"

    def reminder(self, game: Position) -> str:
        """Words for a person who opens the console in the middle of the game."""
        return ""

    # Whose move it is.

    def person_guesses(self) -> bool:
        return moves.GUESS not in self.board_makes

    def wants(self, game: Position) -> int | None:
        """The kind of move that the person makes next, even while the board is still thinking."""
        if game.due in (None, moves.HIDE):
            return game.due
        return moves.GUESS if self.person_guesses() else moves.ANSWER

    def can_give_up(self, game: Position) -> bool:
        """A person who is guessing can resign, and one with a secret in the head can reveal it."""
        return game.wants == moves.GUESS or (game.wants == moves.ANSWER and game.secret is None)

    def typed_moves(self, game: Position, wants: int, text: str) -> list[Move]:
        """What a line that is no command means, when that kind of move is wanted."""
        return [(wants, (parse_answer if wants == moves.ANSWER else parse_code)(game.rules, text))]

    def board_move(self, game: Position, thinker: Thinker, strategy: str) -> Work[Move]:
        """Called when the move that is due is one of `board_makes`."""
        if game.pending is None:
            # The thinker gets the rows, and never the secret.
            return moves.GUESS, (yield from thinker.guess(game.rows, strategy))
        assert game.secret is not None
        return moves.ANSWER, score(game.rules, game.secret, game.pending)

    # What a move does.

    def check(self, game: Position, move: Move) -> None:
        """Raise Refusal if this mode does not allow a move that is otherwise in order."""
        kind, value = move
        if kind in (moves.UNDO, moves.RESIGN):
            self.require_playing(game)
            if kind == moves.RESIGN and not self.person_guesses():
                raise Refusal("I am the one guessing; type a mode such as break to leave")
        elif kind == moves.GUESS and game.rules.hard and self.person_guesses():
            for row in game.clashes(value):
                raise Refusal(f"the rules are hard, and that does not fit row {row + 1}", "clash")
        elif kind == moves.IN_HEAD and not self.may_skip_secret(game):
            raise Refusal("this game needs the secret entered", "gaps")

    def require_playing(self, game: Position) -> None:
        if game.outcome:
            raise Refusal("the game is over; type next, or press Enter, for another", "over")
        if game.due == moves.HIDE:
            raise Refusal("the secret comes first")

    def replies(self, game: Position, move: Move, thinker: Thinker) -> Iterator[str]:
        """What the console says once the move is made."""
        kind, value = move
        if kind == moves.GUESS and kind in self.board_makes:
            yield f"guess {format_code(game.rules, value)}"
        elif kind == moves.UNDO:
            yield "undone"
        elif kind == moves.ANSWER:
            first = game.repeated_row()
            again = f" # That guess was already in row {first}" * (first > 0)
            yield f"answer {format_answer(game.rules, value)}{again}"

    # A secret that the person kept in the head.

    def reveal_move(self) -> int:
        """The kind of move by which the person reveals it."""
        raise Refusal("reveal is for when I am guessing your secret; to see mine, type resign")

    def revealed_secret(self, game: Position) -> int | None:
        """The secret, while the rows are being checked against it."""
        return None

    # When it ends.

    def outcome(self, game: Position) -> int:
        if game.solved():
            return WON
        is_lost = game.played() >= self.row_limit(game) or moves.RESIGN in game.latest
        return LOST if is_lost else PLAYING

    def row_limit(self, game: Position) -> int:
        """The guesses allowed, or 0 if the mode's own `outcome` has no limit."""
        return game.rules.rows

    def why_lost(self, game: Position) -> str:
        """One word, which a screen looks up. "rule" is any way to lose that is the mode's own."""
        if moves.RESIGN in game.latest:
            return "resigned"
        return "rows" if game.played() >= self.row_limit(game) else "rule"

    def guesses(self, game: Position) -> int:
        return game.played()

    def record(self, game: Position) -> None:
        """The game is over: note in `choices` anything that should outlast it."""

    def views(self) -> tuple[str, ...]:
        """The screens that buttons 2, 3 and 4 show at the end, or "" for none."""
        return ("versus", "wins", "review") if self.person_guesses() else ("", "wins")

    def ending(self, game: Position, thinker: Thinker) -> Iterator[str]:
        """What the console says after the move that ends the game."""
        if game.outcome == WON:
            yield f"won {self.guesses(game)}"
        else:
            yield f"lost {format_code(game.rules, self.shown_secret(game, thinker) or 0)}"

    def has_progress(self, game: Position) -> bool:
        """Would a new game throw away something that a person has done?"""
        return not game.outcome and game.has_guessed()

    # What may be shown.

    def shown_secret(self, game: Position, thinker: Thinker) -> int | None:
        """The console's only way to the secret. The lights also have a peek."""
        return game.secret if game.outcome else None

    def facts(self, game: Position) -> dict[str, int]:
        """Numbers to show besides the rows. `follow` reports them, and a screen lists them."""
        return {}


def random_code(rules: Rules, random: Callable[[int], int]) -> int:
    colours = list(range(rules.colours))
    pick = colours.pop if rules.unique else lambda at: colours[at]
    return rules.pack([pick(random(len(colours))) for _ in range(rules.pegs)])


def row_lines(game: Position) -> Iterator[str]:
    for guess, answer in game.rows:
        yield f"row {format_code(game.rules, guess)} {format_answer(game.rules, answer)}"
