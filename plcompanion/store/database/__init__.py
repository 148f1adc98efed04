"""The SQLite tables of a save, and their checks."""
