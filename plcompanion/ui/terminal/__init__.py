"""Textual's drivers, changed to wipe the screen on leaving and to end when the terminal does."""
