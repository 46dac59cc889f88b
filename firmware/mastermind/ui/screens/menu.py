"""The menu. Button N chooses entry N of the page, and row N counts out that entry's value."""

from mastermind.engine.rules import Refusal
from mastermind.game.choices import GAMES, OPTIONS, PRESETS, RULES
from mastermind.game.modes import WHOLE_MENU
from mastermind.typenames import Facts
from mastermind.ui import keys, requests
from mastermind.ui.frame import CYAN, EMPTY, HALF, PULSE, READY, Frame
from mastermind.ui.requests import Request
from mastermind.ui.screens._entries import Entries


class Menu(Entries):
    is_modal = True
    _is_untouched = True  # If the press that opened it is held, that asks for the spotlight.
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
                    return self.choose(number) if number else self.start(name)
                self.chosen = number
                return self.step(name, int(value), int(value))
        raise Refusal("the menu has no such page, entry or value")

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
            return self.choose(self._skipped + button + 1)
        if button == keys.ENTER and self._is_stepping:
            return self.choose(self.chosen)
        if button == keys.BACK or not self.has_changes():
            return self.leave()
        if self.preset:
            return self.start(*PRESETS[self.preset - 1][1:])
        return self.start(self.session.game.mode.name)

    def hold(self, button: int) -> list[Request]:
        return [requests.Open("spotlight")] if self._is_untouched else []

    def facts(self) -> Facts:
        numbers = sorted(self.entries)
        return {
            "page": self.page,
            "offered": self.offered(),
            "entries": [f"{at[1]}:{at[2]}" for at in WHOLE_MENU if at[0] == self.page],
            "values": self.page != GAMES and [self.lights(number)[0] for number in numbers],
            "rules": self.rules.briefly().split(),
            "chosen": self.chosen,
            "changed": self.has_changes(),
        }

    def draw(self, frame: Frame) -> None:
        if self.has_changes():
            self.painter.mark(0, READY)
        for number in self.offered():
            is_chosen = number == self.chosen
            ink = CYAN | (PULSE if is_chosen else HALF)
            if 0 < number - self._skipped <= self.settings.colour_buttons:
                frame.put(number - self._skipped - 1, frame.height - 1, ink)
            lit, most = self.lights(number)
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
        self.entries = {at[1]: at[2:] for at in WHOLE_MENU if at[0] == self.page and at[1]}


SCREEN = Menu
