"""HTML, XLSX, CSV and JSON, for the forms of any game."""
