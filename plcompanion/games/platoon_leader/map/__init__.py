"""Marking control and changing the terrain on the optional map, and where a side may set up."""
