"""The terrain of a map's hexes, and the sentences that change it."""
