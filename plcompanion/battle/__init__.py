"""What every scenario has, whatever the game: the turn track, casualties and the position."""
