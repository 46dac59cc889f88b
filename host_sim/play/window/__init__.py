"""The game in a pygame window. The board itself and the console are a click away."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Without this, Windows draws the window small and stretches it, which blurs it on a HiDPI screen.
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
