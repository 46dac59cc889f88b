"""Reads a strategy book from flash, one node at a time. The format is in docs/books.md.

A book has one opening, but serves every first guess with the same pattern of repeated colours.
YBBY is RRGG with its pegs reordered and its colours renamed. Neither change alters an answer, so
making the same changes to the book's other guesses gives a strategy that is just as good.
"""

from binascii import crc32

from mastermind.engine.rules import Rules
from mastermind.typenames import BinaryIO, const

# Any file in books/ is used. These are the books that are missed if they are not there.
NAMES = ("4x6", "3x6", "4x6u", "4x7", "4x8", "4x10u", "5x8")
OPENING_BOOKS = ("4x6-1111", "4x6-1112", "4x6-1122", "4x6-1234")
MAGIC = b"MMB1"

_HEADER_BYTES = const(3)  # A node starts with its guess in two bytes, then its number of children.
_CHILD_BYTES = const(4)  # A child is its answer in one byte, then its offset.
# This file is engine/book.py or engine/book.mpy, and the books are in books/ beside engine/.
_FOLDER = __file__[: len(__file__.replace("\\", "/").rsplit("/", 2)[0])] + "/books/"


def book_name(rules: Rules) -> str | None:
    """The name of the main book for these rules, if one is shipped."""
    name = f"{rules.pegs}x{rules.colours}" + "u" * rules.unique + "p" * rules.positional
    return name if name in NAMES or _exists(name) else None


def book_for_rows(rules: Rules, name: str, rows: list[tuple[int, int]]) -> str:
    """The book made for the pattern of the first row, or else the main book, `name`."""
    return _book_for_pattern(name, _layout(rules, rows[0][0])[0]) if rows else name


def node_check(name: str, offset: int, node: bytes) -> int:
    """A 16-bit checksum. It covers the name and offset too, so a misplaced node also fails."""
    return crc32(node, crc32(name.encode()) ^ offset) & 0xFFFF


def look_up(rules: Rules, name: str, rows: list[tuple[int, int]]) -> int | None:
    """The book's next guess, or None off the book. Raises OSError if it is missing or damaged."""
    pattern, places, colours = _layout(rules, rows[0][0]) if rows else ("", [], [])
    name = _book_for_pattern(name, pattern)
    with open(f"{_FOLDER}{name}.book", "rb") as book:
        if book.read(len(MAGIC)) != MAGIC:
            raise OSError
        guess, node = _read_node(rules, name, book, len(MAGIC))
        own_opening = not rows or rows[0][0] == guess
        if not own_opening:
            book_pattern, book_places, book_colours = _layout(rules, guess)
            if pattern != book_pattern:
                name += "-" + pattern
                return look_up(rules, name, rows) if _exists(name) else None
            if rules.positional and places != book_places:
                return None  # Reordering the pegs would reorder their marks.
            guess = rows[0][0]
        for played, answer in rows:
            answer_byte = answer >> 8 << 4 | answer & 255  # The book has black * 16 + white.
            for at in range(_HEADER_BYTES, len(node), _CHILD_BYTES):
                if played == guess and node[at] == answer_byte:
                    break
            else:
                return None
            offset = int.from_bytes(node[at + 1 : at + _CHILD_BYTES], "little")
            guess, node = _read_node(rules, name, book, offset)
            if not own_opening:
                # Reorder and rename the book's guess in the way that turns its opening into ours.
                pegs, guess = rules.unpack(guess), 0
                for place in range(rules.pegs):
                    book_colour = pegs[book_places[places.index(place)]]
                    guess = guess * rules.colours + colours[book_colours.index(book_colour)]
        return guess


def _exists(name: str) -> bool:
    try:
        open(f"{_FOLDER}{name}.book", "rb").close()
    except OSError:
        return False
    return True


def _book_for_pattern(name: str, pattern: str) -> str:
    other = f"{name}-{pattern}"
    return other if other in OPENING_BOOKS else name


def _read_node(rules: Rules, name: str, book: BinaryIO, offset: int) -> tuple[int, bytes]:
    """The guess at this offset, and the node's bytes without their checksum."""
    book.seek(offset)
    node = book.read(_HEADER_BYTES)
    if len(node) == _HEADER_BYTES:
        node += book.read(_CHILD_BYTES * node[-1])
    guess = int.from_bytes(node[:2], "little")
    if book.read(2) != node_check(name, offset, node).to_bytes(2, "little") or guess >= rules.size:
        raise OSError
    return guess, node


def _layout(rules: Rules, code: int) -> tuple[str, list[int], list[int]]:
    """A code's pattern, such as "1123", with the places and the colours in that pattern's order.

    The most repeated colour comes first, and the unused colours come last. So for two codes of one
    pattern, the lists pair each place and colour of one with its counterpart in the other.
    """
    pegs = rules.unpack(code)
    # The colour itself settles ties, because CircuitPython's sort is not stable.
    ranks = [colour - rules.colours * pegs.count(colour) for colour in range(rules.colours)]
    colours = [rank % rules.colours for rank in sorted(ranks)]
    pattern, places = "", []
    for number in range(len(set(pegs))):
        for place in range(rules.pegs):
            if pegs[place] == colours[number]:
                pattern += str(number + 1)
                places.append(place)
    return pattern, places, colours
