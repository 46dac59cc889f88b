"""The menu. Button N chooses entry N of the page, and row N counts out that entry's value."""

from mastermind.engine.rules import STRATEGIES, Refusal, Rules, parse_rules
from mastermind.game import moves
from mastermind.game.choices import GAMES, OPTIONS, PRESETS, RULES
from mastermind.game.modes import WHOLE_MENU
from mastermind.typenames import Facts, Move, const
from mastermind.ui import keys, requests
from mastermind.ui.frame import CYAN, EMPTY, HALF, PULSE, READY, Frame
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen

_RULE_NAMES = const(("pegs", "colours", "unique", "positional", "hard"))
_DROPPED = const(" The rules are as they were. In the menu, Enter starts new ones.")


class Menu(Screen):
    is_modal = True
    _is_untouched = True  # If the press that opened it is held, that asks for the spotlight.
    _own_rules = ""
    chosen: int  # The number of the entry that pulses, or 0.
    _turn: int  # The presses of Menu since it opened.
    _skipped: int  # The entries of this page before the one that button 1 chooses.
    _is_stepping: bool  # Hint has led to that entry, so Enter chooses it.

    def opened(self, cause: Request | None) -> list[Request]:
        self.follow(None)
        self._turn_to(0)
        return []

    def take_line(self, word: str, text: str) -> list[Request]:
        if word != "menu":
            return super().take_line(word, text)
        name, _, value = text.partition(" ")
        if name == "start":
            self._is_stepping = False
            return self.press(keys.ENTER)
        for page, number, entry, lowest, highest in WHOLE_MENU:
            if not value and name in ("", str(page)):
                self._turn_to(page - 1)
                return []
            if name == entry and value in [""] + [str(n) for n in range(lowest, highest + 1)]:
                self._turn_to(page - 1)
                if not (value and highest):
                    return self._choose(number) if number else self.start(name)
                self.chosen = number
                return self.step(name, int(value), int(value))
        raise Refusal("the menu has no such page, entry or value")

    def follow(self, move: Move | None) -> bool:
        """The menu stays open, but if the console changes the rules, it starts from those."""
        rules, settings = self.session.game.own_rules, self.settings
        if str(rules) != self._own_rules:
            self._own_rules, self.preset = str(rules), 0
            self._first_rules = rules if settings.can_show(rules) else Rules(*settings.classic_size)
            self.rules = self._first_rules  # Changes wait here until a game starts with them.
        return True

    def press(self, button: int) -> list[Request]:
        self._is_untouched = False
        if button == keys.MENU:
            self._turn_to(self._turn + 1)
            return []
        if button == keys.HINT:  # For boards with few buttons: Hint steps down, and Enter chooses.
            later = [n for n in self.offered() if n > self.chosen or not self._is_stepping]
            self.chosen, self._is_stepping = later[0] if later else 0, bool(later)
            return []
        if button < keys.ENTER:
            self._is_stepping = False
            return self._choose(self._skipped + button + 1)
        if button == keys.ENTER and self._is_stepping:
            return self._choose(self.chosen)
        if button == keys.BACK or not self._has_changes():
            return self._leave()
        if self.preset:
            return self.start(*PRESETS[self.preset - 1][1:])
        return self.start(self.session.game.mode.name)

    def hold(self, button: int) -> list[Request]:
        return [requests.Open("spotlight")] if self._is_untouched else []

    def facts(self) -> Facts:
        numbers = sorted(self._entries)
        return {
            "page": self.page,
            "offered": self.offered(),
            "entries": [f"{at[1]}:{at[2]}" for at in WHOLE_MENU if at[0] == self.page],
            "values": self.page != GAMES and [self._lights(number)[0] for number in numbers],
            "rules": self.rules.briefly().split(),
            "chosen": self.chosen,
            "changed": self._has_changes(),
        }

    def draw(self, frame: Frame) -> None:
        if self._has_changes():
            self.painter.mark(0, READY)
        for number in self.offered():
            is_chosen = number == self.chosen
            ink = CYAN | (PULSE if is_chosen else HALF)
            if 0 < number - self._skipped <= self.settings.colour_buttons:
                frame.put(number - self._skipped - 1, frame.height - 1, ink)
            lit, most = self._lights(number)
            inks = [ink] * lit + [EMPTY] * (most - lit) or [ink] * is_chosen
            # A short panel lends its last row to whichever later one was chosen.
            if number <= frame.last_row:
                frame.count(number, inks)
            elif is_chosen:
                frame.count(frame.last_row, inks + [0] * frame.width)

    def _turn_to(self, turn: int) -> None:
        pages, buttons = [(GAMES, 0), (RULES, 0), (OPTIONS, 0)], self.settings.colour_buttons
        if not self.settings.control_pins[keys.HINT - keys.ENTER]:
            # With no Hint to step down, a page comes again, with button 1 as its next entry.
            pages += [(at[0], at[1] - 1) for at in WHOLE_MENU if at[1] > 1 == at[1] % buttons]
        self._turn, self.chosen, self._is_stepping = turn, 0, False
        self.page, self._skipped = pages[turn % len(pages)]
        self._entries = {at[1]: at[2:] for at in WHOLE_MENU if at[0] == self.page and at[1]}

    def _has_changes(self) -> bool:
        is_same = self.rules is self._first_rules or str(self.rules) == str(self._first_rules)
        return bool(self.preset) or not is_same

    def offered(self) -> list[int]:
        game = self.session.game
        possible = {
            "resign": game.mode.can_give_up(game),
            "undo": game.row_to_undo() and not (game.outcome and game.mode.person_guesses()),
            "spotlight": self.settings.can_show(game.rules),
        }
        return [n for n in sorted(self._entries) if possible.get(self._entries[n][0], True)]

    def value(self, name: str) -> int:
        if name == "strategy":
            return STRATEGIES.index(self.session.strategy())
        if name == "preset":
            return self.preset
        return int(getattr(self.rules if self.page == RULES else self.session.choices, name))

    def _lights(self, number: int) -> tuple[int, int]:
        """How many lights show an entry's value, and how many its highest would take."""
        name, _, highest = self._entries[number]
        from_one = name == "strategy"  # Even the weakest has some strength.
        return (self.value(name) + from_one, highest + from_one) if highest else (0, 0)

    def _choose(self, number: int) -> list[Request]:
        if number not in self.offered():
            raise Refusal(f"button {number} is not lit, so it does nothing now", "unlit")
        self.chosen, (name, lowest, highest) = number, self._entries[number]
        if highest:
            return self.step(name, lowest, highest)
        if self.page != GAMES:  # Changed rules wait, so its screen leads back here.
            return [requests.Open(name, comes_back=self._has_changes())]
        if name == "undo":
            return self._leave() + [requests.Play(moves.UNDO)]
        if name != "resign":
            return self.start(name)
        if not self.session.game.mode.person_guesses():
            return self._leave() + [requests.Open("reveal")]
        resign = [requests.Close(), requests.Play(moves.RESIGN)]
        return self._leave() + [requests.Confirm(number, resign)]

    def step(self, name: str, lowest: int, highest: int) -> list[Request]:
        """Go to a setting's next value, or from its highest to its lowest."""
        value = self.value(name)
        for _ in range(lowest, highest + 1):
            value = value + 1 if lowest <= value < highest else lowest
            if self.page != RULES:
                wanted: list[Request] = [requests.Choose(name, value)]
                if name == "strategy":
                    wanted.append(requests.Say(f"strategy {STRATEGIES[value]}"))
                return wanted
            rules = self._rules_with(name, value)
            if rules and self.settings.can_show(rules):  # Others are skipped.
                self.rules, self.preset = rules, value if name == "preset" else 0
                break
        return []

    def _rules_with(self, name: str, value: int) -> Rules | None:
        """The rules with one changed, or None if there can be no such rules."""
        if name == "preset":
            return parse_rules(PRESETS[value - 1][0]) if value else self._first_rules
        old = self.rules
        pegs, colours, unique, marks, hard = [
            value if rule == name else getattr(old, rule) for rule in _RULE_NAMES
        ]
        symbols = old.symbols if colours == old.colours else None
        try:
            return Rules(pegs, colours, symbols, bool(unique), bool(marks), old.rows, bool(hard))
        except Refusal:
            return None

    def _leave(self) -> list[Request]:
        close: list[Request] = [requests.Close()]
        return close + [requests.Say(_DROPPED)] * self._has_changes()

    def start(self, mode: str, strategy: str = "", must_hide: bool = False) -> list[Request]:
        session, game = self.session, self.session.game
        more = [(moves.MUST_HIDE, 0)] * must_hide
        wanted: list[Request] = [requests.Close()]
        if str(self.rules) != str(game.rules):
            wanted.append(requests.Say(f"rules {self.rules}"))
        if strategy and strategy != session.strategy():
            wanted.append(requests.Say(f"strategy {strategy}"))
        if strategy and strategy != STRATEGIES[session.choices.strategy]:
            more.append((moves.STRENGTH, STRATEGIES.index(strategy) + 1))
        wanted.append(requests.Start(mode, self.rules, first_moves=more))
        if not game.mode.has_progress(game):
            return wanted
        number = sum([entry[1] for entry in WHOLE_MENU if entry[0] == GAMES and entry[2] == mode])
        return [requests.Confirm(number, wanted)]


SCREEN = Menu
