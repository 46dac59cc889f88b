"""The game as a screen shows it, in pegs and words, made from `follow` lines alone."""
