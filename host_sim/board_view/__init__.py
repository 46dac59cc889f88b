"""A picture of the board itself, with its print and buttons, lit from the pixel wire alone."""
