"""The printable card. `python -m host_sim.card` writes it."""
