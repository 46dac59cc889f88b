"""One file a screen, loaded when it is shown. console_only.py holds ConsoleOnly, and so on."""
