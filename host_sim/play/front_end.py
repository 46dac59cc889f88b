"""What the window, the terminal and the page share: keys, commands, questions and the guide.

All of it reaches the firmware as console lines, and all that it shows comes from `follow`.
"""

from __future__ import annotations

from host_sim.face import labels
from host_sim.game_view import editing, words
from host_sim.game_view.guide import MENU, Action, Guide
from host_sim.game_view.links import Link
from host_sim.game_view.notes import Notes
from host_sim.game_view.play_guide import guide_for, with_game
from host_sim.game_view.reasoner import Reasoner, spoils_nothing
from host_sim.game_view.report import Report
from host_sim.play.input_queue import InputQueue
from host_sim.play.numbered_games import NumberedGames
from host_sim.play.slips import Slips
from host_sim.play.storage import Storage
from mastermind.config.settings import Settings
from mastermind.typenames import Callable

# A screen's own board has room for any rules, and never sleeps.
SCREEN_SETTINGS = b"""MASTERMIND_LAYOUT = "13x12"
MASTERMIND_COLOUR_BUTTONS = 10
MASTERMIND_SLEEP_MINUTES = "never"
"""
FOLLOW = "follow all"
_GAME_SCREENS = ("guess", "hide", "score", "watch", "asked", "ending", "console_only", "asleep")
_ABOUT_NOTES = "With Notes you can cross out a colour, or keep a peg."
_NOTING = "Notes: choose a colour to cross it out, or a peg in your row to keep it for the next."


