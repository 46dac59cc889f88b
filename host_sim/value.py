"""A base for small immutable records. The page's MicroPython has no `dataclasses`."""


class Value:
    """Two are equal if their attributes are."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__dict__ == self.__dict__

    def __hash__(self) -> int:
        return hash(tuple(sorted(self.__dict__.items())))

    def __repr__(self) -> str:
        return type(self).__name__ + repr(self.__dict__)
