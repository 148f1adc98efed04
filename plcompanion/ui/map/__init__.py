"""The hex map, for any game that has a battle."""
