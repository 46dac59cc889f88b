"""code.py runs this when CircuitPython cannot load the compiled modules. It never returns."""

import time

import board
import digitalio

_BLINK_S = 0.1
_CHANGES_A_MESSAGE = 20

try:
    led = digitalio.DigitalInOut(board.LED)
    led.switch_to_output()
    has_led = True
except (AttributeError, ValueError):  # The board has no LED, or its pin is in use.
    has_led = False

while True:
    print(" This CircuitPython cannot load the compiled game: deploy with --source or --compiler")
    for change in range(_CHANGES_A_MESSAGE):
        if has_led:
            led.value = change % 2 == 0
        time.sleep(_BLINK_S)
