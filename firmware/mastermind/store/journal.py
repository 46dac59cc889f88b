"""Checksummed records of whole numbers, appended to one flash sector. See docs/memory.md."""

from binascii import crc32

from mastermind.typenames import Iterable, Iterator, const

MAGIC = b"MMND"  # The byte after it is the format version.
VERSION = 2
HEADER = MAGIC + bytes([VERSION])
_FRAMING = const(3)  # A record's length byte and its two check bytes.
_BLANK = const(0xFF)
_BLANKS = b"\xff" * 128
# An erase takes one write of the whole sector, and a used heap has no gap that large.
# So the buffer is made at start-up and kept.
_SECTOR = bytearray(4096)


class Journal:
    def __init__(self, nvm: bytearray) -> None:
        self.nvm = nvm
        self._end = len(nvm)  # Nothing may be appended until the sector is read or rewritten.

    def version(self) -> int:
        """The format of what is stored, or 0 if it is not ours."""
        return self.nvm[len(MAGIC)] if self.nvm[: len(MAGIC)] == MAGIC else 0

    def is_blank(self, start: int = 0) -> bool:
        for at in range(start, len(self.nvm), len(_BLANKS)):
            if not _BLANKS.startswith(bytes(self.nvm[at : at + len(_BLANKS)])):
                return False
        return True

    def room(self) -> int:
        return len(self.nvm) - self._end

    def places(self, at: int = len(HEADER)) -> Iterator[int]:
        """Where each record starts. Checking them all would slow start-up, so this does not."""
        nvm, size = self.nvm, len(self.nvm)
        while at < size - _FRAMING and nvm[at] != _BLANK:
            yield at
            at += nvm[at] + _FRAMING
        if at <= size and self.is_blank(at):
            self._end = at

    def first_byte(self, at: int) -> int:
        return self.nvm[at + 1]

    def read(self, at: int) -> list[int]:
        """The record's numbers, or none if it was cut short by a power loss."""
        record = self.nvm[at : at + self.nvm[at] + _FRAMING]
        return _decode(record[1:-2]) if record[-2:] == _check(record[:-2]) else []

    def records(self, at: int = len(HEADER)) -> Iterator[list[int]]:
        for place in self.places(at):
            record = self.read(place)
            if record:
                yield record

    def append(self, records: list[list[int]]) -> bool:
        """Only programs blank bytes, so a cut harms nothing older. False if there is no room."""
        data = b"".join([_encode(record) for record in records])
        if len(data) > self.room():
            return False
        self.nvm[self._end : self._end + len(data)] = data
        self._end += len(data)
        return True

    def rewrite(self, records: Iterable[list[int]]) -> None:
        """Erases the sector, unless it is blank."""
        sector = _SECTOR
        for at in range(0, len(sector), len(_BLANKS)):
            sector[at : at + len(_BLANKS)] = _BLANKS
        self._end = len(HEADER)
        sector[: self._end] = HEADER
        for record in records:
            data = _encode(record)
            sector[self._end : self._end + len(data)] = data
            self._end += len(data)
        self.nvm[: len(sector)] = sector


def _check(data: bytes | bytearray) -> bytes:
    # With 15 bits the last byte is never blank, so an unfinished record never passes.
    return (crc32(data) & 0x7FFF).to_bytes(2, "little")


def _encode(numbers: list[int]) -> bytes:
    """Seven bits of a number go in each byte. The eighth says that more follow (LEB128)."""
    data = bytearray(1)
    for number in numbers:
        while number > 127:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(int(number))
    data[0] = len(data) - 1
    return bytes(data) + _check(data)


def _decode(data: bytearray) -> list[int]:
    numbers = []
    number = shift = 0
    for byte in data:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            numbers.append(number)
            number = shift = 0
    return numbers
