"""Moves, choices and statistics to nvm records and back. See docs/memory.md."""
