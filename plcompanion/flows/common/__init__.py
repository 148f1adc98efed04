"""The flows of every game."""
