"""The pegs on the wire and the guide as plain data, for the page to put into its elements."""

from __future__ import annotations

from host_sim.board_view.scene import Scene, ink_on, seen_colour
from host_sim.face import labels
from host_sim.game_view import words
from host_sim.game_view.guide import Guide
from host_sim.game_view.menu_guide import ready_made_games
from host_sim.game_view.play_guide import GUESS_HEADING
from host_sim.game_view.report import FILLING, Report
from host_sim.lights import Rgb
from mastermind.game.choices import GAMES
from mastermind.ui.frame import hues_of
from mastermind.ui.palette import PALETTES

# A screen has its own brightness, needs no long presses, and puts a letter on each peg. The
# ready-made games are listed with the others.
_NOT_ON_A_PAGE = ("brightness", "hold", "spotlight", "preset")


def rows_of(scene: Scene, keys_at: int) -> list[dict[str, object]]:
    """The secret's row, the rows played and the open row, with only the holes in use."""
    report = scene.report
    pegs, played, clues = report.number("pegs"), report.rows_on_board(), report.number("clues")
    marked = report.items("clash") + report.items("wrong")
    # The oldest guesses scroll off first, and clues last.
    gone = report.number("scrolled")
    numbers = list(range(1, report.number("rows") + 1))
    first_clue = max(0, gone - (len(numbers) - clues))
    numbers = [0] + numbers[first_clue:clues] + numbers[clues + gone :] + [len(numbers) + 1]
    last = max(report.open_row(), played + bool(report.text("guess")))
    rows: list[dict[str, object]] = []
    for y in range(min(last + 1, len(scene.rows) - 1)):
        lights, number = scene.rows[y], numbers[min(y, len(numbers) - 1)] + max(0, y - played - 1)
        code = [peg.letter for peg in lights[:pegs]]
        keys = [peg.shape for peg in lights[keys_at:][:pegs]] if y else []
        is_open = y == report.open_row() and not report.text("wrong")
        if is_open and report.name == "score":
            keys = [key if n < len(report.text("draft")) else "" for n, key in enumerate(keys)]
        elif y > played:
            keys = []
        said = (
            words.row_in_words(report, number, "".join(code), "".join(keys))
            if 0 < y <= played
            else ""
        )
        row = {"number": number, "code": code, "keys": keys, "said": said}
        row["open"] = ("keys" if report.name == "score" else "code") if is_open else ""
        row["picked"] = report.number("picked") * is_open
        row["isMarked"], row["isClue"] = str(number) in marked, 0 < number <= clues
        rows.append(row)
    return rows


def colours_of(report: Report, palette: int) -> list[tuple[str, str, str, str]]:
    """Each colour's symbol, name, paint and ink."""
    symbols = report.text("colors")
    names, colours = words.colour_names(symbols), []
    for n, hue in enumerate(hues_of(report.rules())):
        weights = PALETTES[palette][hue - 1]
        rgb = seen_colour(weights, sum(weights) / 100)
        colours.append((symbols[n], names[n], _css(rgb), _css(ink_on(rgb))))
    return colours


def guide_data(guide: Guide, report: Report, is_question: bool) -> dict[str, object]:
    data: dict[str, object] = dict(guide.__dict__)
    page = 0 if is_question else report.number("page")
    entries = [entry for entry in guide.entries if entry.name not in _NOT_ON_A_PAGE]
    entries.sort(key=lambda entry: (entry.name not in ("resign", "undo"), entry.number))
    data["entries"] = [entry.__dict__ for entry in entries]
    data["readyMade"] = [entry.__dict__ for entry in ready_made_games()] if page == GAMES else []
    data["bars"] = [bar.__dict__ for bar in guide.bars]
    data["actions"] = [action.__dict__ for action in guide.actions]
    data["tabs"] = [labels.PAGES[n] for n in sorted(labels.PAGES)] if page else []
    data["page"] = page
    data["hides_board"] = guide.hides_board or report.name in ("selftest", "console_only")
    can_fill = report.name in FILLING and not (is_question or report.text("wrong"))
    data["palette"] = ("marks" if report.name == "score" else "colours") if can_fill else ""
    data["hasLegend"] = can_fill and report.name in ("guess", "score") and report.number("rows") < 4
    data["isRoutine"] = guide.heading == GUESS_HEADING
    data["isPositional"] = bool(report.number("positional"))
    return data


def _css(rgb: Rgb) -> str:
    return "rgb({} {} {})".format(*rgb)
