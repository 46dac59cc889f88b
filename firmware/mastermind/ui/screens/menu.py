"""The menu. Button N chooses entry N of the page, and row N counts out that entry's value.

It opens sooner, and compiles in less heap, because the two _menu files wait until they are needed.
"""

from mastermind.engine.rules import STRATEGIES, Rules
from mastermind.game.choices import GAMES, OPTIONS, RULES
from mastermind.game.modes import WHOLE_MENU
from mastermind.heap import load
from mastermind.typenames import Any, Facts, Move
from mastermind.ui import keys, requests
from mastermind.ui.frame import CYAN, EMPTY, HALF, PULSE, READY, Frame
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen


class Menu(Screen):
    is_modal = True
    page: int
    entries: dict[int, tuple[str, int, int]]  # Of this page, by number: name, lowest and highest.
    skipped: int  # The entries of this page before the one that button 1 chooses.
    chosen: int  # The number of the entry that pulses, or 0.
    is_stepping: bool  # Hint has led to that entry, so Enter chooses it.
    _turn: int  # The presses of Menu since it opened.
    _is_untouched = True  # If the press that opened it is held, that asks for the spotlight.
    _own_rules = ""
    _console_code: Any = None

    def opened(self, cause: Request | None) -> list[Request]:
        self.follow(None)
        self.turn_to(0)
        return []

    def choices(self) -> Any:
        return self.session.keep("ui.screens._menu_choices")

    def ready_made(self, number: int) -> Any:
        return load("game.presets").PRESETS[number - 1]

    def _console(self) -> Any:
        self._console_code = self._console_code or self.session.load("ui.screens._menu_console")
        return self._console_code

    def follow(self, move: Move | None) -> bool:
        """The menu stays open, but if the console changes the rules, it starts from those."""
        rules, settings = self.session.game.own_rules, self.settings
        if str(rules) != self._own_rules:
            self._own_rules, self.preset = str(rules), 0
            self.first_rules = rules if settings.can_show(rules) else Rules(*settings.classic_size)
            self.rules = self.first_rules  # Changes wait here until a game starts with them.
        return True

    def press(self, button: int) -> list[Request]:
        self._is_untouched = False
        if button != keys.MENU:
            return list(self.choices().press(self, button))
        self.turn_to(self._turn + 1)
        return []

    def hold(self, button: int) -> list[Request]:
        return [requests.Open("spotlight")] if self._is_untouched else []

    def take_line(self, word: str, text: str) -> list[Request]:
        if word != "menu":
            return super().take_line(word, text)
        return list(self._console().take_line(self, text))

    def facts(self) -> Facts:
        return dict(self._console().facts(self))

    def draw(self, frame: Frame) -> None:
        if self.has_changes():
            self.painter.mark(0, READY)
        for number in self.offered():
            is_chosen = number == self.chosen
            ink = CYAN | (PULSE if is_chosen else HALF)
            if 0 < number - self.skipped <= self.settings.colour_buttons:
                frame.put(number - self.skipped - 1, frame.height - 1, ink)
            lit, most = self.lights(number)
            inks = [ink] * lit + [EMPTY] * (most - lit) or [ink] * is_chosen
            # A short panel lends its last row to whichever later one was chosen.
            if number <= frame.last_row:
                frame.count(number, inks)
            elif is_chosen:
                frame.count(frame.last_row, inks + [0] * frame.width)

    def has_changes(self) -> bool:
        is_same = self.rules is self.first_rules or str(self.rules) == str(self.first_rules)
        return bool(self.preset) or not is_same

    def offered(self) -> list[int]:
        game = self.session.game
        possible = {
            "resign": game.mode.can_give_up(game),
            "undo": game.row_to_undo() and not (game.outcome and game.mode.person_guesses()),
            "spotlight": self.settings.can_show(game.rules),
        }
        return [n for n in sorted(self.entries) if possible.get(self.entries[n][0], True)]

    def value(self, name: str) -> int:
        if name == "strategy":
            return STRATEGIES.index(self.session.strategy())
        if name == "preset":
            return self.preset
        return int(getattr(self.rules if self.page == RULES else self.session.choices, name))

    def lights(self, number: int) -> tuple[int, int]:
        """How many lights show an entry's value, and how many its highest would take."""
        name, _, highest = self.entries[number]
        from_one = name == "strategy"  # Even the weakest has some strength.
        return (self.value(name) + from_one, highest + from_one) if highest else (0, 0)

    def turn_to(self, turn: int) -> None:
        pages, buttons = [(GAMES, 0), (RULES, 0), (OPTIONS, 0)], self.settings.colour_buttons
        if not self.settings.control_pins[keys.HINT - keys.ENTER]:
            # With no Hint to step down, a page comes again, with button 1 as its next entry.
            pages += [(at[0], at[1] - 1) for at in WHOLE_MENU if at[1] > 1 == at[1] % buttons]
        self._turn, self.chosen, self.is_stepping = turn, 0, False
        self.page, self.skipped = pages[turn % len(pages)]
        self.entries = {at[1]: at[2:] for at in WHOLE_MENU if at[0] == self.page and at[1]}


SCREEN = Menu
