"""Scripts of presses, waits, typed lines and faults: reading, playing and recording them."""
