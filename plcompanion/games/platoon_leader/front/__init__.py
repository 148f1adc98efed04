"""Strategic Terrain, clusters, Isolation and the MLR (1.2)."""
