"""The files that let a phone put the page on its home screen."""

from __future__ import annotations

import io
import json

from host_sim.canvas import BACKDROP, Canvas

_SIZES = (192, 512)
_PEGS = ((255, 40, 35), (20, 225, 75), (40, 105, 255), (255, 224, 35))


def installing_files() -> dict[str, bytes]:
    colour = "#{:02x}{:02x}{:02x}".format(*BACKDROP)
    manifest = {
        "name": "Pico Mastermind",
        "short_name": "Mastermind",
        "start_url": ".",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [{"src": f"icon-{n}.png", "sizes": f"{n}x{n}"} for n in _SIZES],
    }
    icons = {f"icon-{size}.png": _icon(size) for size in _SIZES}
    return icons | {"manifest.json": json.dumps(manifest).encode()}


def _icon(size: int) -> bytes:
    """The pegs keep clear of the corners, which a phone rounds off."""
    canvas, file = Canvas((32, 32), size / 32, BACKDROP, oversize=2), io.BytesIO()
    for n, colour in enumerate(_PEGS):
        canvas.disc((11 + 10 * (n % 2), 11 + 10 * (n // 2)), 4.3, colour)
    canvas.image().save(file, "PNG", optimize=True)
    return file.getvalue()
