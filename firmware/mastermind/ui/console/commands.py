"""The console's commands. docs/console.md lists them with their replies."""

from mastermind.engine.notation import format_answer, parse_answer, parse_code, squeezed
from mastermind.engine.rules import STRATEGIES, Refusal, parse_rules
from mastermind.engine.scoring import score
from mastermind.engine.solver import check_strategy
from mastermind.game import moves
from mastermind.game.mode import row_lines
from mastermind.game.modes import NAMES
from mastermind.typenames import Callable, Iterator, Request, const
from mastermind.ui import requests
from mastermind.ui.console.terminal import LONGEST_LINE, NOT_TEXT, TOO_LONG, Terminal
from mastermind.ui.controller import Controller

_TAKE_NOTHING = const(
    "left hint undo resign show next stop review stats help bench selftest cancel"
)
_FOR_THE_SCREEN = const("menu draft pick")
_MEANS_RESIGN = const(("QUIT", "EXIT", "GIVEUP", "IGIVEUP", "SURRENDER"))


class Console:
    def __init__(
        self, controller: Controller, terminal: Terminal, tidy_heap: Callable[[], None]
    ) -> None:
        self.controller, self.session, self.terminal = controller, controller.session, terminal
        self.tidy_heap = tidy_heap
        self.work: object = None  # The work that the last line began.

    def take_input(self) -> bool:
        """Echo what was typed, and obey the next line, once their turn has come."""
        controller, terminal = self.controller, self.terminal
        lines = terminal.lines
        # Until earlier lines are obeyed, nobody knows whether the next one is a secret.
        if controller.is_in_mid_move():
            return False
        wants_secret = self.session.game.wants == moves.HIDE
        if not lines:
            terminal.echo_half_line(wants_secret)
            return True
        # Like a press, these need not wait for a search, unless an earlier line's reply does.
        words = lines[0].lower().split()
        is_quick = words == ["follow"] or (words and words[0] in _FOR_THE_SCREEN.split())
        if not controller.work or (is_quick and controller.work is not self.work):
            if terminal.unsent:
                return False
            wanted = self._obey(terminal.take_line(wants_secret))
            if not is_quick:
                controller.run(controller.carry_out(wanted))
                self.work = controller.work
                return True
            try:
                controller.act(list(wanted))
            except Refusal as refusal:
                terminal.say(f"error {refusal.reason}")
            return True
        for place, line in enumerate(lines):
            if line.strip().lower() == "cancel":
                terminal.take_line(False, place)
                controller.cancel()
                return True
        return False

    def _obey(self, line: str) -> Iterator[Request]:
        """Each request is carried out before this goes on to the next."""
        session, game = self.session, self.session.game
        rules = game.rules
        if TOO_LONG in line:
            raise Refusal(f"that line is over {LONGEST_LINE} characters")
        if NOT_TEXT in line:
            raise Refusal("that line has an arrow key or a character that is not plain ASCII")
        word, _, rest = line.strip().partition(" ")
        word, rest = word.lower(), rest.strip()
        if word in NAMES:
            yield requests.START, word, rules, rest, None, []
            yield (requests.GREET,)
        elif word == "replay":
            more = [(moves.UNCOUNTED, 1)]
            yield requests.START, NAMES[0], rules, "#" + rest.lstrip("#"), None, more
            yield (requests.GREET,)
        elif word in _FOR_THE_SCREEN.split():
            screen, rest = self.controller.screen, rest.lower()
            if word == "menu" and rest == "off":
                yield (requests.CLOSE,)
            elif word == "menu" and screen.name != word:
                yield requests.OPEN, word, rest
            else:
                yield from screen.take_line(word, rest)
            yield requests.SAY, "done"
        elif word == "stats" and rest:
            if rest.lower() != "clear":
                raise Refusal("type stats, or stats clear")
            if game.outcome:  # Or it would be counted when the next game starts.
                yield requests.PLAY, (moves.UNCOUNTED, game.latest.get(moves.UNCOUNTED, 0))
            yield (requests.CLEAR_STATISTICS,)
            yield requests.SAY, "cleared"
        elif word in _TAKE_NOTHING.split():
            if rest:
                raise Refusal(f"{word} takes nothing after it")
            yield from self._obey_word(word)
        elif word == "follow":
            if rest.lower() not in ("", "off"):
                raise Refusal("type follow, or follow off")
            self.terminal.is_followed, self.terminal.last_screen = not rest, ""
            yield requests.SAY, "following off" if rest else "following"
        elif word == "rules":
            if rest:
                yield requests.START, NAMES[0], parse_rules(rest), "", None, []
            yield requests.SAY, f"rules {session.game.rules}"
        elif word == "strategy":
            if rest:
                yield requests.CHOOSE, "strategy", STRATEGIES.index(check_strategy(rest.lower()))
            yield requests.SAY, f"strategy {session.strategy()}"
        elif word == "score":
            both, words = squeezed(rest), rest.split()
            if len(words) != 2:
                if len(both) != 2 * rules.pegs:
                    raise Refusal(f"score needs a secret and a guess of {rules.pegs} pegs each")
                words = [both[: rules.pegs], both[rules.pegs :]]
            answer = score(rules, parse_code(rules, words[0]), parse_code(rules, words[1]))
            yield requests.SAY, f"score {format_answer(rules, answer)}"
        elif word == "check":
            rows = [str(row + 1) for row in game.clashes(parse_code(rules, rest))]
            yield requests.SAY, "clash " + " ".join(rows) if rows else "fits"
        elif word == "reveal":
            yield requests.PLAY, (game.mode.telling(), parse_code(rules, rest))
        else:
            yield from self._move(line.strip())

    def _move(self, text: str) -> Iterator[Request]:
        game = self.session.game
        wants = game.wants
        if not text:
            if wants == moves.HIDE and game.mode.secret_optional:
                yield requests.PLAY, (moves.IN_HEAD, 0)
            elif wants == moves.ANSWER and game.secret is not None:
                yield requests.PLAY, (moves.ANSWER, 0)
            return
        # These words can also be codes, when the colours are named to suit.
        if squeezed(text) in _MEANS_RESIGN and not set(squeezed(text)) <= set(game.rules.symbols):
            raise Refusal("type resign to give up, or a mode such as break for a new game")
        if wants is None:
            game.mode.require_playing(game)
            raise Refusal("I am playing this one; type a mode such as break")
        try:
            value = (parse_answer if wants == moves.ANSWER else parse_code)(game.rules, text)
        except Refusal as refusal:
            raise Refusal(refusal.reason + " # Type help for the commands", refusal.about)
        yield requests.PLAY, (wants, value)

    def _obey_word(self, word: str) -> Iterator[Request]:
        session, game = self.session, self.session.game
        if word in ("left", "show"):
            if word == "show":
                yield requests.SAY, row_lines(game)
            left, reminder = session.thinker.left(game.rows), game.mode.reminder(game)
            assert left  # All work ends by finding these.
            yield requests.SAY, f"left {left.count}" + (" # " + reminder if reminder else "")
        elif word == "hint":
            yield requests.HINT, 0
        elif word in ("undo", "resign"):
            yield requests.PLAY, (moves.UNDO if word == "undo" else moves.RESIGN, 0)
        elif word == "next":
            if not game.outcome:
                raise Refusal("this game is not over; type a mode such as break to leave it")
            yield requests.START, game.mode.name, game.rules, None, game, []
            for line in game.mode.greeting(session.game):
                # A game that opens with words alone still owes a program a reply.
                yield requests.SAY, f"ready #{line}" if line[0] == " " else line
        elif word == "stop":
            if not game.facts.get("may_stop"):
                raise Refusal("a match can stop once both players have hidden equally often")
            yield requests.PLAY, (moves.STOP, 0)
            yield requests.SAY, "done"
        elif word == "review":
            yield requests.REVIEW, []
        elif word == "stats":
            yield requests.SAY, session.load("ui.console.reports").statistics(session)
        elif word == "help":
            yield requests.SAY, session.load("ui.console.reports").help_lines()
        elif word == "bench":
            session.thinker.forget()  # The heap has no room for its masks and the bench's.
            bench = session.load("ui.console.bench").bench
            yield requests.WORK, bench(self.tidy_heap, self.terminal.say)
        elif word == "selftest":
            yield requests.OPEN, "selftest", None
        elif self.controller.screen.is_test:
            yield (requests.CLOSE,)
            yield requests.SAY, "cancelled"
        else:
            raise Refusal("there is no search to cancel")
