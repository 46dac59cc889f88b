from mastermind import heap
from mastermind.engine import book


def replace_look_up(monkeypatch, look_up):
    """The solver may hold a copy of the book reader of its own, so it is given this one."""
    monkeypatch.setattr(book, "look_up", look_up)
    monkeypatch.setattr(heap, "_at_hand", {"engine.book": book})
