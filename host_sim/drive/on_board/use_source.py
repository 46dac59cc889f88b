# The game is in mastermind/. Its libraries are there too, so that lib/ is yours alone.
import sys

sys.path.insert(0, "mastermind/lib")
