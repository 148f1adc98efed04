"""HTML, XLSX, CSV and JSON from a view."""
