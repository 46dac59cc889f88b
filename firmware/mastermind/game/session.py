"""The game in play, and what goes with it: the choices, the statistics and the board's thinking."""

from mastermind.engine.notation import format_code
from mastermind.engine.rules import STRATEGIES, Refusal, Rules
from mastermind.engine.scoring import score
from mastermind.game import moves
from mastermind.game.choices import Choices
from mastermind.game.game import Game
from mastermind.game.mode import LOST, PLAYING
from mastermind.game.modes import MODES, NAMES
from mastermind.game.statistics import Statistics, kind_of
from mastermind.game.thinker import Thinker
from mastermind.heap import keep, load
from mastermind.typenames import Any, Callable, Move, Rating, Result, Row, Sequence, T, Work, const

# A numbered game of classic Break is a daily game if its number is a date.
_FIRST_DATE = const(2000_01_01)
_LAST_DATE = const(2999_12_31)
_DAILY_KIND = kind_of(0, Rules())


class Session:
    thinker: Thinker
    close_menu: Callable[[], bool]  # The controller supplies it. False if none was open.
    rival_rows: list[Row]  # The board's own try at the secret of a finished game.
    ratings: list[Rating]  # The review's rating of each guess, kept so that a second look is quick.

    def __init__(self, random: Callable[[int], int]) -> None:
        self.random = random
        self.choices = Choices()
        self.statistics = Statistics()
        self.game: Game = None  # type: ignore[assignment]  # Start-up supplies the first.
        self.games_begun = 0  # Since power-on.
        self.given_up_secret = ""  # Of the game that this one replaced, if that was unfinished.
        self._rival_search: Work[None] | None = None
        self._search: Work[Any] | None = None  # The one that `giving_way` is running.

    def load(self, name: str) -> Any:
        """As heap.load. Compiling source can take so much heap that all thinking must go."""
        return load(name, self._forget_thinking)

    def keep(self, name: str) -> Any:
        """The same for heap.keep."""
        return keep(name, self._forget_thinking)

    def giving_way(self, begin: Callable[[], Work[T]]) -> Work[T]:
        """Run a search that may be dropped to make room for a load, and then begins again.

        If the search itself runs out of heap, an open menu gives way to it.
        """
        try:
            while True:
                # A search cannot be dropped during its own slice, where it may load code itself.
                search, self._search = self._search or begin(), None
                try:
                    item, self._search = next(search), search
                except MemoryError:
                    if not self.close_menu():
                        raise
                    item = None
                    self._forget_thinking()
                del search
                yield item
        except StopIteration as end:
            return end.value  # type: ignore[no-any-return]
        finally:
            self._drop_search()

    def _drop_search(self) -> None:
        search, self._search = self._search, None
        if search:
            search.close()  # So that it empties its candidates.

    def drop_rival_search(self) -> None:
        """It will start again from its rows so far."""
        search, self._rival_search = self._rival_search, None
        if search:
            search.close()

    def _forget_thinking(self) -> None:
        self._drop_search()
        self.drop_rival_search()
        if self.game:  # Start-up loads a mode before there is a thinker.
            self.thinker.make_room()

    def new_game(self, name: str, rules: Rules) -> Game:
        """A game with no moves yet."""
        if self.game and self.game.mode.name == name:
            return Game(self.game.mode, rules)
        module = self.load("game.modes." + MODES[NAMES.index(name)][1])
        return Game(module.MODE(name, self.choices, self.random), rules)

    def opened_game(
        self,
        name: str,
        rules: Rules,
        argument: str | None,
        previous: Game | None,
        more: Sequence[Move],
        own_rules: Rules | None = None,
    ) -> Work[Game]:
        """A game with its opening moves, and then `more`. Mode.opening explains the rest."""
        if self.game:
            self.thinker.forget()  # Its candidates and the new game's would crowd the heap.
        if previous:  # What a ready-made game asked for holds for those that follow it.
            more = [move for move in previous.moves if move[0] in (moves.MUST_HIDE, moves.STRENGTH)]
        game = self.new_game(name, rules)
        game.own_rules = own_rules or rules
        for move in (yield from game.mode.opening(rules, argument, previous)) + list(more):
            game.apply(move)
        return game

    def switch_to(self, game: Game) -> Result | None:
        """Make this the game in play. The one before is counted, and its result returned."""
        result = self.result(is_leaving=True) if self.game else None
        if result:
            self.statistics.add(result)
        # An unsolved puzzle is set again later, so its secret is not shown.
        left = self.game
        is_given_up = left and left.mode.has_progress(left) and left.wants == moves.GUESS
        has_secret = is_given_up and left.secret is not None and not left.clues
        self.given_up_secret = format_code(left.rules, left.secret or 0) if has_secret else ""
        self.games_begun += 1
        self.game, self.thinker, self.rival_rows, self.ratings = game, _thinker_for(game), [], []
        return result

    def require_fit(self, row: Row) -> Work[None]:
        """Raise Refusal unless some code would still fit after this row."""
        if not (yield from self.thinker.count(self.game.rows + [row])):
            advice = "try again, undo, or reveal the secret"
            if self.game.mode.person_guesses():
                advice = "check it and the rows before it"
            raise Refusal("no code fits that answer; " + advice, "no_fit")

    def thinking_ahead(self) -> Work[None] | None:
        """The search that will be wanted next, if there is one."""
        game = self.game
        if game.wants == moves.GUESS or game.wants == moves.ANSWER:
            return self.thinker.plan(game.rows, game.pending, self.strategy())
        if game.outcome and game.mode.person_guesses() and not self.has_rival_finished():
            self._rival_search = self._rival_search or self._play_as_rival()
            return self._rival_search
        return None

    def drop_thinking_ahead(self) -> None:
        self.drop_rival_search()
        self.thinker.rest()

    def strategy(self) -> str:
        own = min(self.game.latest.get(moves.STRENGTH, 0), len(STRATEGIES))
        return STRATEGIES[own - 1 if own else self.choices.strategy]

    def shown_secret(self) -> int | None:
        return self.game.mode.shown_secret(self.game, self.thinker)

    def has_rival_finished(self) -> bool:
        return bool(self.rival_rows) and self.rival_rows[-1][1] == self.game.rules.win

    def kind(self) -> int:
        return kind_of(NAMES.index(self.game.mode.name), self.game.rules)

    def result(self, is_leaving: bool = False) -> Result | None:
        """A game is counted only when the next starts, since until then Keep can be undone."""
        game = self.game
        is_abandoned = is_leaving and game.mode.person_guesses() and game.has_guessed()
        if not (game.outcome or is_abandoned) or moves.UNCOUNTED in game.latest:
            return None
        guesses = 0 if game.outcome in (PLAYING, LOST) else game.mode.guesses(game)
        result = [self.kind(), int(game.helped()), guesses]
        number = game.latest.get(moves.NUMBER, 0)
        if self.kind() == _DAILY_KIND and _FIRST_DATE <= number <= _LAST_DATE:
            result += [number] + [guess for guess, _ in game.rows]
        return result

    def _play_as_rival(self) -> Work[None]:
        """Its solver sees only the answers, as in any game."""
        game, secret, thinker = self.game, self.shown_secret(), _thinker_for(self.game)
        assert secret is not None
        self.thinker.forget()  # Two sets of candidates would crowd the heap.
        try:
            while not self.has_rival_finished():
                rows = game.rows[: game.clues] + self.rival_rows
                guess = yield from thinker.guess(rows, self.strategy())
                self.rival_rows.append((guess, score(game.rules, secret, guess)))
        finally:
            thinker.forget()


def _thinker_for(game: Game) -> Thinker:
    """The rule `hard` binds only a person, and so the hints that a person is given."""
    return Thinker(game.rules, game.rules.hard and game.mode.person_guesses())
