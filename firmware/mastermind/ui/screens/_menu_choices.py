"""What choosing an entry of the menu does. The menu loads this when one is chosen."""

from __future__ import annotations

from mastermind.engine.rules import STRATEGIES, Refusal, Rules, parse_rules
from mastermind.game import moves
from mastermind.game.choices import GAMES, RULES
from mastermind.game.modes import WHOLE_MENU
from mastermind.typenames import const
from mastermind.ui import keys, requests
from mastermind.ui.requests import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.screens.menu import Menu

_RULE_NAMES = const(("pegs", "colours", "unique", "positional", "hard"))
_DROPPED = const(" The rules are as they were. In the menu, Enter starts new ones.")


def press(menu: Menu, button: int) -> list[Request]:
    if button == keys.HINT:  # For boards with few buttons: Hint steps down, and Enter chooses.
        later = [n for n in menu.offered() if n > menu.chosen or not menu.is_stepping]
        menu.chosen, menu.is_stepping = later[0] if later else 0, bool(later)
        return []
    if button < keys.ENTER:
        menu.is_stepping = False
        return choose(menu, menu.skipped + button + 1)
    if button == keys.ENTER and menu.is_stepping:
        return choose(menu, menu.chosen)
    if button == keys.BACK or not menu.has_changes():
        return _leave(menu)
    if menu.preset:
        return start(menu, *menu.ready_made(menu.preset)[1:])
    return start(menu, menu.session.game.mode.name)


def choose(menu: Menu, number: int) -> list[Request]:
    if number not in menu.offered():
        raise Refusal(f"button {number} is not lit, so it does nothing now", "unlit")
    menu.chosen, (name, lowest, highest) = number, menu.entries[number]
    if highest:
        return step(menu, name, lowest, highest)
    if menu.page != GAMES:  # Changed rules wait, so its screen leads back here.
        return [requests.Open(name, comes_back=menu.has_changes())]
    if name == "undo":
        return _leave(menu) + [requests.Play(moves.UNDO)]
    if name != "resign":
        return start(menu, name)
    if not menu.session.game.mode.person_guesses():
        return _leave(menu) + [requests.Open("reveal")]
    resign = [requests.Close(), requests.Play(moves.RESIGN)]
    return _leave(menu) + [requests.Confirm(number, resign)]


def step(menu: Menu, name: str, lowest: int, highest: int) -> list[Request]:
    """Go to a setting's next value, or from its highest to its lowest."""
    value = menu.value(name)
    for _ in range(lowest, highest + 1):
        value = value + 1 if lowest <= value < highest else lowest
        if menu.page != RULES:
            return _set_option(name, value)
        rules = _rules_with(menu, name, value)
        if rules and menu.settings.can_show(rules):  # Others are skipped.
            menu.rules, menu.preset = rules, value if name == "preset" else 0
            break
    return []


def _set_option(name: str, value: int) -> list[Request]:
    wanted: list[Request] = [requests.Choose(name, value)]
    if name == "strategy":
        wanted.append(requests.Say("strategy " + STRATEGIES[value]))
    return wanted


def _rules_with(menu: Menu, name: str, value: int) -> Rules | None:
    """The rules with one changed, or None if there can be no such rules."""
    if name == "preset":
        return parse_rules(menu.ready_made(value)[0]) if value else menu.first_rules
    old = menu.rules
    pegs, colours, unique, marks, hard = [
        value if rule == name else getattr(old, rule) for rule in _RULE_NAMES
    ]
    symbols = old.symbols if colours == old.colours else None
    try:
        return Rules(pegs, colours, symbols, bool(unique), bool(marks), old.rows, bool(hard))
    except Refusal:
        return None


def start(menu: Menu, mode: str, strategy: str = "", must_hide: bool = False) -> list[Request]:
    session, game = menu.session, menu.session.game
    more = [(moves.MUST_HIDE, 0)] * must_hide
    wanted: list[Request] = [requests.Close()]
    if str(menu.rules) != str(game.rules):
        wanted.append(requests.Say(f"rules {menu.rules}"))
    if strategy and strategy != session.strategy():
        wanted.append(requests.Say(f"strategy {strategy}"))
    if strategy and strategy != STRATEGIES[session.choices.strategy]:
        more.append((moves.STRENGTH, STRATEGIES.index(strategy) + 1))
    wanted.append(requests.Start(mode, menu.rules, first_moves=more))
    if not game.mode.has_progress(game):
        return wanted
    number = sum([entry[1] for entry in WHOLE_MENU if entry[0] == GAMES and entry[2] == mode])
    return [requests.Confirm(number, wanted)]


def _leave(menu: Menu) -> list[Request]:
    close: list[Request] = [requests.Close()]
    return close + [requests.Say(_DROPPED)] * menu.has_changes()
