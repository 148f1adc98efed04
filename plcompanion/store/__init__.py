"""The SQLite save file, its sealed rows and its kept copies."""
