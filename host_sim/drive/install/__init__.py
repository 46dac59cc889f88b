"""Writes the game to a drive, a folder or a zip file without losing any of the person's files."""
