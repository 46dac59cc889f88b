"""Games, as a mode, rules and a list of moves. Nothing here knows of lights or buttons."""
