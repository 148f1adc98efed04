"""The tabs of a game."""
