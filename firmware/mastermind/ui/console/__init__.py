"""The serial console: its commands, their reports, and `follow`."""
