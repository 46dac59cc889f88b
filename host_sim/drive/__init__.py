"""What goes on a board's CIRCUITPY drive, and the two commands that put it there.

Start at deploy.py or bundle.py. contents.py says which files go, and update.py how they replace
what was there.
"""
