"""The words that are printed on a board, and how they are set in type."""
