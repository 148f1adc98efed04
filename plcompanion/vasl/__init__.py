"""Reads the player's own VASL boards and saved games. It writes to neither, and downloads nothing."""
