"""What the window, the terminal and the page share: keys, commands, questions and the guide.

All of it reaches the firmware only as presses and console lines.
"""

from __future__ import annotations

from host_sim.game_view import editing, sharing, words
from host_sim.game_view.ending_guide import review_guide
from host_sim.game_view.guide import Guide
from host_sim.game_view.links import Link, query_of
from host_sim.game_view.play_guide import guide_for, titled
from host_sim.game_view.report import Report
from host_sim.play.first_tries import FirstTries
from host_sim.play.input_queue import InputQueue
from host_sim.simulator.serial_text import Replies
from mastermind.typenames import Callable
from mastermind.ui.screen import SLIP_MS

ARROWS = ("left", "right", "up", "down")
_SHORTCUT_BUTTONS = {"M": "menu", "H": "hint"}


class FrontEnd:
    """`copy` takes a result and its game's query, and `today` gives the day's number."""

    def __init__(
        self,
        inputs: InputQueue,
        first_tries: FirstTries,
        copy: Callable[[str, str], None],
        today: Callable[[], int],
    ) -> None:
        self.inputs, self._first_tries, self._copy, self._today = inputs, first_tries, copy, today
        self.question: Guide | None = None
        self.link: Link | None = None  # The game that the question is about.
        self._if_yes: Callable[[], None] = self.dismiss
        self._notice = ""
        self._rated: list[str] = []
        self._is_reviewing = False
        self._heading, self._heading_since = "", 0
        self._made: tuple[object, Guide] | None = None
        for line in inputs.transcript.lines:  # The console is closed at first.
            if line.startswith(" warning") and not self._notice:
                self._hear(line)
        inputs.board.pico.on_text.append(Replies(self._hear).feed)
        first_tries.note(self.report())

    def report(self) -> Report:
        return self.inputs.reader.report()

    def guide(self) -> Guide:
        """The same object for as long as nothing in it changes."""
        report = self.report()
        state = report, self.question, self._notice, self._is_reviewing, len(self._rated)
        if self._made and self._made[0] == state:
            return self._made[1]
        guide = guide_for(report, self.inputs.board.settings)
        if self.question:
            guide = self.question
        elif report.name == "review" or (self._is_reviewing and report.name == "ending"):
            guide = titled(review_guide(report, self._rated), report)
        if not self.question:
            guide.notice = self._notice or guide.notice
        if report.number("number") == self._today() and guide.title:
            guide.title = guide.title.replace(words.game_title(report), "Today's game")
        if guide.heading != self._heading:
            self._heading, self._heading_since = guide.heading, self.inputs.board.pico.now_ms
        self._made = state, guide
        return guide

    def is_too_soon(self) -> bool:
        """A question or an ending has only just appeared, so a tap on it is half a double tap."""
        self.guide()
        report = self.report()
        is_guarded = self.question or report.name == "sure" or report.text("outcome")
        is_new = self.inputs.board.pico.now_ms - self._heading_since < SLIP_MS
        return bool(is_guarded) and is_new and report.name != "menu"

    def tell(self, notice: str) -> None:
        """It stays until the person does something else."""
        self._notice = notice

    def ask(self, question: Guide, no: str, yes: str, if_yes: Callable[[], None]) -> None:
        question.hides_board, question.buttons = (
            True,
            "**Enter**: " + yes + ". **Esc**: " + no + ".",
        )
        question.offer(no, "close")
        question.offer(yes, "yes", True)
        self.question, self._if_yes = question, if_yes

    def dismiss(self) -> None:
        """With a fault the buttons are dead, so its warning stays."""
        self.question, self.link, self._is_reviewing = None, None, False
        if not self.inputs.board.settings.fault:
            self._notice = ""

    def takes_button(self, name: str) -> bool:
        """Call before each press. While there is a question, Enter and Back answer it instead."""
        if self.question:
            if name in ("enter", "back"):
                self.choose("yes" if name == "enter" else "close")
            return True
        was_reviewing = self._is_reviewing and name == "back"
        self.dismiss()
        return was_reviewing and not self.report().number("thinking")

    def choose(self, command: str) -> None:
        """One of the guide's own actions."""
        if not self.is_too_soon():
            self.do(command)

    def do(self, command: str) -> None:
        if command == "share":
            self._share()
            return
        is_open, if_yes = self.question or self._is_reviewing, self._if_yes
        if self._is_reviewing and self.report().number("thinking"):
            self.inputs.do("type cancel")
        self.dismiss()
        if command == "yes":
            if_yes()
        elif command == "today":
            self.open_game(Link(str(self._today())))
        elif command == "review":
            self._is_reviewing, self._rated = True, []
            self.inputs.do("type review")
        elif command == "delete":
            self.inputs.later(editing.delete)
        elif command == "close":
            self.inputs.do("" if is_open else "type menu off")
        else:
            self.inputs.do(command)

    def edit(self, meaning: Callable[[Report], str]) -> None:
        """A command that depends on the row as it will be when its turn comes."""
        if not self.question:
            self.dismiss()
            self.inputs.later(meaning)

    def shortcut_button(self, letter: str) -> str | None:
        """The button that this letter's key stands for now, and which can be held with it."""
        return None if editing.button_of(self.report(), letter) else _SHORTCUT_BUTTONS.get(letter)

    def key(self, key: str) -> None:
        """An arrow, "escape", or a capital letter that is not a button's shortcut."""
        if key in ("T", "S") and not editing.button_of(self.report(), key):
            self.do("today" if key == "T" else "share")
        elif key == "escape" and (self.question or self._is_reviewing):
            self.do("close")
        elif key == "escape":
            self.edit(editing.escape)
        elif key in ARROWS:
            self.edit(lambda report: editing.arrow(report, key))
        elif self.report().name == "spotlight":
            self.edit(lambda report: f"press {editing.button_of(report, key)}")
        else:
            self.edit(lambda report: editing.place(report, editing.button_of(report, key)))

    def open_game(self, link: Link) -> None:
        """Today's game, or one from a link. It never replaces a result or a game unasked."""
        report, first = self.report(), self._first_tries.result(link.query())
        is_over = report.text("outcome")
        name = "Today's game" if link.number == self._today() else "That game"
        if link.is_on_board(report) and not is_over:
            self.inputs.do("type menu off")
            self.tell("You are playing it now." if link.number else "")
            return
        has_work = not is_over and (report.number("hidden") or report.text("draft"))
        is_in_the_way = has_work or report.number("progress") or not report.name
        warning = "Your game is not finished, and would be given up." if is_in_the_way else ""

        def start() -> None:
            stop = "cancel\r" * self.report().number("thinking")
            follow = "" if self.report().name else "\rfollow"
            self.inputs.do("type " + stop + "menu off\r" + link.lines(first is not None) + follow)

        if first is not None:
            result = first or "You left it unfinished."
            question = Guide(name + " is played", result, "A replay is not counted.", warning)
            self.ask(question, "Close", "Replay", start)
            if first:
                question.offer("Share", "share")
                question.actions.insert(1, question.actions.pop())
        elif is_in_the_way:
            self.ask(
                Guide("Start " + name.lower() + "?", warning), "Keep playing", "Start it", start
            )
        else:
            start()
            return
        self.link = link

    def _share(self) -> None:
        report = self.report()
        query = self.link.query() if self.link else query_of(report)
        first = self._first_tries.result(query)
        text = first if self.link else sharing.result_to_share(report)
        if text and first and text != first:
            text = sharing.result_to_share(report, True)
        if text:
            self._copy(text, query)
        else:
            self.tell("Finish a game in which you guess, and then share it.")

    def copied(self) -> None:
        self._notice = "Result copied. It shows the scores, and no colours."
        if self.question:
            self.question.notice = self._notice

    def _hear(self, line: str) -> None:
        reply, _, more = line.partition(" # ")
        word, _, rest = reply.lstrip().partition(" ")
        if word == "screen":
            self._first_tries.note(self.report())
            if not self.report().text("outcome"):
                self._is_reviewing, self._rated = False, []
        elif word == "rated":
            self._rated = [old for old in self._rated if old.split()[1] != line.split()[1]] + [line]
        elif word == "error":
            self.tell(words.refusal_in_words(rest))
        elif word == "warning:":
            self.tell(words.capital(rest) + ".")
        elif word == "answer" and more:
            self.tell(more + ".")
