"""The console's commands, in a table at the end. docs/console.md lists them with their replies.

Each is given its own name and the rest of the line, and yields what it wants done.
"""

from mastermind.engine.rules import Refusal, parse_rules
from mastermind.game import moves
from mastermind.game.mode import row_lines
from mastermind.game.modes import NAMES
from mastermind.game.session import Session
from mastermind.typenames import Callable, Iterator
from mastermind.ui import requests
from mastermind.ui.controller import Controller
from mastermind.ui.requests import Play, Request, Say, Start


def make_move(session: Session, text: str) -> Iterator[Request]:
    """A line that is no command is a code or an answer."""
    game = session.game
    wants = game.wants
    if not text:
        if wants == moves.HIDE and game.mode.secret_optional:
            yield Play(moves.IN_HEAD)
        elif wants == moves.ANSWER and game.secret is not None:
            yield Play(moves.ANSWER, 0)
        return
    try:
        if wants is None:
            game.mode.require_playing(game)
            raise Refusal("I am playing this one; type a mode such as break", "watching")
        typed = game.mode.typed_moves(game, wants, text)
    except Refusal as refusal:
        raise session.load("ui.console.typos").explained(game, text, refusal)
    if len(typed) > 1:  # A whole row's guess must not be left behind if its answer is refused.
        yield requests.Search(session.require_fit((typed[-2][1], typed[-1][1])))
    for kind, value in typed:
        yield Play(kind, value)


def _start(controller: Controller, word: str, rest: str) -> Iterator[Request]:
    own_rules = controller.session.game.own_rules
    argument, _, borrowed = (" " + rest.lower()).partition(" with ")
    rules, argument = parse_rules(borrowed) if borrowed else own_rules, argument.strip()
    first_moves = []
    if word == "replay":
        word, argument, first_moves = NAMES[0], "#" + argument.lstrip("#"), [(moves.UNCOUNTED, 1)]
    yield Start(word, rules, argument, first_moves=first_moves, own_rules=own_rules)


def _show(controller: Controller, word: str, rest: str) -> Iterator[Request]:
    game = controller.session.game
    if word == "show":
        yield Say(row_lines(game))
    yield requests.Search(controller.session.thinker.catch_up(game.rows))
    left, reminder = controller.session.thinker.left(game.rows), game.mode.reminder(game)
    yield Say(f"left {left}" + (" # " + reminder if reminder else ""))


def _hint(controller: Controller, word: str, rest: str) -> Iterator[Request]:
    yield requests.Hint()


def _review(controller: Controller, word: str, rest: str) -> Iterator[Request]:
    yield requests.Review([])


def _undo_or_resign(controller: Controller, word: str, rest: str) -> Iterator[Request]:
    yield Play(moves.UNDO if word == "undo" else moves.RESIGN)


def _work_screen(controller: Controller, word: str, rest: str) -> Iterator[Request]:
    rest = rest.lower()
    if word == "menu" and rest == "off":
        yield requests.Close()
    else:
        if word == "menu" and controller.screen.name != word:
            yield requests.Open(word)
        if word == "do":
            word, _, rest = rest.partition(" ")
        yield from controller.screen.take_line(word, rest.strip())
    yield Say("done")


def _help(controller: Controller, word: str, rest: str) -> Iterator[Request]:
    yield Say(controller.session.load("ui.console.reports").help_lines(COMMANDS))


# What a command takes after its name. One for the screen takes words too, and acts as a press does.
NOTHING, WORDS, FOR_THE_SCREEN = range(3)
# In place of a function, a seldom typed command has the name of the file that holds it. That is
# loaded for one line at a time, and takes no heap from a search.
_GAME, _GAME_WORDS = ("game_tools", NOTHING), ("game_tools", WORDS)
_BOARD, _BOARD_WORDS = ("board_tools", NOTHING), ("board_tools", WORDS)
_RULES, _MEMORY = ("rule_tools", WORDS), ("memory_tools", WORDS)
_SCREEN_LINE = _work_screen, FOR_THE_SCREEN
COMMANDS: dict[str, tuple[str | Callable[[Controller, str, str], Iterator[Request]], int]] = {
    "replay": (_start, WORDS),
    "next": _GAME,
    "stop": _GAME,
    "show": (_show, NOTHING),
    "left": (_show, NOTHING),
    "codes": _GAME,
    "hint": (_hint, NOTHING),
    "undo": (_undo_or_resign, NOTHING),
    "resign": (_undo_or_resign, NOTHING),
    "check": _GAME_WORDS,
    "reveal": _GAME_WORDS,
    "review": (_review, NOTHING),
    "cancel": _BOARD,
    "rules": _RULES,
    "strategy": _RULES,
    "score": _RULES,
    "stats": _MEMORY,
    "help": (_help, NOTHING),
    "selftest": _BOARD,
    "probe": _BOARD_WORDS,
    "bench": _BOARD,
    "version": _BOARD,
    "echo": _BOARD_WORDS,
    "backup": ("memory_tools", NOTHING),
    "restore": _MEMORY,
    "follow": ("board_tools", FOR_THE_SCREEN),
    "menu": _SCREEN_LINE,
    "draft": _SCREEN_LINE,
    "pick": _SCREEN_LINE,
    "do": _SCREEN_LINE,
}
for _mode in NAMES:
    COMMANDS[_mode] = _start, WORDS
