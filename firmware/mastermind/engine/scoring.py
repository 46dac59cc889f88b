"""Scoring one guess against one secret.

An answer is one number, `black << 8 | white`, so `answer >> 8` is its black byte and
`answer & 255` its white byte. Each byte is a count. With `positional`, each byte instead has one
bit for each peg of the guess, with the first peg lowest.
"""

from mastermind.engine.rules import Rules

BLACK = 1 << 8
WHITE = 1


def score(rules: Rules, secret: int, guess: int) -> int:
    unmatched, tried = rules.unpack(secret), rules.unpack(guess)
    answer = 0
    for place in range(rules.pegs):
        if unmatched[place] == tried[place]:
            # Both pegs are used up. The two values differ, so that they cannot earn a white.
            unmatched[place], tried[place] = -1, -2
            answer += BLACK << place if rules.positional else BLACK
    for place, colour in enumerate(tried):
        if colour in unmatched:
            unmatched.remove(colour)
            answer += WHITE << place if rules.positional else WHITE
    return answer


def marks_of(rules: Rules, answer: int) -> list[int]:
    """BLACK, WHITE or 0 for each key peg, in the order shown."""
    if rules.positional:
        return [answer >> place & (BLACK | WHITE) for place in range(rules.pegs)]
    return ([BLACK] * (answer >> 8) + [WHITE] * (answer & 255) + [0] * rules.pegs)[: rules.pegs]


def answer_of(rules: Rules, marks: list[int]) -> int:
    """The reverse of `marks_of`."""
    return sum(mark << place if rules.positional else mark for place, mark in enumerate(marks))
