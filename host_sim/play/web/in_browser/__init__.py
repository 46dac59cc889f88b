"""Python that runs in the browser. It, and all that it imports, must keep to MicroPython."""
