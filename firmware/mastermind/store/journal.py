"""Checksummed records of whole numbers, appended to one flash sector. See docs/memory.md."""

from binascii import crc32

from mastermind.typenames import Iterable

MAGIC = b"MMND"  # The byte after it is the format version.
VERSION = 3
HEADER = MAGIC + bytes([VERSION])
SIZE = 4096  # Some boards have more nvm. The rest is not ours.
_BLANKS = b"\xff" * 128
# An erase takes one write of the whole sector, and a used heap has no gap that large.
# So the buffer is made at start-up and kept.
SECTOR = bytearray(SIZE)


class Journal:
    def __init__(self, nvm: bytearray) -> None:
        self.nvm = nvm
        self.end = SIZE  # Nothing may be appended until the sector is read or rewritten.
        self.is_damaged = False
        self.staged = SECTOR  # What the sector will hold after the next erase.
        self._staged_bytes = SIZE

    def used(self) -> int:
        """How many bytes there are before the rest is blank."""
        # This release leaves the last byte blank. Earlier ones ran on past it, if they could.
        end = SIZE if self.nvm[SIZE - 1] == _BLANKS[0] else len(self.nvm)
        while end and self.nvm[end - len(_BLANKS) : end] == _BLANKS:
            end -= len(_BLANKS)
        while end and self.nvm[end - 1] == _BLANKS[0]:
            end -= 1
        return end

    def append(self, records: list[list[int]], spare: int) -> bool:
        """Only programs blank bytes, so a cut harms nothing older.

        Returns False, and writes nothing, unless `spare` bytes would still be free.
        """
        data = b"".join([_encode(record) for record in records])
        if self.end + len(data) + spare >= SIZE:
            return False
        self.nvm[self.end : self.end + len(data)] = data
        self.end += len(data)
        return True

    def rewrite(self, records: Iterable[list[int]]) -> None:
        self.stage_nothing()
        self.stage(HEADER)
        for record in records:
            self.stage(_encode(record))
        self.write_staged()

    def stage_nothing(self) -> None:
        for at in range(0, SIZE, len(_BLANKS)):
            self.staged[at : at + len(_BLANKS)] = _BLANKS
        self._staged_bytes = 0

    def stage(self, data: bytes) -> None:
        """Raises ValueError if the sector cannot hold this too."""
        start, end = self._staged_bytes, self._staged_bytes + len(data)
        if end > SIZE:
            raise ValueError("the memory is full")
        self.staged[start:end], self._staged_bytes = data, end

    def write_staged(self) -> None:
        """Erases the sector, unless it is blank."""
        self.nvm[:SIZE] = self.staged
        self.end = self._staged_bytes


def check(data: bytes | bytearray) -> int:
    """It has 15 bits, so a record's last byte is never blank, unless it was never written."""
    return crc32(data) & 0x7FFF


def _encode(numbers: list[int]) -> bytes:
    """Seven bits of a number go in each byte. The eighth says that more follow (LEB128)."""
    data = bytearray(1)
    for number in numbers:
        while number > 127:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(int(number))
    data[0] = len(data) - 1
    return bytes(data) + check(data).to_bytes(2, "little")
