"""`mastermind solve`: the firmware's engine, for rows that were played on any board."""
