"""Bytes from the serial port into lines, and replies out, both in bounded memory."""

from binascii import crc32

from mastermind.game.modes import MODES
from mastermind.typenames import Iterator, const

LONGEST_LINE = 200
# These stand in a line for what could not be kept, so that the line can be refused in its turn.
TOO_LONG, NOT_TEXT = "\x00", "\x01"
_MOST_TYPED_AHEAD = const(24)
_MOST_UNSENT = const(32)
_BACKSPACE = const(8)
_TAB = const(9)
_LINE_FEED = const(10)
_RETURN = const(13)
_SPACE = const(32)
_DELETE = const(127)


class Terminal:
    def __init__(self) -> None:
        self.lines: list[str] = []  # Whole lines that wait their turn.
        self.unsent: list[str | Iterator[str]] = []
        self.needs_echo = False  # The half-typed line has changed.
        self.is_connected = False
        self.wants_probe = False  # `mastermind setup` has asked the game to stand aside.
        self.following = ""  # "on" or "all", after the console's `follow`.
        self.last_screen = 0  # A checksum of its last line, which would take too much heap.
        self._line = bytearray()
        self._excess = 0  # Characters past the limit, counted but not kept.
        self._after_return = False
        self._echoed = ""  # What stands on the terminal's last line.
        self._is_secret = False
        self._dropped = False

    def can_read(self) -> bool:
        """If not, input waits in the USB buffers, where none of it is lost."""
        return len(self.lines) < _MOST_TYPED_AHEAD and len(self.unsent) < _MOST_UNSENT // 2

    def feed(self, data: bytes) -> None:
        """Take typed bytes. They are echoed later, once it is known whether they are a secret."""
        line = self._line
        for byte in data:
            if byte == _LINE_FEED and self._after_return:
                pass
            elif byte in (_LINE_FEED, _RETURN):
                self.lines.append(str(line, "ascii") + TOO_LONG * bool(self._excess))
                line[:], self._excess = b"", 0
            elif byte in (_BACKSPACE, _DELETE):
                if self._excess:
                    self._excess -= 1
                else:
                    line[-1:] = b""
            elif len(line) == LONGEST_LINE:
                self._excess += 1
            elif byte == _TAB:
                line.append(_SPACE)
            else:
                line.append(byte if _SPACE <= byte < _DELETE else ord(NOT_TEXT))
            self._after_return = byte == _RETURN
        self.needs_echo = True

    def take_line(self, wants_secret: bool, place: int = 0) -> str:
        """Remove a waiting line, and finish its echo."""
        line = self.lines.pop(place)
        self._echo(line, wants_secret, "\n")
        self._echoed, self._is_secret = "", False
        return line

    def echo_half_line(self, wants_secret: bool) -> None:
        self.needs_echo = False
        if self._line or self._echoed:
            self._echo(str(self._line, "ascii"), wants_secret, "")

    def drop_half_line(self) -> None:
        self._line[:], self._excess, self._echoed, self._is_secret = b"", 0, "", False

    def _echo(self, line: str, wants_secret: bool, ending: str) -> None:
        """Bring the terminal's last line up to date, with stars for a secret."""
        # What began as a secret stays one, even if the buttons start another game meanwhile.
        self._is_secret = wants_secret or (self._is_secret and bool(line))
        line = line.rstrip(TOO_LONG).replace(NOT_TEXT, "?")
        plain = 0 if self._is_secret else _before_secret(line)
        text, shown = "> " + line[:plain] + "*" * (len(line) - plain), self._echoed
        same = len(shown)
        while not text.startswith(shown[:same]):
            same -= 1
        change = "\b \b" * (len(shown) - same) + text[same:] + ending
        if change:
            self.unsent.append(change)
        self._echoed = text

    def say(self, reply: str | Iterator[str]) -> None:
        """Queue a line, or many lines that are made only as they can be sent."""
        if len(self.unsent) >= _MOST_UNSENT:
            self._dropped = True  # The reader has stalled, and the buttons must not wait for it.
            return
        if self._echoed:  # The reply cuts into a line, which is shown again at the next key.
            self._echoed = ""
            self.unsent.append("\n")
        self.unsent.append(reply + "\n" if isinstance(reply, str) else reply)

    def follow(self, how: str) -> None:
        self.following, self.last_screen = how, 0

    def say_screen(self, pieces: list[str]) -> None:
        """Queue a line of `follow`, unless it is the same as the last."""
        checksum = 0
        for piece in pieces:
            checksum = crc32(piece.encode(), checksum)
        if checksum != self.last_screen:
            self.last_screen = checksum
            self.say("")  # The pieces go in before this line's end.
            self.unsent[-1:-1] = pieces

    def take(self, room: int) -> str:
        """Text that fits in `room` bytes, when each line end takes two."""
        unsent = self.unsent
        head = unsent[0]
        if isinstance(head, str):
            text = head[: room // 2]
            unsent[0] = head[len(text) :]
            if not unsent[0]:
                unsent.pop(0)
        else:
            text = ""
            for line in head:
                unsent.insert(0, line + "\n")
                break
            else:
                unsent.pop(0)
        if self._dropped and not unsent:
            self._dropped = False
            self.say(" warning: some replies were dropped because nothing was reading; type show")
        return text

    def forget_output(self) -> None:
        self.unsent.clear()
        self._echoed, self._dropped = "", False


def _before_secret(line: str) -> int:
    """How much of the line may be shown: all of it, unless a secret follows a mode's command."""
    word, space, rest = line.lstrip().partition(" ")
    for mode in MODES:
        if space and mode[2] == "SECRET" and word.lower() == mode[0] and rest.lstrip()[:1] != "#":
            return len(line) - len(rest)
    return len(line)
