"""The few pieces that every screen is drawn with. They know nothing of the game."""
