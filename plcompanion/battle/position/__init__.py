"""What stands on the map, and how players write it: one stack a line."""