class FrontEnd:
    """Make it once `follow` has reported. `copy` takes a result and its game's query."""

    def __init__(
        self,
        inputs: InputQueue,
        settings: Settings,
        storage: Storage,
        games: NumberedGames,
        copy: Callable[[str, str], None],
    ) -> None:
        self.inputs, self._settings, self._storage = inputs, settings, storage
        self._games, self._copy = games, copy
        self.question: Guide | None = None
        self.link: Link | None = None  # The game that the question is about.
        self.warning = ""
        self.reasoner, self._notes, self._slips = Reasoner(), Notes(), Slips()
        self._if_yes: Callable[[], str] = str
        self._notice = self._next_draft = ""
        self._is_noting = self._is_listing = False
        self._guide: Guide | None = None
        self._made_for: object = None
        self._seen = inputs.report
        self._saved_notes = storage.read("notes")
        draft = self._notes.restore(self._saved_notes, inputs.report)
        if draft:
            inputs.at_once("draft " + draft)
        for line in inputs.transcript.lines:  # The console is closed at first.
            if line.startswith(" warning:") and not self.warning:
                self._hear(line)
        inputs.on_line.append(self._hear)
        games.tries.note(inputs.report)
        self.reasoner.consider(inputs.report)

    # What is shown.

    def guide(self) -> Guide:
        """The same object for as long as nothing in it changes."""
        report, notes = self.inputs.report, self._notes
        state = (
            (report, self.question, self._notice, self.warning, self.reasoner.changes),
            (self._is_noting, self._is_listing, notes.kept, notes.crossed),
        )
        if not self._guide or state != self._made_for:
            self._made_for, self._guide = state, self._make_guide(report)
            is_drastic = self.question or report.name == "sure" or report.text("outcome")
            is_guarded = bool(is_drastic) and self._guide.layout != MENU
            self._slips.shown(self._guide.heading, is_guarded, self.inputs.pico.now_ms)
        return self._guide

    def is_too_soon(self) -> bool:
        """A question or an ending has only just appeared, so its actions do not work yet."""
        self.guide()
        return self._slips.is_too_soon(self.inputs.pico.now_ms)

    def tell(self, notice: str) -> None:
        """It stays until the person does something else."""
        self._notice = notice

    def copied(self) -> None:
        self.tell("Result copied. It shows the scores, and no colours.")

    def ask(self, question: Guide, if_yes: Callable[[], str]) -> None:
        """Its actions are "close" and "yes". `if_yes` returns any lines for the board."""
        self.question, self._if_yes = question, if_yes

    def _make_guide(self, report: Report) -> Guide:
        guide = guide_for(report, self._settings)
        self._games.retitle(guide, report)
        if self.question:
            guide = Guide("")  # A copy, since whoever draws it looks for a new object.
            for name, value in self.question.__dict__.items():
                setattr(guide, name, value)
        elif guide.rows:
            guide.reasoning = self.reasoner.reasoning(report, self._is_listing)
            if report.text("filling") == "guess":
                self._add_notes(guide)
        guide.notice, guide.warning = self._notice or guide.notice, self.warning
        return guide

    def _add_notes(self, guide: Guide) -> None:
        guide.rows[-1].kept = self._notes.kept
        for number, colour in enumerate(guide.colours, 1):
            colour.is_crossed = number in self._notes.crossed
        if guide.actions[1:]:  # While the board thinks, it only offers to stop.
            guide.actions.insert(-2, Action("Notes", "notes"))
            guide.actions[-3].is_on = self._is_noting
        if self._is_noting:
            guide.notice = _NOTING
        elif self.inputs.report.number("rows") == 1 and not self._notes.crossed:
            guide.notice = guide.notice or _ABOUT_NOTES

    # Input. Each is queued, and takes its meaning from the screen as it is when its turn comes.

    def click(self, key: str, command: str, place: tuple[float, float] | None = None) -> None:
        """A control of the guide was chosen, by a pointer at this place or by the keyboard."""
        is_action = any(action.key == key for action in self.guide().actions)
        if not self._slips.is_slip(key, place, is_action, self.inputs.pico.now_ms):
            self.do(command)

    def do(self, command: str) -> None:
        """`_meaning` lists the commands."""
        if command == "share":  # A browser gives its clipboard only during the click itself.
            self._share()
        elif command == "stop" or (command == "escape" and self._is_thinking()):
            self.inputs.at_once("cancel")
        elif command:
            self.inputs.later(lambda: self._meaning(command))

    def key(self, key: str, with_shift: bool = False) -> None:
        """A digit, a capital letter, "enter", "back", "escape", "left", "right", "up" or "down"."""
        if key == "escape" or (key == "S" and not editing.number_of(self.inputs.report, key)):
            self.do("escape" if key == "escape" else "share")
        else:
            now = self.inputs.pico.now_ms
            self.inputs.later(lambda: self._meaning(self._command_of(key, with_shift, now)))

    def open_game(self, link: Link) -> None:
        """A game from a link. It never replaces a result or a game unasked."""
        self.inputs.later(lambda: self._open_game(link))

    def _is_thinking(self) -> bool:
        return bool(self.inputs.report.number("thinking")) and self.guide().layout != MENU

    def _command_of(self, key: str, with_shift: bool, pressed_at: int) -> str:
        report, guide = self.inputs.report, self.guide()
        number = 0 if self.question else editing.number_of(report, key)
        if number:
            return f"{'cross' if with_shift else 'colour'} {number}"
        if key == "enter":
            if guide.palette:
                self._slips.is_slip("Enter", None, False, pressed_at)
                return "enter"
            for action in guide.actions:
                if action.is_main and not self._slips.is_slip(action.key, None, True, pressed_at):
                    return action.command
            return ""
        if self.question:
            return "close" if key == "back" else ""
        if guide.layout == MENU:
            return _in_menu(report, guide, key)
        is_copy = key == "up" and editing.copy_last_row(report)
        return {
            "back": "delete",
            "left": "step -1",
            "right": "step 1",
            "up": "type " + is_copy if is_copy else "",
            "down": "type draft" * bool(guide.palette),
            "H": "".join([action.command for action in guide.actions if action.key == "Hint"]),
            "K": "keep 0",
            "M": "type menu",
            "T": "today",
        }.get(key, "")

    def _meaning(self, command: str) -> str | None:
        """The console's lines for a command, after doing whatever the screen itself must do.

        | `type LINES` | those lines |
        | `colour N`, `hole N` | a tap on colour or mark N, or on hole N of the open row |
        | `drop N HOLE`, `swap HOLE HOLE`, `take HOLE` | a drag into, along or out of that row |
        | `cross N`, `keep HOLE` | a note, whether or not Notes is on |
        | `step BY`, `delete`, `enter`, `notes`, `list`, `today`, `escape`, `close`, `yes` | |
        """
        report, question, if_yes = self.inputs.report, self.question, self._if_yes
        verb, _, rest = command.partition(" ")
        if not verb:
            return ""
        if verb == "enter" and report.number("thinking"):
            return None  # As on the board, a move waits for the search.
        self.question, self.link, self._notice = None, None, ""
        # With a fault the buttons are dead, and with an unread memory nothing is saved.
        if not (self._settings.fault or report.number("unsaved")):
            self.warning = ""
        if verb == "type":
            self._is_noting = False
            return rest
        if verb == "yes":
            return if_yes() if question else ""
        if verb in ("close", "escape"):
            return "" if question else _leaving(report, verb)
        if verb == "today":
            return self._open_game(Link(str(self._games.today())))
        if verb == "enter":
            return self._enter(report)
        if verb == "list":
            self._is_listing = True
            return "" if spoils_nothing(report) else "codes"
        return self._edit(report, verb, [int(word) for word in rest.split()])

    def _edit(self, report: Report, verb: str, numbers: list[int]) -> str:
        notes, is_noting = self._notes, self._is_noting and report.text("filling") == "guess"
        if verb == "notes":
            self._is_noting = not self._is_noting
        elif verb == "cross" or (verb == "colour" and is_noting):
            notes.cross(numbers[0])
        elif verb == "keep" or (verb == "hole" and is_noting):
            notes.keep(report, numbers[0] or report.number("picked") or len(report.text("draft")))
        elif verb == "delete":
            return editing.delete(report, notes.kept)
        else:
            return _EDITS[verb](report, *numbers)
        self._save_notes(report)
        return ""

    def _enter(self, report: Report) -> str:
        self._is_noting = False
        if report.text("filling") != "guess":
            return "do enter" if report.text("filling") else ""

        def play() -> str:
            self._next_draft = self._notes.next_draft(report)
            return "do enter"

        codes = [code for code, _ in report.played()]
        if report.text("draft") not in codes:
            return play()
        row = codes.index(report.text("draft")) + 1
        question = Guide("Play the same row again?", f"It is row {row}, and would score the same.")
        with_game(question, report).palette = ""
        question.legend, question.rows[-1].open = [], ""
        for shown in question.rows:
            shown.is_marked = shown.number == row
        question.offer("Play it again", "yes")
        question.offer("Change it", "close", True)
        self.ask(question, play)
        return ""

    def _open_game(self, link: Link) -> str:
        report = self.inputs.report
        if link.is_on_board(report) and not report.text("outcome"):
            self.tell("You are playing it now." if link.number else "")
            return "menu off"
        question, lines = self._games.opening(link, report)

        def start() -> str:
            return "cancel\r" * self.inputs.report.number("thinking") + lines

        if not question:
            return start()
        self.ask(question, start)
        self.link = link
        return ""

    def _share(self) -> None:
        text, query = self._games.to_share(self.link, self.inputs.report)
        if text:
            self._copy(text, query)
        else:
            self.tell("Finish a game in which you guess, and then share it.")

    # What the board says.

    def _hear(self, line: str) -> None:
        word, _, rest = line.lstrip().partition(" ")
        if word == "screen":
            before, self._seen = self._seen, self.inputs.report
            self._follow(before, self._seen)
        elif word == "warning:":
            self.warning = words.capital(rest) + "."
        elif word == "error":
            self._next_draft = ""
        elif line == "following off":
            self.inputs.at_once(FOLLOW)  # The screen is made of what `follow` says.

    def _follow(self, before: Report, report: Report) -> None:
        if not report.number("game"):  # Somebody has typed a plain `follow`.
            self.inputs.at_once(FOLLOW)
            return
        if before.text("given_up") and not report.text("given_up"):
            self._notice = ""
        if before.number("game") not in (0, report.number("game")):
            self._notes, self._is_noting, self._is_listing = Notes(), False, False
            if report.text("given_up"):
                secret = words.code_in_words(before, report.text("given_up"))
                self.tell(f"The secret of the game that you gave up was {secret}.")
        has_moved = [before.text(key) != report.text(key) for key in ("played", "guess")]
        self._is_listing = self._is_listing and not has_moved[0]
        if any(has_moved) and self._next_draft and report.text("filling") == "guess":
            self.inputs.at_once("draft " + self._next_draft)
            self._next_draft = ""
        elif report.text("draft") != before.text("draft") and not any(has_moved):
            self._notes.drop_empty_holes(report)
        self._games.tries.note(report)
        self.reasoner.consider(report)
        self._save_notes(report)

    def _save_notes(self, report: Report) -> None:
        text = self._notes.as_text(report) if report.text("filling") else self._saved_notes
        if text != self._saved_notes:
            self._saved_notes = text
            self._storage.write("notes", text)


_EDITS: dict[str, Callable[..., str]] = {
    "colour": editing.place,
    "drop": editing.place,
    "hole": editing.pick,
    "step": editing.step,
    "swap": editing.swap,
    "take": editing.take,
}


def _leaving(report: Report, verb: str) -> str:
    """Esc leaves whatever was opened. From the game itself, it opens the menu."""
    if verb == "escape" and report.name in _GAME_SCREENS:
        return "menu"
    return "cancel\r" * (report.name == "review" and report.number("thinking")) + "menu off"


def _in_menu(report: Report, guide: Guide, key: str) -> str:
    if key in ("left", "right", "M"):
        page = (report.number("page") - 1 + (-1 if key == "left" else 1)) % len(labels.PAGES)
        return f"type menu {page + 1}"
    chosen = [entry for entry in guide.entries if entry.number and key == str(entry.number % 10)]
    return chosen[0].command if chosen else {"back": "close", "T": "today"}.get(key, "")
