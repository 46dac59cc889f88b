"""Which note the piezo should be playing."""

# A tune is hertz and milliseconds, turn about. Colours climb a pentatonic scale.
_SCALE = (523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760)
CLICK = (2000, 20)
REFUSED = (196, 250)
SCORED = (1319, 50, 0, 30, 1319, 50)
WIN = (523, 130, 659, 130, 784, 130, 1047, 400)
LOSS = (392, 220, 330, 220, 262, 500)


def note(colour: int) -> tuple[int, int]:
    return _SCALE[colour], 100


class Tunes:
    def __init__(self) -> None:
        self.hertz = 0
        self.tune: tuple[int, ...] = ()
        self.at = self._left_ms = 0

    def play(self, tune: tuple[int, ...]) -> None:
        self.tune = tune
        self.at = self._left_ms = 0

    def tick(self, elapsed: int) -> None:
        self._left_ms = max(0, self._left_ms - elapsed)
        if not self._left_ms:
            self.hertz = 0
            if self.at < len(self.tune):
                self.hertz = self.tune[self.at]
                self._left_ms = self.tune[self.at + 1]
                self.at += 2
