"""Gives a key to everything in a guide that can be chosen."""

from __future__ import annotations

import string

from host_sim.game_view.guide import Action, Entry, Guide

# `FrontEnd.key` knows these already.
_USUAL = {"Hint": "H", "Copy last": "Up", "Delete": "Backspace", "Share": "S", "leave": "Esc"}
_TAKEN = "HKMQST"
MARK_KEYS = {"B": "1", "w": "2", ".": "3"}
_MARK_LETTERS = "BRWN"


def shortcuts(guide: Guide) -> dict[Action | Entry, str]:
    """A letter is the first free one of its label, and never one that would place a peg."""
    taken = set(_TAKEN)
    if guide.palette:
        symbols = [colour.symbol for colour in guide.colours]
        taken.update(_MARK_LETTERS if guide.palette == "marks" else symbols)

    def letter(label: str) -> str:
        initials = "".join(word[0] for word in label.upper().split())
        choices = initials + label.upper() + string.ascii_uppercase
        free = next((c for c in choices if c in string.ascii_uppercase and c not in taken), "")
        taken.add(free)
        return free

    keys: dict[Action | Entry, str] = {}
    for action in guide.actions:
        usual = "Enter" if action.is_main else "H" if action.release else _USUAL.get(action.key)
        is_a_peg = guide.palette and any(colour.symbol == usual for colour in guide.colours)
        keys[action] = usual if usual and not is_a_peg else letter(action.label)
    if guide.reasoning and guide.reasoning.action:
        keys[guide.reasoning.action] = letter("List")
    for entry in guide.entries + guide.ready_made:
        keys[entry] = str(entry.number % 10) if 0 < entry.number <= 10 else letter(entry.label)
    return keys
