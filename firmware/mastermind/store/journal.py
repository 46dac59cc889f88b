"""Checksummed records of whole numbers, appended to one flash sector. See docs/memory.md."""

from binascii import crc32

from mastermind.typenames import Iterable

MAGIC = b"MMND"  # The byte after it is the format version.
VERSION = 2
HEADER = MAGIC + bytes([VERSION])
SIZE = 4096  # Some boards have more nvm. The rest is not ours.
_BLANKS = b"\xff" * 128
# An erase takes one write of the whole sector, and a used heap has no gap that large.
# So the buffer is made at start-up and kept.
_SECTOR = bytearray(SIZE)


class Journal:
    def __init__(self, nvm: bytearray) -> None:
        self.nvm = nvm
        self.end = SIZE  # Nothing may be appended until the sector is read or rewritten.
        self.is_damaged = False

    def used(self) -> int:
        """How many bytes there are before the rest is blank."""
        # This release leaves the last byte blank. Earlier ones ran on past it, if they could.
        end = SIZE if self.nvm[SIZE - 1] == _BLANKS[0] else len(self.nvm)
        while end and self.nvm[end - len(_BLANKS) : end] == _BLANKS:
            end -= len(_BLANKS)
        while end and self.nvm[end - 1] == _BLANKS[0]:
            end -= 1
        return end

    def room(self) -> int:
        return SIZE - 1 - self.end

    def append(self, records: list[list[int]]) -> bool:
        """Only programs blank bytes, so a cut harms nothing older. False if there is no room."""
        data = b"".join([_encode(record) for record in records])
        if len(data) > self.room():
            return False
        self.nvm[self.end : self.end + len(data)] = data
        self.end += len(data)
        return True

    def rewrite(self, records: Iterable[list[int]]) -> None:
        """Erases the sector, unless it is blank."""
        sector = _SECTOR
        for at in range(0, SIZE, len(_BLANKS)):
            sector[at : at + len(_BLANKS)] = _BLANKS
        self.end = len(HEADER)
        sector[: self.end] = HEADER
        for record in records:
            data = _encode(record)
            sector[self.end : self.end + len(data)] = data
            self.end += len(data)
        self.nvm[:SIZE] = sector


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
