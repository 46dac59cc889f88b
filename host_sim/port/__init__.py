"""The commands that talk to a real board's console, over its USB serial port."""
