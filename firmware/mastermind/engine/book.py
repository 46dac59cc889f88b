"""Reads a strategy book from flash, one node at a time."""

# A book has one opening, but serves every first guess with the same pattern of repeated colours.
# YBBY is RRGG with its pegs reordered and its colours renamed. Neither change alters an answer, so
# making the same changes to the book's other guesses gives a strategy that is just as good.
#
# A file is MAGIC and then nodes. A node holds what to play after each answer to one guess. The
# first has only the opening, under the answer 0. Numbers are unsigned and little-endian.
#
#     1 byte        the number of replies
#     1 byte        how many of them have a node of their own; those come first
#     3 for each    the answer, as black * 16 + white, and then the guess in two bytes
#     2 for each    of the first ones: the offset of its node in the file
#     2 bytes       `node_check` of all the above
#
# A guess and an answer are numbered as in rules.py and scoring.py.
# Every answer that leaves three codes or more has a reply. With fewer, the solver plays the lowest.

from binascii import crc32

from mastermind.engine.rules import Rules
from mastermind.engine.shelf import exists, open_book
from mastermind.typenames import BinaryIO, const

# The books made for other first guesses, which are missed if they are not there.
OPENING_BOOKS = ("4x6-1111", "4x6-1112", "4x6-1122", "4x6-1234")
MAGIC = b"MMB2"

_COUNTS_BYTES = const(2)
_REPLY_BYTES = const(3)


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
    with open_book(name) as book:
        if book.read(len(MAGIC)) != MAGIC:
            raise OSError
        guess, offset = _reply(rules, name, book, len(MAGIC), 0)
        own_opening = not rows or rows[0][0] == guess
        if not own_opening:
            book_pattern, book_places, book_colours = _layout(rules, guess)
            if pattern != book_pattern:
                name += "-" + pattern
                return look_up(rules, name, rows) if exists(name) else None
            if rules.positional and places != book_places:
                return None  # Reordering the pegs would reorder their marks.
            guess = rows[0][0]
        for played, answer in rows:
            if played != guess or not offset:
                return None
            guess, offset = _reply(rules, name, book, offset, answer)
            if guess < 0:
                return None
            if not own_opening:
                # Reorder and rename the book's guess in the way that turns its opening into ours.
                pegs, guess = rules.unpack(guess), 0
                for place in range(rules.pegs):
                    book_colour = pegs[book_places[places.index(place)]]
                    guess = guess * rules.colours + colours[book_colours.index(book_colour)]
        return guess


def _book_for_pattern(name: str, pattern: str) -> str:
    other = f"{name}-{pattern}"
    return other if other in OPENING_BOOKS else name


def _reply(rules: Rules, name: str, book: BinaryIO, offset: int, answer: int) -> tuple[int, int]:
    """This node's guess after that answer, or -1, and the offset of that guess's node, or 0."""
    book.seek(offset)
    node = book.read(_COUNTS_BYTES)
    if len(node) < _COUNTS_BYTES:
        raise OSError
    node += book.read(_REPLY_BYTES * node[0] + 2 * node[1])
    if book.read(2) != node_check(name, offset, node).to_bytes(2, "little"):
        raise OSError
    for index in range(node[0]):
        at = _COUNTS_BYTES + _REPLY_BYTES * index
        if node[at] == answer >> 8 << 4 | answer & 255:
            guess = node[at + 1] | node[at + 2] << 8
            if guess >= rules.size:
                raise OSError
            at = _COUNTS_BYTES + _REPLY_BYTES * node[0] + 2 * index
            return guess, (node[at] | node[at + 1] << 8) if index < node[1] else 0
    return -1, 0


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
