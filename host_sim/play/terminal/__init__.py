"""The game and its console in a text terminal, through blessed."""
