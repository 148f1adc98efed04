"""HTML, CSV and JSON from a view."""
