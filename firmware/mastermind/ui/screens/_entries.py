"""What the menu's entries hold and do. menu.py adds its pages, buttons and lights."""

from mastermind.engine.rules import STRATEGIES, Refusal, Rules, parse_rules
from mastermind.game import moves
from mastermind.game.choices import GAMES, PRESETS, RULES
from mastermind.game.modes import WHOLE_MENU
from mastermind.typenames import Move, const
from mastermind.ui import requests
from mastermind.ui.requests import Request
from mastermind.ui.screen import Screen

_RULE_NAMES = const(("pegs", "colours", "unique", "positional", "hard"))
_DROPPED = const(" The rules are as they were. In the menu, Enter starts new ones.")


class Entries(Screen):
    page: int
    chosen: int  # The number of the entry that pulses, or 0.
    entries: dict[int, tuple[str, int, int]]  # Of this page, by number: name, lowest and highest.
    _own_rules = ""

    def follow(self, move: Move | None) -> bool:
        """The menu stays open, but if the console changes the rules, it starts from those."""
        rules, settings = self.session.game.own_rules, self.settings
        if str(rules) != self._own_rules:
            self._own_rules, self.preset = str(rules), 0
            self._first_rules = rules if settings.can_show(rules) else Rules(*settings.classic_size)
            self.rules = self._first_rules  # Changes wait here until a game starts with them.
        return True

    def has_changes(self) -> bool:
        is_same = self.rules is self._first_rules or str(self.rules) == str(self._first_rules)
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

    def choose(self, number: int) -> list[Request]:
        if number not in self.offered():
            raise Refusal(f"button {number} is not lit, so it does nothing now", "unlit")
        self.chosen, (name, lowest, highest) = number, self.entries[number]
        if highest:
            return self.step(name, lowest, highest)
        if self.page != GAMES:  # Changed rules wait, so its screen leads back here.
            return [requests.Open(name, comes_back=self.has_changes())]
        if name == "undo":
            return self.leave() + [requests.Play(moves.UNDO)]
        if name != "resign":
            return self.start(name)
        if not self.session.game.mode.person_guesses():
            return self.leave() + [requests.Open("reveal")]
        resign = [requests.Close(), requests.Play(moves.RESIGN)]
        return self.leave() + [requests.Confirm(number, resign)]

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

    def leave(self) -> list[Request]:
        close: list[Request] = [requests.Close()]
        return close + [requests.Say(_DROPPED)] * self.has_changes()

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
