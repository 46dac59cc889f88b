"""The serial console: its lines, its commands and their reports."""
