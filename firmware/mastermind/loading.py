"""Imports a module for only as long as it is in use, because loaded code takes up heap."""

import sys

from mastermind.typenames import Any


def borrow(name: str) -> Any:
    """The module `mastermind.NAME`. It is collected once nothing refers to its code."""
    __import__("mastermind." + name)
    return unload(name)


def unload(name: str) -> Any:
    """Forget that module, if it is loaded, and return it."""
    folder, _, file = ("mastermind." + name).rpartition(".")
    if hasattr(sys.modules.get(folder), file):
        delattr(sys.modules[folder], file)
    return sys.modules.pop("mastermind." + name, None)
