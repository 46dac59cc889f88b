"""The open page of the menu in words, as `follow` reports it."""

from __future__ import annotations

from host_sim.face import labels
from host_sim.game_view import words
from host_sim.game_view.guide import MENU, Action, Entry, Guide
from host_sim.game_view.report import Report
from mastermind.config.settings import Settings
from mastermind.engine.rules import Refusal, Rules, parse_rules
from mastermind.game import choices
from mastermind.game.presets import PRESETS
from mastermind.ui.keys import HOLD_MS

# A screen has its own brightness, needs no long presses, and puts a letter on each peg. Its
# ready-made games are listed with the others.
_NOT_ON_A_SCREEN = ("brightness", "hold", "spotlight", "preset")
_RANGES = {name: (lowest, highest) for _, _, name, lowest, highest in choices.MENU if highest}


def menu_guide(report: Report, screen_of: Settings | None) -> Guide:
    """A screen does not offer a value that its board cannot play."""
    page, entries = report.number("page"), [item.split(":") for item in report.items("entries")]
    entries.sort(key=lambda entry: int(entry[0]) or 99)
    lights = {name: int(value) for (_, name), value in zip(entries, report.items("values"))}
    guide = Guide(labels.PAGES.get(page, "Menu"))
    guide.layout = MENU
    for each, name in sorted(labels.PAGES.items()):
        guide.tabs.append(Action(name, f"type menu {each}"))
        guide.tabs[-1].is_on = each == page
    for number, name in entries:
        # An entry with the number 0 has no button, so only a screen offers it.
        is_offered = number in report.items("offered") or (screen_of and number == "0")
        if not is_offered or (screen_of and name in _NOT_ON_A_SCREEN):
            continue
        line = words.GAMES.get(name) or words.SETTINGS.get(name, "")
        entry = Entry(name, int(number), words.label(name), line)
        entry.command = "type menu " + name
        if name == "resign" and report.number("board_guesses"):
            entry.label, entry.line = "Check my scores", "Tell your secret, and see any slip."
        if name in _RANGES:
            _add_value(entry, lights, screen_of)
        guide.entries.append(entry)
    if page == choices.GAMES:
        rules = parse_rules(" ".join(report.items("rules")))
        guide.rules = "Rules: " + words.rules_in_words(rules)
    if page == choices.GAMES and screen_of:
        _arrange_games(guide, screen_of)
    guide.offer("Back to the game", "type menu off", key="leave")
    verb = "chooses" if page == choices.GAMES else "changes"
    guide.buttons = f"A line's number {verb} it. Menu turns the page. Back returns."
    if report.number("changed"):
        guide.actions[0].label = "Cancel"
        guide.offer("Start with these rules", "type menu start", True)
        guide.buttons = "Enter starts a game with these rules. Back drops them."
    return guide


def _arrange_games(guide: Guide, settings: Settings) -> None:
    """The games that have no number come early, where a phone shows them without scrolling."""
    for number, (text, mode, _, _) in enumerate(PRESETS, 1):
        name, rules = words.VALUES["preset"][number].partition(", ")[0], parse_rules(text)
        if name[0].isdigit() and rules.positional:
            name = labels.label("positional")
        line = words.label(mode) + ": " + words.rules_in_words(rules) + "."
        entry = Entry(f"preset {number}", 0, words.capital(name), line)
        entry.command = f"type menu preset {number}\rmenu start" * settings.can_show(rules)
        guide.ready_made.append(entry)
    numbered = [entry for entry in guide.entries if entry.number]
    others = [entry for entry in guide.entries if not entry.number]
    guide.entries = numbered[:1] + [guide.ready_made.pop()] + others + numbered[1:]


def _add_value(entry: Entry, lights: dict[str, int], settings: Settings | None) -> None:
    name, (lowest, highest) = entry.key, _RANGES[entry.key]
    value = lights[name] - (name == "strategy")  # Even the weakest has a light.

    def command(wanted: int) -> str:
        if not lowest <= wanted <= highest:
            return ""
        fault = _fault_in(lights, name, wanted, settings) if "pegs" in lights else ""
        entry.line = fault or entry.line
        return "" if fault else f"type menu {name} {wanted}"

    entry.is_range = highest > 1
    if not entry.is_range:
        entry.value, entry.command = ("off", "on")[value], command(1 - value)
        return
    names = words.VALUES.get(name, ())
    entry.value = names[lights[name]] if lights[name] < len(names) else str(lights[name])
    if name == "hold":
        entry.value = f"{value * HOLD_MS / 1000:.1f} s"
    entry.less, entry.more = command(value - 1), command(value + 1)


def _fault_in(lights: dict[str, int], name: str, value: int, settings: Settings | None) -> str:
    """Why the rules cannot have this one change."""
    pegs, colours, unique = [
        value if rule == name else lights[rule] for rule in ("pegs", "colours", "unique")
    ]
    if unique and pegs > colours:
        return "With no repeats, each peg needs a colour of its own."
    try:
        rules = Rules(pegs, colours)
    except Refusal:
        return "Any more would be too many codes for the board."
    return "This board has room for no more." if settings and not settings.can_show(rules) else ""
