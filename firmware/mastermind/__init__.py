"""Mastermind firmware. `engine` is public; every other module is private to the board."""

VERSION = "2.0.0"
