"""Turns presses and typed lines into moves, and a game into a frame of lights."""
