"""The page: the real firmware on MicroPython for WebAssembly, behind the game view."""
