"""Decides whether a file may replace the board's memory."""

from __future__ import annotations

from host_sim.play.web.in_browser.board import whole_sector
from host_sim.play.web.in_browser.chip import NVM_SIZE
from mastermind.game.session import Session
from mastermind.store.journal import MAGIC
from mastermind.store.memory import Memory


def fault_in(data: bytes) -> str:
    """Empty if the firmware can read a game from it."""
    if len(data) > NVM_SIZE or not data.startswith(MAGIC):
        return "That file is not a board's memory."
    warnings: list[str] = []
    session = Session(lambda limit: 0)
    if not Memory(bytearray(whole_sector(data)), session).load(warnings) or warnings:
        return "That memory is damaged, or from a later version."
    return ""
