"""Puts the game on a board's CIRCUITPY drive."""

from host_sim.drive.deploy.command import deploy

__all__ = ["deploy"]
