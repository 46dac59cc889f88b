"""`mastermind setup`: finds how a real board is wired, by asking its owner what they see."""
