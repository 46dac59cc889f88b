"""Mastermind firmware for CircuitPython."""

VERSION = "2.0.0"
