"""The only code that makes a move, changes the screen, plays a sound or asks for a redraw."""

from mastermind.config.settings import Settings
from mastermind.engine.notation import format_code
from mastermind.engine.rules import Refusal, Rules
from mastermind.game import moves
from mastermind.game.game import Game
from mastermind.game.mode import ASKED
from mastermind.game.modes import NAMES
from mastermind.game.session import Session
from mastermind.store.memory import Memory
from mastermind.typenames import Callable, Iterable, Iterator, Move, Rating, Work, const
from mastermind.ui import requests, tunes
from mastermind.ui.keys import BACK, BUTTON, ENTER, HINT, HOLD, MENU, RELEASE, Presses
from mastermind.ui.painter import Painter
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen
from mastermind.ui.terminal import Terminal

_ALERT_MS = const(2000)
# The game's own screen, for each kind of move that it can want from the person.
_SCREEN_FOR = {moves.HIDE: "hide", moves.GUESS: "guess", moves.ANSWER: "score", None: "watch"}
_LEAVE_THE_PRESS_LIVE = requests.Sound, requests.Open, requests.Confirm
_NO_SCREEN: Screen = None  # type: ignore[assignment]  # Only while one is being loaded.


class Controller:
    def __init__(
        self,
        session: Session,
        memory: Memory,
        settings: Settings,
        terminal: Terminal,
        is_down: Callable[[int], bool],
    ) -> None:
        self.session, self.memory, self.settings = session, memory, settings
        self.terminal, self.say, self.is_down = terminal, terminal.say, is_down
        session.close_menu = self._close_menu
        self.presses, self.tunes = Presses(settings), tunes.Tunes()
        self.painter = Painter(session, settings.layout)
        self.game_screen = _NO_SCREEN  # What the game calls for.
        self.screen = self.game_screen  # The one on show: that, or one opened over it.
        self.refused = ""  # The code of the refusal that the last press or line met, if any.
        self.is_stale = True  # The frame needs drawing again.
        self.work: Work[None] | None = None
        self.owes_reply = False  # A typed line began the work, so later lines wait for it.
        self.progress: int | None = None  # A percentage while the work can be cancelled.
        self._pressed: tuple[int, Screen] | None = None  # A press that may yet become a hold.
        self._game_screen_is_for = ("", 0)  # Its file, and the game's outcome.
        self._alert_ms = self._pace_ms = self._drawn_state = 0

    # Presses and time.

    def take_press(self) -> bool:
        """Handle the next button event, if it can be handled now."""
        waiting = self.presses.waiting
        if not waiting or self.is_in_mid_move():
            return False
        if self.work and not self.screen.is_modal:
            if BACK in waiting:
                waiting.remove(BACK)
                self.cancel()
                return True
            # During a search pegs can be placed and the menu opened, but moves wait their turn.
            if ENTER <= waiting[0] & BUTTON < MENU and not waiting[0] & RELEASE:
                return False
        event = waiting.pop(0)
        try:
            (self._end_press if event & (HOLD | RELEASE) else self._press)(event)
        except Refusal as refusal:
            self.refuse(refusal)
        return True

    def _press(self, button: int) -> None:
        screen, self._pressed = self.screen, None
        self.painter.alert, self.refused, self.is_stale = None, "", True
        if button >= ENTER:
            self.tunes.play(tunes.CLICK)
        wanted: list[Request]
        if button != MENU or screen.is_modal:
            wanted = screen.press(button)
        elif screen.back_to:  # That is the menu, with changes waiting in it.
            wanted = [requests.Close(), requests.Press(MENU)]
        else:
            wanted = [requests.Open("menu")]
        self.act(wanted)
        # Once a press has made a move or closed a screen, holding it does nothing.
        if screen.is_modal and screen is not self.screen:
            return  # Nor should the menu stay on the heap until the button comes up.
        if not wanted or isinstance(wanted[0], _LEAVE_THE_PRESS_LIVE):
            self._pressed = button, self.screen if button == MENU else screen

    def _end_press(self, event: int) -> None:
        # Most releases change nothing, and a redraw would only delay the next press.
        if event == HINT | RELEASE and self.painter.peeking:
            self.painter.peeking, self.is_stale = False, True
        if self._pressed and self._pressed[0] == event & BUTTON:
            (button, screen), self._pressed = self._pressed, None
            if event & HOLD:
                self.act(screen.hold(button))
            else:
                screen.tap(button)

    def tick(self, elapsed: int) -> None:
        """Timers count elapsed time and then stop, so a wrapping clock cannot upset them."""
        game, painter = self.session.game, self.painter
        self.tunes.tick(elapsed)
        self.presses.tick(elapsed, self.progress is not None)
        # These change by themselves. They are added, because a tuple would allocate.
        state = self.presses.percent + painter.thinking_lights(self.progress)
        state += (self.progress or 0) // 10  # `follow` reports it in tenths.
        if state != self._drawn_state:
            self._drawn_state, self.is_stale = state, True
        if not self.presses.percent:
            return
        if painter.alert is not None:
            self._alert_ms -= elapsed
            if self._alert_ms <= 0:
                painter.alert, self.is_stale = None, True
        wanted = self.screen.tick(elapsed)
        if wanted is not None:
            self.act(wanted)
        if game.mode.pace_ms and game.due in game.mode.board_makes:
            is_free = self.screen is self.game_screen and not self.work
            self._pace_ms = self._pace_ms + elapsed if is_free else 0
            if self._pace_ms >= game.mode.pace_ms:
                self.act([requests.Play()])

    def draw(self) -> None:
        self.painter.clear()
        if self.presses.percent:
            y = self.screen.draw(self.painter.frame)
            self.painter.status(y or 0, self.progress)
        self.is_stale = False

    # Requests.

    def act(self, wanted: Iterable[Request]) -> None:
        """Do what a screen asks for. From the first request that waits, it becomes work."""
        self.is_stale, rest = True, iter(wanted)
        for request in rest:
            if request.waits:
                self.run(self.carry_out([request], rest))
                return
            self._do_at_once(request)

    def _do_at_once(self, request: Request) -> None:
        if isinstance(request, requests.Sound):
            self.tunes.play(request.tune)
        elif isinstance(request, requests.Say):
            self.say(request.lines)
        elif isinstance(request, requests.Open):
            self._open(request.screen, request, self.screen if request.comes_back else None)
        elif isinstance(request, requests.Confirm):
            self._open("sure", request, None)
        elif isinstance(request, requests.Close):
            self._show(self.screen.back_to or self.game_screen)
        elif isinstance(request, requests.Press):
            self._press(request.button)
        elif isinstance(request, requests.Peek):
            self.painter.peeking = request.is_on
        elif isinstance(request, requests.Choose):
            self.session.choices.set(request.choice, request.value)
            if request.choice == "strategy" and self.session.game.latest.get(moves.STRENGTH):
                self._make((moves.STRENGTH, 0))  # The person's choice beats a ready-made game's.

    def carry_out(self, *batches: Iterable[Request]) -> Work[None]:
        for wanted in batches:
            for request in wanted:
                if request.waits and self.screen.is_test:  # Playing ends the self-test.
                    self._show(self.game_screen)
                if isinstance(request, requests.Play) and request.move:
                    yield from self._play(request.move)
                elif isinstance(request, requests.Play):
                    yield from self._board_move(self.session.strategy())
                elif isinstance(request, requests.Start):
                    yield from self._start(request)
                elif isinstance(request, requests.Hint):
                    yield from self._hint(request.pegs)
                elif isinstance(request, requests.Review):
                    yield from self._review(request.ratings)
                elif isinstance(request, requests.Search):
                    yield from request.work
                else:
                    self._do_at_once(request)
                    yield None

    # Moves.

    def resume(self, saved: Game | None) -> Work[None]:
        """Go on with the saved game if there is one, or else start the first mode."""
        name, rules = NAMES[0], saved.rules if saved else Rules(*self.settings.classic_size)
        own_rules = saved.own_rules if saved else rules
        if saved and [kind for kind, _ in saved.moves] == [moves.DEAL]:
            name = saved.mode.name  # Nobody has met this secret, so power-on draws another.
        elif saved:
            self.session.switch_to(saved)
            self._follow_game(None)
            yield None  # The game can be shown while its candidates are worked out.
            if (yield from self.session.thinker.count(saved.rows)):
                if saved.wants == moves.ANSWER or saved.outcome == ASKED:
                    self._say_all(saved.mode.greeting(saved))  # The board asks its question again.
                return
        yield from self._start(requests.Start(name, rules, "", greets=False, own_rules=own_rules))

    def _start(self, start: requests.Start) -> Work[None]:
        yield None  # So that the menu has left the heap before the mode is loaded.
        game = yield from self.session.giving_way(
            lambda: self.session.opened_game(
                start.mode,
                start.rules,
                start.argument,
                start.previous,
                start.first_moves,
                start.own_rules,
            )
        )
        self.memory.add_game(self.session.switch_to(game))
        self._follow_game(None)
        if start.greets:
            self._say_all(game.mode.greeting(game))
            yield None

    def _play(self, move: Move) -> Work[None]:
        game, thinker = self.session.game, self.session.thinker
        if move[0] == moves.ANSWER == game.wants:
            game.check(move)
            assert game.pending is not None
            yield from self.session.require_fit((game.pending, move[1]))
        was_over = game.outcome
        self._make(move)
        if move[0] == moves.ANSWER:
            self.tunes.play(tunes.SCORED)
        self._follow_game(move)
        yield None  # The frame goes out before the replies.
        self._say_all(game.mode.replies(game, move, thinker))
        if game.outcome and not was_over:
            yield from thinker.catch_up(game.rows)
            self._say_all(game.mode.ending(game, thinker))

    def _make(self, move: Move) -> None:
        self.session.game.apply(move)
        self.memory.add_move(move)

    def _board_move(self, strategy: str) -> Work[None]:
        session, game = self.session, self.session.game
        search = session.giving_way(lambda: game.mode.board_move(game, session.thinker, strategy))
        yield from self._play((yield from search))

    def _hint(self, pegs: int) -> Work[None]:
        session, game, strategy = self.session, self.session.game, self.session.strategy()
        game.mode.require_playing(game)
        code = yield from session.giving_way(lambda: session.thinker.guess(game.rows, strategy))
        if moves.HINTED not in game.latest:
            yield from self._play((moves.HINTED, 0))
        self.game_screen.take_hint(code)
        text = format_code(game.rules, code)
        self.say(f" It begins {text[:pegs]}." if 0 < pegs < len(text) else f"hint {text}")

    def _review(self, ratings: list[Rating]) -> Work[None]:
        game = self.session.game
        if not game.outcome or not game.mode.person_guesses():
            raise Refusal("a review follows a game in which you guessed")
        yield None  # The frame goes out before the review's code is loaded.
        review = self.session.load("game.review").review
        ratings.clear()

        def begin() -> Work[None]:
            self.session.thinker.forget()  # The review has candidates of its own.
            self.session.thinker.load_strategy("best")
            yield from review(game.rules, game.rows, game.clues, ratings, self.say)

        yield from self.session.giving_way(begin)

    # Screens.

    def _follow_game(self, move: Move | None) -> None:
        """Show the screen that the game calls for. It keeps its draft row for as long as it can."""
        game = self.session.game
        self._pace_ms, self.is_stale = 0, True
        name = "ending" if game.outcome else _SCREEN_FOR[game.wants]
        if game.outcome:
            game.mode.record(game)
        if not self.settings.can_show(game.rules):
            name = "console_only"
        if not move or move[0] == moves.UNDO or self._game_screen_is_for != (name, game.outcome):
            self._replace_game_screen(name)
            self.act(self.game_screen.opened(requests.Play(*move) if move else None))
        self.game_screen.follow(move)
        while self.screen is not self.game_screen and not self.screen.follow(move):
            self._show(self.screen.back_to or self.game_screen)
        if not self.screen.is_modal:
            self._pressed = None  # A hold acts only on the board as it was at the press.

    def _replace_game_screen(self, name: str) -> None:
        was_on_show, is_same = self.screen is self.game_screen, name == self._game_screen_is_for[0]
        screen_class = type(self.game_screen) if is_same else None
        if self.screen:  # The old screen leaves the heap before the new one is loaded.
            self.game_screen = self.screen.game_screen = _NO_SCREEN
            self.screen = _NO_SCREEN if was_on_show else self.screen
        self.game_screen = self._make_screen(name, screen_class)
        self._game_screen_is_for = name, self.session.game.outcome
        if was_on_show:
            self._show(self.game_screen)
        self.screen.game_screen = self.game_screen

    def _open(self, name: str, cause: Request, back_to: Screen | None) -> None:
        if self.progress is None:  # Otherwise somebody is waiting for a search.
            self.session.drop_thinking_ahead()  # Half a search would crowd the heap.
        self._show(self.game_screen)  # Any other open screen leaves the heap first.
        self._show(self._make_screen(name))
        self.screen.back_to = back_to
        self.act(self.screen.opened(cause))

    def _make_screen(self, name: str, screen_class: type[Screen] | None = None) -> Screen:
        screen_class = screen_class or self.session.load("ui.screens." + name).SCREEN
        screen = screen_class(self.session, self.settings, self.painter, self.is_down)
        screen.name = name
        return screen

    def _close_menu(self) -> bool:
        was_open = bool(self.screen) and self.screen.is_modal
        if was_open:
            self._show(self.game_screen)
        return was_open

    def _show(self, screen: Screen) -> None:
        self.screen, screen.game_screen = screen, self.game_screen
        self.painter.peeking, self._pressed, self.is_stale = False, None, True

    def refuse(self, refusal: Refusal, is_quiet: bool = False) -> None:
        """A quiet one is left to the screen that follows the game, and not shown or sounded."""
        self.say(f"error {refusal.reason}")
        self.refused, self.is_stale = refusal.code, True
        if not is_quiet:
            self.painter.alert, self._alert_ms = refusal.code, _ALERT_MS
            self.tunes.play(tunes.REFUSED)

    def _say_all(self, lines: Iterator[str]) -> None:
        for line in lines:
            self.say(line)

    # Work, which runs a slice at a time.

    def run(self, work: Work[None]) -> None:
        """The first slice runs at once, so that the next frame already shows a press."""
        if self.progress is not None:
            self.cancel()
        while self.work:
            self.advance()
        self.session.drop_rival_search()  # It would crowd the heap.
        self.work, self.owes_reply = self._then_catch_up(work), False
        self.advance()

    def advance(self) -> None:
        assert self.work
        for item in self.work:
            self.progress = self._percent_in(item)
            return
        self.work, self.progress, self.is_stale = None, None, True

    def think_ahead(self) -> bool:
        """Run one slice of the search that will be wanted next. False if there is none."""
        search = None if self.screen.is_modal else self.session.thinking_ahead()
        for item in search or ():
            self._percent_in(item)
            break
        return search is not None

    def cancel(self) -> None:
        assert self.work
        self.work.close()
        self.say("cancelled")
        self.work, self.progress, self.owes_reply = self._after_cancel(), None, False

    def is_in_mid_move(self) -> bool:
        """Work that is not a search is over in a moment, so it is worth waiting for."""
        return self.work is not None and self.progress is None

    def _percent_in(self, item: int | str | None) -> int | None:
        """Work yields only its progress, except that the engine warns of a damaged book."""
        if isinstance(item, str):
            self.say(item)
            return None
        return item

    def _then_catch_up(self, work: Work[None]) -> Work[None]:
        """After any work, the board makes the moves that fall to it."""
        try:
            yield from work
        except Refusal as refusal:
            self.refuse(refusal)
        del work  # Even when finished, a generator keeps on the heap whatever code it ran.
        session, game = self.session, self.session.game
        while game.due in game.mode.board_makes and not game.mode.pace_ms:
            yield from self._board_move(session.strategy())
        yield from session.thinker.catch_up(game.rows)

    def _after_cancel(self) -> Work[None]:
        """If the board still owes a move, it makes one that takes no thought."""
        game = self.session.game
        if game.due in game.mode.board_makes:
            if game.due == moves.GUESS:
                yield from self._board_move("first")
            elif not game.mode.pace_ms:
                yield from self._play((moves.WITHDRAW, game.pending or 0))
        yield from self.session.thinker.catch_up(game.rows)
