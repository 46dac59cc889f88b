"""The ways to play on a laptop or a phone: a window, a terminal, a web page and the console."""
