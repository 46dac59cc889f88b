"""Which strategy books there are. A game that has none need not load book.py, which reads them."""

from mastermind.engine.rules import Rules
from mastermind.typenames import BinaryIO

# Any file in books/ is used. These are the books that are missed if they are not there.
# The largest are not among them: a small drive leaves them out, and the page gets them late.
NAMES = ("4x6", "3x6", "4x6u", "4x7", "4x8", "4x10u")

# This file is engine/shelf.py or engine/shelf.mpy, and the books are in books/ beside engine/.
_FOLDER = __file__[: len(__file__.replace("\\", "/").rsplit("/", 2)[0])] + "/books/"


def book_name(rules: Rules, must_fit: bool = False) -> str | None:
    """The name of the main book for these rules, if one is shipped.

    `hard` binds a person and the hints but not the board's own guesses, so the caller says.
    """
    name = f"{rules.pegs}x{rules.colours}" + "u" * rules.unique + "p" * rules.positional
    name += "h" * must_fit
    return name if name in NAMES or exists(name) else None


def open_book(name: str) -> BinaryIO:
    return open(f"{_FOLDER}{name}.book", "rb")


def exists(name: str) -> bool:
    try:
        open_book(name).close()
    except OSError:
        return False
    return True
