"""The rules of a game. A code is its pegs as digits in base `colours`, first peg highest."""

from mastermind.typenames import const

LETTERS = "RGBYMWCOPV"
MAX_CODES = 100_000
STRATEGIES = ("first", "knuth", "parts", "best")
_MOST_DIGITS = const(7)


class Refusal(ValueError):
    """Bad input, which changed nothing. `code` names the kind of fault, for lights and screens."""

    def __init__(self, reason: str, code: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.code = code


def _within(what: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal(f"{what} must be {low} to {high}, not {value}")
    return value


def _checked_symbols(symbols: str, colours: int) -> str:
    if len(symbols) != colours:
        raise Refusal(f"colors= needs {colours} symbols, not {len(symbols)}")
    upper = symbols.upper()
    for symbol in symbols:
        if ord(symbol) > 127 or not (symbol.isalpha() or symbol.isdigit()):
            raise Refusal(f"colors= takes letters and digits, not {symbol}")
        if upper.count(symbol.upper()) > 1:
            raise Refusal(f"colors= names {symbol.upper()} twice")
    return upper


class Rules:
    """The size and options of a game. They are checked when made, and never change afterwards."""

    def __init__(
        self,
        pegs: int = 4,
        colours: int = 6,
        symbols: str | None = None,
        unique: bool = False,
        positional: bool = False,
        rows: int = 10,
        hard: bool = False,
    ) -> None:
        self.pegs = _within("pegs", pegs, 2, 6)
        self.colours = _within("colours", colours, 2, 10)
        self.rows = _within("rows", rows, 1, 99)
        self.size: int = colours**pegs
        if self.size > MAX_CODES:
            raise Refusal(f"{pegs}x{colours} has {self.size} codes; the limit is {MAX_CODES}")
        if unique and colours < pegs:
            raise Refusal(f"unique needs at least {pegs} colours for {pegs} pegs")
        self.symbols = LETTERS[:colours] if symbols is None else _checked_symbols(symbols, colours)
        self.unique = unique
        self.positional = positional
        # A person's guess must fit every earlier answer. The game checks that, not the engine.
        self.hard = hard
        # The answer with every peg black. scoring.py explains the number.
        self.win = ((1 << pegs) - 1 if positional else pegs) << 8

    def __str__(self) -> str:
        return (
            f"{self.pegs}x{self.colours} colors={self.symbols}"
            + " unique" * self.unique
            + " positional" * self.positional
            + " hard" * self.hard
            + f" rows={self.rows}" * (self.rows != 10)
        )

    def briefly(self) -> str:
        """As `str`, but naming the colours only if they are not the usual ones."""
        return str(self).replace(" colors=" + LETTERS[: self.colours], "")

    def unpack(self, code: int) -> list[int]:
        """The colour of each peg."""
        return digits(code, self.colours, self.pegs)

    def pack(self, pegs: list[int]) -> int:
        code = 0
        for colour in pegs:
            code = code * self.colours + colour
        return code

    def allows(self, pegs: list[int]) -> bool:
        return not self.unique or len(set(pegs)) == len(pegs)

    def checked(self, pegs: list[int]) -> int:
        """The code for pegs that a person chose."""
        if len(pegs) != self.pegs:
            raise Refusal(f"a code needs {self.pegs} pegs, not {len(pegs)}", "gaps")
        if not self.allows(pegs):
            raise Refusal("the rules are unique: no colour may repeat", "repeats")
        return self.pack(pegs)


def digits(number: int, base: int, length: int) -> list[int]:
    """The last `length` digits of a number, highest first."""
    found = [0] * length
    while length:
        length -= 1
        found[length] = number % base
        number //= base
    return found


def parse_number(what: str, text: str) -> int:
    # On a laptop, isdigit() also accepts the digits of other scripts, which sort after 9.
    if not (text.isdigit() and len(text) <= _MOST_DIGITS and max(text) <= "9"):
        raise Refusal(f"{what} must be a whole number of up to {_MOST_DIGITS} digits, not '{text}'")
    return int(text)


def parse_rules(text: str) -> Rules:
    """Read `PEGSxCOLOURS [colors=LETTERS] [unique] [positional] [hard] [rows=N]`."""
    words = text.lower().replace(",", " ").split()
    size = words[0].split("x") if words else []
    if len(size) != 2:
        raise Refusal("rules start with PEGSxCOLOURS, such as 4x6")
    given: dict[str, str] = {}
    for word in words[1:]:
        name, equals, value = word.replace("colours=", "colors=").partition("=")
        if name + equals not in ("colors=", "unique", "positional", "hard", "rows="):
            raise Refusal(
                f"unknown rule {word}; use colors=LETTERS, unique, positional, hard or rows=N"
            )
        if given.setdefault(name, value) != value:
            raise Refusal(f"{name}= is given twice; keep one")
    pegs, colours = parse_number("pegs", size[0]), parse_number("colours", size[1])
    rows = parse_number("rows", given.get("rows", "10"))
    unique, positional, hard = "unique" in given, "positional" in given, "hard" in given
    return Rules(pegs, colours, given.get("colors"), unique, positional, rows, hard)
