"""The laptop side: a virtual Pico that runs the firmware, and the tools around it."""
