"""The menu on the console: the `menu` command, and what `follow` says of it."""

from __future__ import annotations

from mastermind.engine.rules import Refusal
from mastermind.game.choices import GAMES
from mastermind.game.modes import WHOLE_MENU
from mastermind.typenames import Facts
from mastermind.ui import keys
from mastermind.ui.requests import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.screens.menu import Menu


def take_line(menu: Menu, text: str) -> list[Request]:
    name, _, value = text.partition(" ")
    if name == "start":
        menu.is_stepping = False
        return menu.press(keys.ENTER)
    for page, number, entry, lowest, highest in WHOLE_MENU:
        if not value and name in ("", str(page)):
            menu.turn_to(page - 1)
            return []
        if name == entry and value in [""] + [str(n) for n in range(lowest, highest + 1)]:
            menu.turn_to(page - 1)
            choices = menu.choices()
            if not (value and highest):
                return list(choices.choose(menu, number) if number else choices.start(menu, name))
            menu.chosen = number
            return list(choices.step(menu, name, int(value), int(value)))
    raise Refusal("the menu has no such page, entry or value")


def facts(menu: Menu) -> Facts:
    numbers = sorted(menu.entries)
    entries = [f"{at[1]}:{at[2]}" for at in WHOLE_MENU if at[0] == menu.page]
    return {
        "page": menu.page,
        "offered": menu.offered(),
        "entries": entries,
        "values": menu.page != GAMES and [menu.lights(number)[0] for number in numbers],
        "rules": menu.rules.briefly().split(),
        "chosen": menu.chosen,
        "changed": menu.has_changes(),
    }
