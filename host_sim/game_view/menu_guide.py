"""The open page of the menu in words, made from the firmware's own table."""

from __future__ import annotations

from host_sim.face import labels
from host_sim.game_view import words
from host_sim.game_view.guide import Entry, Guide
from host_sim.game_view.report import Report
from mastermind.config.settings import Settings
from mastermind.engine.rules import Refusal, Rules, parse_rules
from mastermind.game import choices
from mastermind.ui.keys import HOLD_MS


def menu_guide(report: Report, settings: Settings | None) -> Guide:
    """With the board's settings, a value that it cannot play is not offered."""
    page = report.number("page")
    table = sorted([entry for entry in choices.MENU if entry[0] == page])
    lights = {table[n][2]: int(value) for n, value in enumerate(report.items("values"))}
    guide = Guide(labels.PAGES[page])
    guide.hides_board = True
    for _, number, name, lowest, highest in table:
        if str(number) not in report.items("offered"):
            continue
        line = words.GAMES.get(name) or words.SETTINGS.get(name, "")
        entry = Entry(name, number, labels.label(name), line)
        entry.command = "type menu " + name
        if name == "resign" and report.number("board_guesses"):
            entry.label, entry.line = "Check my scores", "Tell your secret, and see any slip."
        if highest:
            _add_value(entry, lights, lowest, highest, settings)
        guide.entries.append(entry)
    guide.offer("Back to the game", "type menu off")
    verb = "chooses" if page == choices.GAMES else "changes"
    guide.buttons = f"A line's **number** {verb} it. **Menu** turns the page. **Back** returns."
    if report.number("changed"):
        guide.actions[0].label = "Cancel"
        guide.offer("Start with these rules", "type menu start", True)
        guide.buttons = "**Enter** starts a game with these rules. **Back** drops them."
    return guide


def ready_made_games() -> list[Entry]:
    entries = []
    for number, (rules, mode, _, _) in enumerate(choices.PRESETS, 1):
        name = words.capital(words.VALUES["preset"][number].partition(", ")[0])
        if name.endswith("pegs") and mode == "break":
            name = labels.label("positional")
        line = labels.label(mode) + ": " + words.rules_in_words(parse_rules(rules)) + "."
        entries.append(Entry("preset", number, name, line))
        entries[-1].command = f"type menu preset {number}\rmenu start"
    return entries


def _add_value(
    entry: Entry, lights: dict[str, int], lowest: int, highest: int, settings: Settings | None
) -> None:
    name = entry.name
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
    entry.value = words.VALUES[name][lights[name]] if name in words.VALUES else str(value)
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
