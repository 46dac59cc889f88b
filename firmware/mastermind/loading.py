"""Imports a module for only as long as it is in use, because loaded code takes up heap."""

import sys

from mastermind.typenames import Any


def borrow(name: str) -> Any:
    """The module `mastermind.NAME`. It is collected once nothing refers to its code.

    So is any module of the same folder that was imported only for its sake.
    """
    path = "mastermind." + name
    folder = path.rpartition(".")[0]
    before = _loaded_from(folder)
    __import__(path)
    module = sys.modules[path]
    for loaded in _loaded_from(folder):
        if loaded == path or loaded not in before:
            unload(loaded)
    return module


def unload(path: str) -> None:
    folder, _, name = path.rpartition(".")
    if sys.modules.pop(path, None):
        delattr(sys.modules[folder], name)


def _loaded_from(folder: str) -> list[str]:
    dot = len(folder)
    return [path for path in sys.modules if path.rfind(".") == dot and path.startswith(folder)]
