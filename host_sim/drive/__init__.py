"""What goes on a board's CIRCUITPY drive, and the commands that put it there."""
