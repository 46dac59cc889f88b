"""Long integers as sets: bit n says whether code n is a member. `width` is the number of bits."""

from mastermind.typenames import Iterator

ONES = bytearray(256)  # ONES[byte] is the number of bits set in that byte.
for _byte in range(256):
    ONES[_byte] = ONES[_byte >> 1] + (_byte & 1)


def as_bytes(members: int, width: int) -> bytes:
    return members.to_bytes((width + 7) // 8, "little")


def count(members: int, width: int) -> int:
    # CircuitPython has no bit_count, and bin().count is thirty times slower than this.
    ones = ONES
    total = 0
    for byte in members.to_bytes((width + 7) // 8, "little"):  # Quicker than calling as_bytes.
        total += ones[byte]
    return total


def each(members: int, width: int) -> Iterator[int]:
    """The members, lowest first."""
    first = 0  # Counted by hand, because enumerate() would allocate a tuple for every byte.
    for byte in as_bytes(members, width):
        if byte:
            for bit in range(8):
                if byte >> bit & 1:
                    yield first + bit
        first += 8


def more_than(sets: list[int], length: int) -> list[int]:
    """A list of this length, whose item k holds whatever is in more than k of the sets.

    Each set is added to level 0. Members that were there already carry over to level 1, and so on.
    """
    levels = [0] * length
    for carry in sets:
        k = 0
        while carry and k < length:
            level = levels[k]
            # Even `0 | carry` would copy a long integer, so an empty level is treated apart.
            levels[k] = level | carry if level else carry
            k += 1
            carry = level & carry if level and k < length else 0
    return levels


def exactly(sets: list[int], wanted: int, within: int) -> int:
    """The members of `within` that are in exactly `wanted` of the sets."""
    if not (within and 0 <= wanted <= len(sets)):
        return 0
    levels = more_than(sets, wanted + 1)
    if wanted:
        return within & (levels[wanted - 1] ^ levels[wanted])
    return within ^ (within & levels[0])


def by_count(sets: list[int], everything: int) -> list[int]:
    """A list whose item k holds whatever is in exactly k of the sets."""
    levels = [everything] + more_than(sets, len(sets))
    for k in range(len(sets)):
        levels[k] ^= levels[k + 1]
    return levels
