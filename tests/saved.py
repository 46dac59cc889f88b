"""Reads a board's memory as the firmware would, for checks that need to know the secret."""

from mastermind.game.session import Session
from mastermind.store import reader
from mastermind.store.journal import Journal
from mastermind.store.memory import Memory


def open_memory(nvm):
    """A session with the saved choices, statistics and game."""
    session, warnings = Session(lambda limit: 0), []
    session.game = Memory(bytearray(nvm), session).load(warnings)
    assert warnings == []
    return session


def records_in(nvm):
    return [record for _, record in reader.numbers(Journal(nvm))]
