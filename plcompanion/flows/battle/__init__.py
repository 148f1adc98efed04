"""What any game with a battle offers: the map, and reading a VASL game."""
