"""The Last Hundred Yards: the seven phases of a turn, the tracks, and hidden placement."""
