"""A save that is open, and the game that is joined to it."""
