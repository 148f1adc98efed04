"""Each game, what the small ones share, and the one list of them."""
