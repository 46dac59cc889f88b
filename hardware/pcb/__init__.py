"""Makes the circuit board's KiCad project, factory files and prints: python -m hardware.pcb"""

NAME = "mastermind"  # Of the KiCad project.
