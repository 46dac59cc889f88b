"""For the self-test: notices a button on a pin that the settings do not name."""

from digitalio import Pull

from mastermind.devices._free_pins import claim_free, header_pins


class SparePins:
    """It only ever pulls a pin, and holds none between looks, so it needs no closing."""

    def __init__(self, buttons_to_3v3: bool) -> None:
        self._pins, self._level_when_down = header_pins(), buttons_to_3v3

    def down(self) -> list[str]:
        claimed = claim_free(self._pins)
        for _, pin in claimed:
            pin.switch_to_input(Pull.DOWN if self._level_when_down else Pull.UP)
        names = [name for name, pin in claimed if pin.value == self._level_when_down]
        for _, pin in claimed:
            pin.deinit()
        return names
