"""Gives each typed line its turn, and hands it to its command."""

from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.typenames import Iterator, const
from mastermind.ui.console.commands import COMMANDS, FOR_THE_SCREEN, NOTHING, make_move
from mastermind.ui.controller import Controller
from mastermind.ui.requests import Request
from mastermind.ui.terminal import LONGEST_LINE, NOT_TEXT, TOO_LONG, Terminal

# As with the buttons, these wait for any search, since they may begin one of their own.
_ACTIONS_THAT_WAIT = const(("enter", "hint", "correct", "hurry", "review"))


class Console:
    def __init__(self, controller: Controller, terminal: Terminal) -> None:
        self.controller, self.terminal = controller, terminal

    def take_input(self) -> bool:
        """Echo what was typed, and obey the next line, once their turn has come."""
        controller, terminal = self.controller, self.terminal
        lines = terminal.lines
        # Until earlier lines are obeyed, nobody knows whether the next one is a secret.
        if controller.is_in_mid_move():
            return False
        wants_secret = controller.session.game.wants == moves.HIDE
        if not lines:
            terminal.echo_half_line(wants_secret)
            return True
        word, action = (lines[0].lower().split() + ["", ""])[:2]
        is_for_screen = word in COMMANDS and COMMANDS[word][1] == FOR_THE_SCREEN
        is_quick = is_for_screen and action not in _ACTIONS_THAT_WAIT
        if not controller.work or (is_quick and not controller.owes_reply):
            if terminal.unsent:
                return False
            controller.refused = ""
            wanted = self._obey(terminal.take_line(wants_secret))
            if not is_for_screen:
                controller.run(controller.carry_out(wanted))
                controller.owes_reply = True
                return True
            try:
                controller.act(wanted)
            except Refusal as refusal:
                controller.refuse(refusal, is_quiet=True)
            return True
        for place, line in enumerate(lines):
            if line.strip().lower() == "cancel":
                terminal.take_line(False, place)
                controller.cancel()
                return True
        return False

    def _obey(self, line: str) -> Iterator[Request]:
        """Each request is carried out before this goes on to the next."""
        if TOO_LONG in line:
            raise Refusal(f"that line is over {LONGEST_LINE} characters")
        if NOT_TEXT in line:
            raise Refusal("that line has an arrow key or a character that is not plain ASCII")
        word, _, rest = line.strip().partition(" ")
        word = word.lower()
        if word not in COMMANDS:
            yield from make_move(self.controller.session, line.strip())
            return
        command, takes = COMMANDS[word]
        if rest and takes == NOTHING:
            raise Refusal(f"{word} takes nothing after it")
        if isinstance(command, str):
            tools = self.controller.session.load("ui.console." + command)
            yield from getattr(tools, word)(self.controller, rest.strip())
        else:
            yield from command(self.controller, word, rest.strip())
