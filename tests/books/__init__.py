from mastermind.engine import book, solver


def replace_look_up(monkeypatch, look_up):
    """The solver may hold a copy of the book reader of its own, so it is given this one."""
    monkeypatch.setattr(book, "look_up", look_up)
    monkeypatch.setattr(solver, "_book_reader", book)
