# The game is compiled, in mpy/. `mastermind deploy --source` writes Python that you can edit.
import os
import sys

sys.path[:] = ["mpy"]
if "mastermind" in os.listdir():
    print(" warning: mastermind/ is not used; to run source, use mastermind deploy --source")
try:
    __import__("mastermind")
except ValueError:  # CircuitPython refuses the format of the compiled files.
    __import__("wrong_format")
