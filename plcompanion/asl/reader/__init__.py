"""The one reader of counters as players write them, for forms, cards and commands."""
