"""The only code that imports hardware modules."""
