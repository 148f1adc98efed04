"""Running steps against a journal."""
