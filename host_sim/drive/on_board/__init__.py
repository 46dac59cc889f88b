"""CircuitPython programs that are copied to the drive as source. The laptop never imports them."""
